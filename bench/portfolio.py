"""Whole portfolio tool calls through a real server, with prices cached."""

import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd

from bench._market import CLOSES, MARKET
from tests.replay.server import Replay
from tests.served import Served

SIZES = (50, 500)
REPEATS = 5
CALLS = {
    "overview": ("portfolio", {}),
    "risk": ("portfolio_risk", {}),
    "fed": ("scenario", {"shocks": {"fed_surprise_bp": 25}}),
    "goal": ("scenario", {"goal": {"years": 30, "monthly": 500}}),
}


def measure(data: Path | None) -> dict:
    """For each call, the median of its milliseconds."""
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        symbols = _widen(data or MARKET, Path(folder))
        with Replay(Path(folder)) as replay, Served(folder, replay) as server:
            for size in SIZES:
                holdings = [{"symbol": one, "quantity": 10, "cost": 900} for one in symbols[:size]]
                account = {"key": str(size), "name": "Benchmark", "holdings": holdings}
                server.client.request("PUT", "portfolio", "accounts", json=account)
                for name, (tool, args) in CALLS.items():
                    _fill_cache(server, tool, args)
                    times = [_milliseconds(server, tool, args) for _ in range(REPEATS)]
                    figures[f"{name}_{size}_ms"] = round(statistics.median(times))
                server.client.request("DELETE", "portfolio", "accounts", str(size))
    return figures


def _widen(market: Path, folder: Path) -> list[str]:
    """Copies of the real price table's columns, each with noise of its own."""
    real = pd.read_csv(market / "prices" / CLOSES, index_col=0)
    random = np.random.default_rng(0)
    copies = {
        f"S{at}": real.iloc[:, at % real.shape[1]] * random.lognormal(0, 0.003, len(real))
        for at in range(max(SIZES))
    }
    (folder / "prices").mkdir()
    table = pd.DataFrame({"SPY": real["SPY"], **copies}).round(4)
    table.to_csv(folder / "prices" / CLOSES.removesuffix(".gz"))
    (folder / "fred").symlink_to((market / "fred").resolve())
    return [*copies]


def _fill_cache(server: Served, tool: str, args: dict) -> None:
    """Hundreds of long histories do not all arrive within one call's deadline."""
    for _ in range(8):
        if _is_complete(server.client.request("POST", "tools", tool, json=args)):
            return


def _milliseconds(server: Served, tool: str, args: dict) -> float:
    started = time.perf_counter()
    result = server.client.request("POST", "tools", tool, json=args)
    elapsed = time.perf_counter() - started
    if not _is_complete(result):
        raise RuntimeError(f"{tool} left holdings out: {result['text'][-300:]}")
    return elapsed * 1000


def _is_complete(result: dict) -> bool:
    return result["ok"] and "Not in any figure" not in result["text"]
