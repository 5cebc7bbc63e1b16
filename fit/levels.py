"""How fast volatility fades and how wide a price's range is, from prices before 2016."""

import math
from datetime import date
from pathlib import Path

import numpy as np

from bench._market import read_closes
from bench.prices import FIRST_TEST_DAY, HORIZONS, starts
from finsense.finance.levels import STOCK_GROWTH, deviation
from finsense.finance.logistic import score_at
from finsense.finance.returns import TRADING_DAYS

FADES = (21, 42, 63, 126, 252)
COVERS = np.array([0.8, 0.95])


def fit(data: Path | None) -> dict:
    cases = []
    for whole in read_closes(data).values():
        series = whole.between(end=date.fromordinal(FIRST_TEST_DAY.toordinal() - 1))
        path = np.log(series.levels)
        for steps in HORIZONS.values():
            drift = math.log1p(STOCK_GROWTH / 100) * steps / TRADING_DAYS
            for now in starts(series, steps):
                returns = np.diff(path[max(now - 3 * TRADING_DAYS, 0) : now + 1])
                cases.append((returns, steps, abs(path[now + steps] - path[now] - drift)))
    moves = np.array([move for *_, move in cases])
    reaches = score_at(0.5 + COVERS / 2)
    tried = []
    for fade in FADES:
        deviations = np.array([deviation(returns, steps, fade) for returns, steps, _ in cases])
        spread = np.mean(np.quantile(moves / deviations, COVERS) / reaches)
        misses = moves[:, None] - spread * deviations[:, None] * reaches
        pinball = np.maximum(COVERS * misses, (COVERS - 1) * misses).mean()
        tried.append((pinball, fade, round(float(spread), 3)))
    _, fade, spread = min(tried)
    return {
        "fitted_on": f"{len(cases)} moves of US stocks and funds before {FIRST_TEST_DAY.year}",
        "fade_days": fade,
        "spread": spread,
    }
