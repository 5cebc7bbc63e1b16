"""The statistics that Monty's standard library lacks."""

import statistics
from itertools import pairwise
from typing import Annotated

from pydantic import Field

Values = Annotated[list[float], Field(min_length=2, max_length=200_000, fail_fast=True)]

_NORMAL = statistics.NormalDist()


def returns(prices: Values) -> list[float]:
    return [after / before - 1 for before, after in pairwise(prices)]


def correlation(x: Values, y: Values) -> float:
    return statistics.correlation(x, y)


def covariance(x: Values, y: Values) -> float:
    return statistics.covariance(x, y)


def linear_regression(x: Values, y: Values) -> tuple[float, float]:
    slope, intercept = statistics.linear_regression(x, y)
    return slope, intercept


def percentile(values: Values, percent: Annotated[float, Field(ge=0, le=100)]) -> float:
    """Interpolated between the two nearest values, as numpy and spreadsheets do."""
    ordered, place = sorted(values), (len(values) - 1) * percent / 100
    below = min(int(place), len(values) - 2)
    return ordered[below] + (ordered[below + 1] - ordered[below]) * (place - below)


def normal_cdf(z: float) -> float:
    return _NORMAL.cdf(z)


def normal_inv_cdf(p: float) -> float:
    return _NORMAL.inv_cdf(p)


FUNCTIONS = (
    returns,
    correlation,
    covariance,
    linear_regression,
    percentile,
    normal_cdf,
    normal_inv_cdf,
)
