"""The bodies recorded under `yahoo/<when>/<symbol>/`."""

import json
from functools import cache
from pathlib import Path


@cache
def _folders(data: Path) -> dict[str, list[Path]]:
    found = {}
    for folder in sorted(data.glob("yahoo/*/*/")):
        found.setdefault(folder.name, []).append(folder)
    return found


def recorded_symbols(data: Path) -> list[str]:
    return list(_folders(data))


@cache
def recorded(data: Path, symbol: str, prefix: str) -> list[dict]:
    """Oldest first."""
    folders = _folders(data).get(symbol, [])
    files = [file for folder in folders for file in sorted(folder.glob(f"{prefix}*.json"))]
    return [json.loads(file.read_bytes()) for file in files]


def results(data: Path, symbol: str, prefix: str) -> list[dict]:
    """What stands inside each body's envelope, oldest first."""
    envelopes = [next(iter(body.values())) for body in recorded(data, symbol, prefix)]
    return [result for envelope in envelopes for result in envelope["result"] or []]
