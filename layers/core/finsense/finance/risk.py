"""How today's holdings would have behaved, kept at today's weights. Results are in percent."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from finsense.finance.coverage import Coverage, Values
from finsense.finance.panel import FEWEST_PRICES, Panel, align, trades_on
from finsense.finance.returns import max_drawdown, percent_change
from finsense.finance.series import WEEK, Floats, Series, changes, dates_of

YEARS = 3
MOST_CORRELATED = 100
"""Only this many of the largest holdings are paired, since pairs grow with the square."""


@dataclass(frozen=True)
class Performance:
    total_return: float
    volatility: float
    max_drawdown: float
    growth: list[float]
    """What 100 became, on each of the dates."""


@dataclass(frozen=True)
class Comparison:
    """Both sides over the same dates, which are fewer if the benchmark's history is short."""

    dates: list[date]
    portfolio: Performance
    benchmark: Performance
    beta: float
    tracking_error: float


@dataclass(frozen=True)
class Risk:
    coverage: Coverage
    dates: list[date]
    performance: Performance
    value_at_risk: float
    """The one-day loss, as a positive number, that was exceeded on the worst days only."""
    expected_shortfall: float
    """The average loss on those days."""
    risk_shares: dict[str, float]
    """Of the variance. They add up to 100, and a hedge's is negative."""
    correlations: dict[tuple[str, str], float]
    """Of pairs of holdings, highest first."""
    comparison: Comparison | None
    """None without a benchmark that has prices for the period."""


def analyse(
    values: Values,
    prices: Mapping[str, Series],
    *,
    cash: float = 0,
    benchmark: Series | None = None,
    confidence: float = 95,
) -> Risk:
    """Prices, and the benchmark's, are in the currency of the values: see `Series.converted`."""
    panel = align(values, prices, cash, YEARS)
    moves = changes(panel.prices, panel.step)
    deviations = moves - moves.mean(axis=0)
    parts = panel.weights * (deviations.T @ (deviations @ panel.weights))
    shares = (_ratio(parts, parts.sum()) * 100).tolist()
    returns = panel.returns
    cutoff = np.percentile(returns, 100 - confidence)
    return Risk(
        coverage=panel.coverage,
        dates=dates_of(panel.days),
        performance=_own_performance(panel, slice(None)),
        value_at_risk=float(-cutoff * 100),
        expected_shortfall=float(-returns[returns <= cutoff].mean() * 100),
        risk_shares=dict(zip(panel.symbols, shares, strict=True)),
        correlations=_correlations(panel, deviations),
        comparison=_compare(panel, benchmark) if benchmark else None,
    )


def _correlations(panel: Panel, deviations: Floats) -> dict[tuple[str, str], float]:
    largest = np.sort(np.argsort(-np.abs(panel.weights))[:MOST_CORRELATED])
    products = deviations[:, largest].T @ deviations[:, largest]
    sizes = np.sqrt(np.diag(products))
    table = _ratio(products, np.outer(sizes, sizes))
    pairs = combinations([panel.symbols[column] for column in largest], 2)
    levels = table[np.triu_indices(len(largest), 1)].tolist()
    return dict(sorted(zip(pairs, levels, strict=True), key=lambda pair: -pair[1]))


def _compare(panel: Panel, benchmark: Series) -> Comparison | None:
    benchmark = benchmark.priced()
    levels = benchmark.on(panel.days)
    known = np.isfinite(levels)
    if known.sum() < FEWEST_PRICES:
        return None
    days, levels = panel.days[known], levels[known]
    step = 1 if panel.one_market and trades_on(benchmark, days) else WEEK
    per_year = panel.days_a_year / step
    ours, theirs = changes(panel.prices[known], step) @ panel.weights, changes(levels, step)
    _, (shared, their_variance) = np.cov(ours, theirs)
    return Comparison(
        dates=dates_of(days),
        portfolio=_own_performance(panel, known),
        benchmark=_performance(levels, theirs, per_year),
        beta=float(_ratio(shared, their_variance)),
        tracking_error=_yearly_spread(ours - theirs, per_year),
    )


def _performance(levels: Floats, moves: Floats, per_year: float) -> Performance:
    growth = (_ratio(levels, levels[0]) * 100).tolist()
    return Performance(
        total_return=percent_change(100, growth[-1]),
        volatility=_yearly_spread(moves, per_year),
        max_drawdown=max_drawdown([100, *growth]),
        growth=growth,
    )


def _own_performance(panel: Panel, rows: slice | NDArray[np.bool_]) -> Performance:
    moves = changes(panel.prices[rows], panel.step) @ panel.weights
    per_year = panel.days_a_year / panel.step
    return _performance(panel.growth[rows], moves, per_year)


def _yearly_spread(moves: Floats, per_year: float) -> float:
    return float(moves.std(ddof=1) * np.sqrt(per_year) * 100)


def _ratio(top: Floats | float, bottom: Floats | float) -> Floats:
    """Zero where nothing moves, as with a money market fund."""
    return np.asarray(top / np.where(np.abs(bottom) > 1e-18, bottom, np.inf))
