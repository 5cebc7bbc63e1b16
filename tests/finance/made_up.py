"""Seeded prices with known relations, for the maths to recover."""

from datetime import date

import numpy as np
import pandas as pd

from finsense.finance.series import Series

END = date(2025, 12, 31)
STEPS = 699
DAYS = list(pd.bdate_range(end=END, periods=STEPS + 1).date)


def noise(seed, size=0.01, count=STEPS):
    return np.random.default_rng(seed).normal(0, size, count)


def walk(returns, days=DAYS):
    """Prices with these returns, ending on the last of the days."""
    closes = 100 * np.cumprod([1, *(1 + np.asarray(returns))])
    return Series(days[-len(closes) :], closes.tolist())


MARKET = noise(1)
YIELD_MOVES = noise(2, 0.05)
YIELDS = Series(DAYS, np.cumsum([4, *YIELD_MOVES]).tolist())
PRICES = {
    "INDEX": walk(MARKET),
    "TECH": walk(1.5 * MARKET + noise(3)),
    "BOND": walk(-0.08 * YIELD_MOVES + noise(4, 0.0005)),
    "GOLD": walk(noise(5)),
}
