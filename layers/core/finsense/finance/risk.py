"""How today's holdings would have behaved, kept at today's weights. Results are in percent."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

from finsense.finance.coverage import Coverage, Values
from finsense.finance.panel import FEWEST_PRICES, Panel, align, trades_on
from finsense.finance.returns import annualised, max_drawdown, percent_change
from finsense.finance.series import WEEK, Floats, Series, changes, dates_of


@dataclass(frozen=True)
class Performance:
    total_return: float
    yearly_return: float | None
    """None for less than a year, which annualising would exaggerate."""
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
    correlation: float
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
    volatilities: dict[str, float]
    correlations: Floats
    """Rows and columns are in the order of `risk_shares`."""
    weekly: bool
    """Whether co-movement was measured over weeks, as the markets close at different hours."""
    comparison: Comparison | None
    """None without a benchmark that has prices for the period."""

    def closest_pairs(self, count: int = 5) -> list[tuple[str, str, float]]:
        symbols = list(self.risk_shares)
        rows, columns = np.triu_indices(len(symbols), 1)
        pairs = self.correlations[rows, columns]
        closest = np.argsort(-pairs)[:count]
        return [(symbols[rows[i]], symbols[columns[i]], float(pairs[i])) for i in closest]


def analyse(
    values: Values,
    prices: Mapping[str, Series],
    *,
    cash: float = 0,
    benchmark: Series | None = None,
    years: float = 3,
    confidence: float = 95,
) -> Risk:
    """Prices, and the benchmark's, are in the currency of the values: see `Series.converted`."""
    panel = align(values, prices, cash, years)
    moves = changes(panel.prices, panel.step)
    covariance = np.atleast_2d(np.cov(moves, rowvar=False)) * panel.days_a_year / panel.step
    spreads = np.sqrt(np.diag(covariance))
    parts = panel.weights * (covariance @ panel.weights)
    correlations = _ratio(covariance, np.outer(spreads, spreads))
    np.fill_diagonal(correlations, 1)
    returns = panel.returns
    cutoff = np.percentile(returns, 100 - confidence)
    return Risk(
        coverage=panel.coverage,
        dates=dates_of(panel.days),
        performance=_own_performance(panel, slice(None)),
        value_at_risk=float(-cutoff * 100),
        expected_shortfall=float(-returns[returns <= cutoff].mean() * 100),
        risk_shares=_percentages(panel, _ratio(parts, parts.sum())),
        volatilities=_percentages(panel, spreads),
        correlations=correlations,
        weekly=not panel.one_market,
        comparison=_compare(panel, benchmark) if benchmark else None,
    )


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
    (our_variance, shared), (_, their_variance) = np.cov(ours, theirs)
    dates = dates_of(days)
    return Comparison(
        dates=dates,
        portfolio=_own_performance(panel, known),
        benchmark=_performance(dates, levels, theirs, per_year),
        beta=float(_ratio(shared, their_variance)),
        correlation=float(_ratio(shared, np.sqrt(our_variance * their_variance))),
        tracking_error=_yearly_spread(ours - theirs, per_year),
    )


def _performance(dates: list[date], levels: Floats, moves: Floats, per_year: float) -> Performance:
    growth = (_ratio(levels, levels[0]) * 100).tolist()
    days = (dates[-1] - dates[0]).days
    return Performance(
        total_return=percent_change(100, growth[-1]),
        yearly_return=annualised(100, growth[-1], days) if days >= 360 else None,
        volatility=_yearly_spread(moves, per_year),
        max_drawdown=max_drawdown([100, *growth]),
        growth=growth,
    )


def _own_performance(panel: Panel, rows: slice | NDArray[np.bool_]) -> Performance:
    moves = changes(panel.prices[rows], panel.step) @ panel.weights
    per_year = panel.days_a_year / panel.step
    return _performance(dates_of(panel.days[rows]), panel.growth[rows], moves, per_year)


def _yearly_spread(moves: Floats, per_year: float) -> float:
    return float(moves.std(ddof=1) * np.sqrt(per_year) * 100)


def _ratio(top: Floats, bottom: Floats | float) -> Floats:
    """Zero where nothing moves, as with a money market fund."""
    return np.asarray(top / np.where(np.abs(bottom) > 1e-18, bottom, np.inf))


def _percentages(panel: Panel, fractions: Floats) -> dict[str, float]:
    return dict(zip(panel.symbols, (fractions * 100).tolist(), strict=True))
