"""A portfolio's holdings as one table of prices, over the period that most of them share."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from finsense.errors import UserFacingError
from finsense.finance.coverage import NO_PRICES, TOO_SHORT, Coverage, Values, coverage
from finsense.finance.returns import DAYS_A_YEAR, TRADING_DAYS
from finsense.finance.series import (
    STALE_AFTER_DAYS,
    WEEK,
    Days,
    Floats,
    Series,
    changes,
    shared_calendar,
)

FEWEST_PRICES = 60
FEWEST_PRICES_A_YEAR = 180


@dataclass(frozen=True)
class Panel:
    symbols: list[str]
    weights: Floats
    """Fractions of the covered value. What is left over is cash."""
    days: Days
    prices: Floats
    """A row a day and a column a holding."""
    coverage: Coverage
    one_market: bool
    """Whether all trade on the same days, and so close at about the same hour."""

    @property
    def returns(self) -> Floats:
        """Daily, with today's weights held steady and cash earning nothing."""
        return np.asarray(np.maximum(changes(self.prices) @ self.weights, -1))

    @property
    def growth(self) -> Floats:
        """What 1 became, day by day."""
        return np.concatenate([[1.0], np.cumprod(1 + self.returns)])

    @property
    def days_a_year(self) -> float:
        """The customary 252 for any five-day week; as counted for a market that never closes."""
        counted = (len(self.days) - 1) / int(self.days[-1] - self.days[0]) * DAYS_A_YEAR
        return TRADING_DAYS if 235 < counted < 270 else counted

    @property
    def step(self) -> int:
        """The days over which holdings can be compared with each other."""
        return 1 if self.one_market else WEEK


def align(values: Values, prices: Mapping[str, Series], cash: float, years: float) -> Panel:
    """At most the last `years`, or less where that keeps much more of the portfolio in."""
    usable, left_out = _usable(values, prices, years)
    coverage(values, cash, left_out)  # Refuses a portfolio with nothing to measure.
    if not usable:
        raise UserFacingError("There are no holdings besides cash, so there is no risk to measure.")
    days = shared_calendar(list(usable.values()))
    start = _start(values, usable)
    days = days[days >= start]
    columns = {}
    for symbol, series in usable.items():
        column = series.on(days)
        if np.isfinite(column).all():
            columns[symbol] = column
        elif series.days[0] > days[0]:
            left_out[symbol] = f"its prices begin on {series.dates[0]}"
        else:
            left_out[symbol] = "its prices have a long gap"
    covered = coverage(values, cash, left_out)
    return Panel(
        symbols=list(columns),
        weights=np.array([values[symbol] for symbol in columns]) / covered.value,
        days=days,
        prices=np.column_stack(list(columns.values())),
        coverage=covered,
        one_market=all(trades_on(usable[symbol], days) for symbol in columns),
    )


def trades_on(series: Series, days: Days) -> bool:
    """Whether these are its trading days, give or take the odd missing price."""
    own = series.days[(series.days >= days[0]) & (series.days <= days[-1])]
    return len(np.setxor1d(own, days, assume_unique=True)) <= 0.01 * len(days) + 1


def _usable(
    values: Values, prices: Mapping[str, Series], years: float
) -> tuple[dict[str, Series], dict[str, str]]:
    found = {s: prices[s] for s in values if s in prices and prices[s].dates}
    left_out = {symbol: NO_PRICES for symbol in values if symbol not in found}
    if not found:
        return {}, left_out
    # The period ends with the bulk of the portfolio, whatever one fresher or staler holding does.
    end = date.fromordinal(_day_reached_by(0.5, values, found, -1))
    usable = {}
    for symbol, whole in found.items():
        series = whole.between(end - timedelta(years * DAYS_A_YEAR), end).priced()
        if (end - whole.dates[-1]).days > STALE_AFTER_DAYS:
            left_out[symbol] = f"its prices end on {whole.dates[-1]}"
        elif len(series.dates) < FEWEST_PRICES:
            left_out[symbol] = TOO_SHORT
        elif len(series.dates) < FEWEST_PRICES_A_YEAR * np.ptp(series.days) / DAYS_A_YEAR:
            left_out[symbol] = "it is not priced daily"
        else:
            usable[symbol] = series
    return usable, left_out


def _start(values: Values, usable: Mapping[str, Series]) -> int:
    """Give up 5% of the value for a longer period, or 25% to have a third of the longest."""
    first = min(int(series.days[0]) for series in usable.values())
    last = max(int(series.days[-1]) for series in usable.values())
    nearly_all, most = (_day_reached_by(share, values, usable, 0) for share in (0.95, 0.75))
    start = min(nearly_all, max(most, last - max(365, (last - first) // 3)))
    # Nobody is left out for the sake of a few days.
    firsts = (int(series.days[0]) for series in usable.values())
    return max(day for day in firsts if day <= start + STALE_AFTER_DAYS)


def _day_reached_by(share: float, values: Values, series: Mapping[str, Series], at: int) -> int:
    """The day by which that share of the value has had its first (at 0) or last (-1) price."""
    days = [one.dates[at].toordinal() for one in series.values()]
    sizes = [abs(values[symbol]) + 1e-9 for symbol in series]
    return int(np.quantile(days, share, weights=sizes, method="inverted_cdf"))
