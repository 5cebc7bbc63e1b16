"""python -m bench NAME [--data PATH]. The last line printed is a JSON object of the figures.

A benchmark is a module of this package with `def measure(data: Path | None) -> dict`.
"""

import argparse
import json
import pkgutil
import subprocess
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path

import bench

names = [m.name for m in pkgutil.iter_modules(bench.__path__) if not m.name.startswith("_")]
parser = argparse.ArgumentParser(prog="python -m bench")
parser.add_argument("name", choices=names)
parser.add_argument("--data", type=Path, help="the input; by default, from ../shared/data")
options = parser.parse_args()
try:
    benchmark = import_module(f"bench.{options.name}")
except ModuleNotFoundError as missing:
    print(f"Installing the benchmarks' own requirements, for {missing.name}", file=sys.stderr)
    uv, wanted = Path(sys.executable).with_name("uv"), Path(__file__).with_name("requirements.txt")
    subprocess.run([uv, "pip", "install", "-q", "-p", sys.executable, "-r", wanted], check=True)
    invalidate_caches()
    benchmark = import_module(f"bench.{options.name}")
print(json.dumps(benchmark.measure(options.data)))
