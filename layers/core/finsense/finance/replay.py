"""Today's holdings, bought at the start of a past period and held to its end. In percent."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np

from finsense.errors import UserFacingError
from finsense.finance.coverage import NO_PRICES, Coverage, Values, coverage
from finsense.finance.factors import FEWEST_ROWS, recent_weekdays, weekly_returns
from finsense.finance.regression import regress
from finsense.finance.returns import max_drawdown, percent_change
from finsense.finance.series import Days, Floats, Series, changes, dates_of, weekdays

EPISODES = {
    "dotcom": (date(2000, 3, 24), date(2002, 10, 9)),
    "2008": (date(2007, 10, 9), date(2009, 3, 9)),
    "2020": (date(2020, 2, 19), date(2020, 3, 23)),
    "2022": (date(2022, 1, 3), date(2022, 10, 12)),
}
"""From the S&P 500's highest close to its lowest."""

_LEAST_FIT = 0.1


@dataclass(frozen=True)
class Proxy:
    name: str
    beta: float
    """The proxy's daily moves were multiplied by this."""
    r_squared: float


@dataclass(frozen=True)
class Replayed:
    change: float
    amount: float
    proxy: Proxy | None


@dataclass(frozen=True)
class Replay:
    coverage: Coverage
    by_proxy: float
    """The share of the covered holdings that a proxy stands in for."""
    change: float
    amount: float
    max_drawdown: float
    dates: list[date]
    values: list[float]
    holdings: dict[str, Replayed]


def replay(
    values: Values,
    prices: Mapping[str, Series],
    start: date,
    end: date,
    *,
    proxies: Mapping[str, Series],
    cash: float = 0,
) -> Replay:
    """A holding with no prices then follows whichever of the proxies it has tracked best."""
    if start >= end:
        raise UserFacingError(f"A replay must end after it starts, but {end} is not after {start}.")
    # An end in the future, such as that of this year, means the latest close.
    newest = max(
        (prices[s].dates[-1] for s in values if s in prices and prices[s].dates), default=end
    )
    if start >= newest:
        raise UserFacingError(f"There are no prices after {newest}, so nothing to replay.")
    end = min(end, newest)
    days = np.union1d(weekdays(start, end), [start.toordinal(), end.toordinal()])
    stand_ins = {
        name: path for name, series in proxies.items() if (path := _path(series, days)) is not None
    }
    paths, used, left_out = {}, {}, {}
    for symbol in values:
        series = prices.get(symbol)
        if series is None or not series.dates:
            left_out[symbol] = NO_PRICES
        elif (path := _path(series, days)) is not None:
            paths[symbol] = path
        elif proxy := _closest(series, {name: proxies[name] for name in stand_ins}):
            steps = np.maximum(1 + proxy.beta * changes(stand_ins[proxy.name]), 0)
            paths[symbol], used[symbol] = np.concatenate([[1.0], np.cumprod(steps)]), proxy
        else:
            left_out[symbol] = "no prices for the period, and nothing that it tracks closely"
    covered = coverage(values, cash, left_out)
    worth = sum((values[s] * path for s, path in paths.items()), np.full(len(days), cash)).tolist()
    size = sum(abs(values[symbol]) for symbol in paths) or 1
    return Replay(
        coverage=covered,
        by_proxy=sum(abs(values[symbol]) for symbol in used) / size * 100,
        change=percent_change(worth[0], worth[-1]),
        amount=worth[-1] - worth[0],
        max_drawdown=max_drawdown(worth),
        dates=dates_of(days),
        values=worth,
        holdings={
            s: Replayed(float(path[-1] - 1) * 100, values[s] * float(path[-1] - 1), used.get(s))
            for s, path in paths.items()
        },
    )


def _path(series: Series, days: Days) -> Floats | None:
    """What 1 became, if it had a price at both ends. A halt in between keeps the last price."""
    levels = series.priced().on(days)
    known = np.isfinite(levels)
    if not (known[0] and known[-1]):
        return None
    last_known = np.maximum.accumulate(np.where(known, np.arange(len(days)), 0))
    return np.asarray(levels[last_known] / levels[0])


def _closest(series: Series, proxies: Mapping[str, Series]) -> Proxy | None:
    days = recent_weekdays([series])
    own = weekly_returns(series, days)
    found = []
    for name, proxy in proxies.items():
        theirs = weekly_returns(proxy, days)
        rows = np.isfinite(own + theirs)
        if rows.sum() >= FEWEST_ROWS:
            fit = regress(own[rows, None], theirs[rows, None])
            found.append(Proxy(name, float(fit.slopes[0, 0]), float(fit.r_squared[0])))
    close = (proxy for proxy in found if proxy.r_squared >= _LEAST_FIT)
    return max(close, key=lambda proxy: proxy.r_squared, default=None)
