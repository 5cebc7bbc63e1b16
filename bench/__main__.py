"""python -m bench NAME [--data PATH]. The last line printed is a JSON object of the figures.

A benchmark is a module of this package with `def measure(data: Path | None) -> dict`.
"""

import argparse
import json
import pkgutil
from importlib import import_module
from pathlib import Path

import bench

names = [m.name for m in pkgutil.iter_modules(bench.__path__) if not m.name.startswith("_")]
parser = argparse.ArgumentParser(prog="python -m bench")
parser.add_argument("name", choices=names)
parser.add_argument("--data", type=Path, help="the input; by default, from ../shared/data")
options = parser.parse_args()
print(json.dumps(import_module(f"bench.{options.name}").measure(options.data)))
