"""What a run of closing prices earned, and how rough the ride was. Results are in percent."""

import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

TRADING_DAYS = 252
DAYS_A_YEAR = 365.25


def percent_change(before: float, after: float) -> float:
    return (after / before - 1) * 100


def annualised(before: float, after: float, days: int) -> float:
    """The steady yearly rate that turns `before` into `after`."""
    return (math.pow(after / before, DAYS_A_YEAR / days) - 1) * 100


def max_drawdown(closes: Sequence[float]) -> float:
    """The deepest fall from an earlier peak: zero or negative."""
    peaks = accumulate(closes, max)
    return (min(close / peak for close, peak in zip(closes, peaks, strict=True)) - 1) * 100


def volatility(closes: Sequence[float], days_a_year: int = TRADING_DAYS) -> float:
    """The sample standard deviation of daily returns, annualised. It needs three closes."""
    # statistics.stdev works in exact fractions, which is too slow for decades of closes.
    ratios = [after / before for before, after in pairwise(closes)]
    mean = math.fsum(ratios) / len(ratios)
    variance = math.fsum((ratio - mean) ** 2 for ratio in ratios) / (len(ratios) - 1)
    return math.sqrt(variance * days_a_year) * 100
