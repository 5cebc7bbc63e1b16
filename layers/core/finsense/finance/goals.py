"""The chance of reaching a goal: history gives the ups and downs, an assumption the return."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from finsense.errors import UserFacingError
from finsense.finance.coverage import Coverage, Values, net_value
from finsense.finance.panel import align
from finsense.finance.returns import DAYS_A_YEAR
from finsense.finance.series import Floats, Series, changes

REAL_RETURNS = {"stocks": 4.5, "bonds": 1.5, "cash": 0.5}
"""Assumed yearly growth above inflation. Anything else is assumed to keep pace with cash."""
BROAD_VOLATILITY = 25
"""Percent a year: about the most that a broad market, such as the KSE-100 or the Nasdaq, has."""
PERCENTILES = (10, 25, 50, 75, 90)
PATHS = 10_000
MOST_YEARS = 100
FEWEST_MONTHS = 12
_SEED = 0

type Returns = Floats | Sequence[float]
"""Month by month, as fractions."""


@dataclass(frozen=True)
class Plan:
    start: float
    years: int
    yearly_return: float
    """Percent, compound and before inflation: the growth of the middle path."""
    inflation: float
    monthly: float = 0
    """Paid in at each month's end, or withdrawn if negative. It rises with inflation."""
    target: float | None = None


@dataclass(frozen=True)
class Projection:
    fan: dict[int, list[float]]
    """By percentile, the balance in today's money: now, then at each year's end."""
    chance: float | None
    """Percent of paths that end at or above the target, read as today's money."""
    chance_nominal: float | None
    """The same, with the target read as money of the last year."""
    chance_of_lasting: float
    """Percent of paths on which every withdrawal is met."""
    volatility: float


def assumed_return(mix: Mapping[str, float], inflation: float) -> float:
    """A default for `Plan.yearly_return`, from values or shares by the keys of REAL_RETURNS."""
    real = sum(REAL_RETURNS.get(kind, REAL_RETURNS["cash"]) * size for kind, size in mix.items())
    return (100 + real / sum(mix.values())) * (1 + inflation / 100) - 100


def volatility_drag(history: Returns, yearly_return: float) -> float:
    """The points of a broad market's yearly return that a wilder mix loses on its typical path.

    With the same average return, compounding is slower by half the extra variance. Without this,
    one wild stock would seem as good as the market typically, with far better odds of a fortune.
    """
    _check_history(history)
    extra_variance = max(_volatility(history) ** 2 - BROAD_VOLATILITY**2, 0) / 100**2
    return (100 + yearly_return) * -math.expm1(-extra_variance / 2)


def monthly_returns(
    values: Values, prices: Mapping[str, Series], *, cash: float = 0
) -> tuple[Floats, Coverage]:
    """Of today's mix, as fractions, over as much of thirty years as it has prices for.

    Holdings with no prices are taken to swing like the rest, since they are not cash.
    """
    panel = align(values, prices, cash, years=30)
    ends = np.arange(panel.days[-1], panel.days[0], -DAYS_A_YEAR / 12)[::-1]
    month_ends = panel.prices[np.searchsorted(panel.days, ends, side="right") - 1]
    measured = np.array([values[symbol] for symbol in panel.symbols])
    invested = sum(map(abs, values.values())) / net_value(cash, *values.values())
    weights = measured / (np.abs(measured).sum() or 1) * invested
    return changes(month_ends) @ weights, panel.coverage


def project(plan: Plan, history: Returns) -> Projection:
    """Resample runs of months from the history, recentred on the plan's return."""
    _check(plan)
    _check_history(history)
    swings = _swings(history)
    drift = np.log((100 + plan.yearly_return) / (100 + plan.inflation)) / 12
    growth = np.exp(swings - swings.mean() + drift)

    # Runs that are long beside the history would all average out to it, and hide the risk.
    block = min(max(len(growth) // 10, 1), 12)
    wrapped = np.concatenate([growth, growth[:block]])
    random = np.random.default_rng(_SEED)
    balances, lasted = np.full(PATHS, float(plan.start)), np.ones(PATHS, dtype=bool)
    year_ends = [balances]
    for month in range(plan.years * 12):
        if month % block == 0:
            firsts = random.integers(len(growth), size=PATHS)
        balances = balances * wrapped[firsts + month % block] + plan.monthly
        lasted &= balances > -0.005
        balances = np.maximum(balances, 0)
        if month % 12 == 11:
            year_ends.append(balances)

    def chance(final: Floats) -> float | None:
        if plan.target is None:
            return None
        return float((lasted & (final > plan.target - 0.005)).mean() * 100)

    fan = np.percentile(year_ends, PERCENTILES, axis=1).tolist()
    return Projection(
        fan=dict(zip(PERCENTILES, fan, strict=True)),
        chance=chance(balances),
        chance_nominal=chance(balances * (1 + plan.inflation / 100) ** plan.years),
        chance_of_lasting=float(lasted.mean() * 100),
        volatility=_volatility(history),
    )


def _swings(history: Returns) -> Floats:
    return np.asarray(np.log1p(np.maximum(history, -0.99)))


def _volatility(history: Returns) -> float:
    return float(_swings(history).std(ddof=1) * np.sqrt(12) * 100)


def _check(plan: Plan) -> None:
    if not 1 <= plan.years <= MOST_YEARS:
        raise UserFacingError(f"A goal must be 1 to {MOST_YEARS} years away, not {plan.years}.")
    if not (-50 <= plan.yearly_return <= 200 and -50 <= plan.inflation <= 200):
        raise UserFacingError("The yearly return and inflation must be between -50% and 200%.")
    if plan.target is not None and plan.target <= 0:
        raise UserFacingError("A goal's amount must be more than zero.")
    if plan.start < 0:
        raise UserFacingError("The starting amount cannot be less than zero.")


def _check_history(history: Returns) -> None:
    if (months := len(history)) < FEWEST_MONTHS:
        raise UserFacingError(f"A projection needs a year of prices; there are {months} months.")
