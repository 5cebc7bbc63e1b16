"""How often the shipped forecaster's ranges held, walking forward with earlier prices only.

The headline figures are for 2016 on, since its two parameters were fitted on the years before.
"""

from datetime import date
from pathlib import Path

import numpy as np

from bench._market import read_closes, read_fred
from finsense.finance.levels import Kind, LevelPrior, level_prior
from finsense.finance.series import Series

FIRST_TEST_DAY = date(2016, 1, 1)
HORIZONS = {"1m": 21, "3m": 63}
COVERS = (80, 95)
MACRO: dict[str, Kind] = {
    "UNRATE": "rate",
    "FEDFUNDS": "rate",
    "CPIAUCSL": "trending",
    "PAYEMS": "trending",
}


def starts(series: Series, steps: int) -> range:
    """Every other week, once there is a year of prices."""
    return range(252, len(series.dates) - steps, 10)


def measure(data: Path | None) -> dict:
    prices = read_closes(data).values()
    figures = {}
    for name, steps in HORIZONS.items():
        cases = [_case(one, now, steps, "stock") for one in prices for now in starts(one, steps)]
        unseen = [case for case in cases if case[0].as_of >= FIRST_TEST_DAY] or cases
        for cover in COVERS:
            figures[f"cover_{cover}_{name}"] = _covered(unseen, cover)
            figures[f"cover_{cover}_{name}_all_years"] = _covered(cases, cover)
        figures[f"forecasts_{name}"] = len(unseen)
        for way, ratio in (("up", 1.1), ("down", 0.9)):
            figures[f"touch_10_{way}_{name}"] = _touched(unseen[::3], ratio)
    macro = [(read_fred(code, data), kind) for code, kind in MACRO.items()]
    cases = [
        _case(one, now, 6, kind) for one, kind in macro for now in range(240, len(one.dates) - 6)
    ]
    return figures | {f"macro_cover_{cover}_6m": _covered(cases, cover) for cover in COVERS}


def _case(series: Series, now: int, steps: int, kind: Kind) -> tuple[LevelPrior, np.ndarray]:
    prior = level_prior(series.between(end=series.dates[now]), series.dates[now + steps], kind)
    return prior, series.levels[now + 1 : now + steps + 1]


def _covered(cases: list, cover: int) -> float:
    low, high = 50 - cover / 2, 50 + cover / 2
    inside = [prior.level_at(low) <= path[-1] <= prior.level_at(high) for prior, path in cases]
    return round(np.mean(inside) * 100, 1)


def _touched(cases: list, ratio: float) -> dict:
    chances = [prior.touches(prior.latest * ratio) for prior, _ in cases]
    reached = [((path / prior.latest - ratio) * (ratio - 1) >= 0).any() for prior, path in cases]
    return {
        "forecast": round(np.mean(chances) * 100, 1),
        "happened": round(np.mean(reached) * 100, 1),
    }
