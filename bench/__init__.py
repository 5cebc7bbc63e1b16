"""Benchmarks: python -m bench NAME."""

from pathlib import Path

SHARED_DATA = Path(__file__).parents[2] / "shared" / "data"
