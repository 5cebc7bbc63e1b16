"""Value at risk and scenarios against what happened next, and how long the maths takes.

Every estimate is made by the shipped code from prices up to the day before the period it is for.
"""

import time
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import numpy as np

from bench._market import read_closes, read_fred
from finsense.finance.allocation import concentration
from finsense.finance.factors import Factor
from finsense.finance.goals import Plan, monthly_returns, project
from finsense.finance.risk import analyse
from finsense.finance.sensitivities import shock_model
from finsense.finance.series import Series, changes

PORTFOLIOS = 40
MONTH = 21
STRESS_PERCENT = 5
MACRO = {
    "yield_10y": ("DGS10", "yield"),
    "oil": ("DCOILWTICO", "price"),
    "dollar": ("DTWEXBGS", "price"),
}


def measure(data: Path | None) -> dict:
    prices = read_closes(data)
    market = prices.get("SPY") or _average(prices)
    factors = {"market": Factor(market)}
    factors |= {name: Factor(read_fred(code, data), kind) for name, (code, kind) in MACRO.items()}
    return _breaches(prices, market) | _stress(prices, factors) | _timings(prices, market)


def _average(prices: dict[str, Series]) -> Series:
    """A market for a table that has no SPY: all of its columns, equally weighted."""
    longest = max(prices.values(), key=lambda series: len(series.dates))
    returns = changes(np.column_stack([series.on(longest.days) for series in prices.values()]))
    return Series(longest.dates, np.cumprod([1, *(1 + np.nanmean(returns, axis=1))]))


def _portfolios(prices: dict[str, Series], start: date, end: date, random: np.random.Generator):
    """Of 3 to 20 holdings that have a year of prices, with random weights."""
    old = start - timedelta(365)
    symbols = [s for s, one in prices.items() if one.dates[0] <= old and one.dates[-1] >= end]
    for _ in range(PORTFOLIOS if symbols else 0):
        chosen = random.permutation(symbols)[: random.integers(3, 21)].tolist()
        yield dict(zip(chosen, random.dirichlet(np.ones(len(chosen))), strict=True))


def _known(series: Series, today: date) -> Series:
    return series.between(today - timedelta(1200), today)


def _breaches(prices: dict[str, Series], market: Series) -> dict:
    """Each month, new portfolios get a VaR, which then stands for that month's days."""
    random = np.random.default_rng(0)
    breached = []
    for first in range(504, len(market.dates) - MONTH, MONTH):
        today, days = market.dates[first], market.days[first : first + MONTH + 1]
        known = {symbol: _known(series, today) for symbol, series in prices.items()}
        later = {symbol: changes(series.on(days)) * 100 for symbol, series in prices.items()}
        for weights in _portfolios(prices, today, market.dates[first + MONTH], random):
            returns = sum(weight * later[symbol] for symbol, weight in weights.items())
            breached.extend(returns < -analyse(weights, known).value_at_risk)
    return {"var_breach_percent": round(np.mean(breached) * 100, 2), "var_days": len(breached)}


def _stress(prices: dict[str, Series], factors: dict[str, Factor]) -> dict:
    """Calendar months in which the market fell by 5% or more."""
    random = np.random.default_rng(0)
    dates = factors["market"].series.dates[252:]
    ends = [day for day, after in pairwise(dates) if day.month != after.month]
    errors, naive, inside = [], [], []
    months = 0
    for start, end in pairwise(ends):
        shocks = {n: _move(f.series, start, end, f.kind) for n, f in factors.items()}
        shocks = {name: size for name, size in shocks.items() if np.isfinite(size)}
        if shocks["market"] > -STRESS_PERCENT:
            continue
        months += 1
        known = {symbol: _known(series, start) for symbol, series in prices.items()}
        before = {n: Factor(_known(factors[n].series, start), factors[n].kind) for n in shocks}
        for weights in _portfolios(prices, start, end, random):
            effect = shock_model(weights, known, before, shocks).outcome(shocks).portfolio
            real = sum(weight * _move(prices[s], start, end) for s, weight in weights.items())
            errors.append(abs(effect.expected - real))
            naive.append(abs(shocks["market"] - real))
            inside.append(effect.low <= real <= effect.high)
    if not months:
        return {"stress_months": 0}
    return {
        "stress_months": months,
        "stress_error": round(np.mean(errors), 2),
        "stress_error_moving_with_market": round(np.mean(naive), 2),
        "stress_within_80_range_percent": round(np.mean(inside) * 100, 1),
    }


def _move(series: Series, start: date, end: date, kind: str = "price") -> float:
    before, after = series.on(np.array([start.toordinal(), end.toordinal()]))
    return (after - before if kind == "yield" else after / before - 1) * 100


def _timings(prices: dict[str, Series], market: Series) -> dict:
    """From whole histories in plain lists, as the cache gives them. The median of five runs."""
    pool = list(prices.values())

    def holdings(count: int) -> tuple[dict[str, float], dict[str, Series]]:
        chosen = {f"H{i}": pool[i % len(pool)] for i in range(count)}
        fresh = {symbol: Series(one.dates, one.values) for symbol, one in chosen.items()}
        return dict.fromkeys(chosen, 1000.0), fresh

    def analysis(count: int) -> None:
        values, series = holdings(count)
        analyse(values, series, benchmark=Series(market.dates, market.values))
        concentration(values)

    def goal() -> None:
        history, _ = monthly_returns(*holdings(50))
        project(Plan(50_000, 30, 7, 2.5, monthly=500, target=1e6), history)

    return {
        "analysis_50_ms": _milliseconds(lambda: analysis(50)),
        "analysis_500_ms": _milliseconds(lambda: analysis(500)),
        "paths_10000_ms": _milliseconds(goal),
    }


def _milliseconds(work) -> int:
    times = []
    for _ in range(5):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return round(np.median(times) * 1000)
