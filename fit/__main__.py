"""python -m fit NAME [--data PATH] rewrites layers/core/finsense/finance/data/NAME.json."""

import argparse
import json
from importlib import import_module
from pathlib import Path

from finsense.finance.fitted import FOLDER

parser = argparse.ArgumentParser(prog="python -m fit")
parser.add_argument("name", choices=["earnings", "fed", "levels"])
parser.add_argument("--data", type=Path, help="the input; by default, from ../shared/data")
options = parser.parse_args()
text = json.dumps(import_module(f"fit.{options.name}").fit(options.data), indent=2)
(FOLDER / f"{options.name}.json").write_text(text + "\n", encoding="utf-8")
print(text)
