"""The past values of a price or a macro series, in one shape."""

import math
import re
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from typing import TYPE_CHECKING, Any

from finsense.errors import NotFoundError
from finsense.evidence.facts import Source
from finsense.finance.periods import add_months
from finsense.finance.returns import percent_change
from finsense.providers import fred
from finsense.providers.cache import Fetched
from finsense.providers.prices import daily_history
from finsense.providers.security import Security
from finsense.tools.macro_report import FREQUENCIES, Frequency, Report

if TYPE_CHECKING:
    from finsense.finance.levels import Kind

_NOT_STOCKS = re.compile(
    r"(?i)\b(?:bonds?|treasury|sukuk|bills?|money market|gold|silver|oil|bitcoin|ethereum|vix)\b"
)


@dataclass(frozen=True)
class Readings:
    symbol: str
    name: str
    unit: str
    kind: Kind
    values: dict[date, float]
    """Oldest first."""
    source: Source
    fetched: Fetched[Any]
    frequency: Frequency = FREQUENCIES["D"]
    splits: dict[date, float] = field(default_factory=dict)
    unlisted_split: date | None = None
    """The day of the last one. The values before it are restated by an estimate."""

    @property
    def as_of(self) -> date:
        return next(reversed(self.values))

    @property
    def latest(self) -> float:
        return self.values[self.as_of]

    @property
    def has_weekends(self) -> bool:
        """As crypto has, and the Gulf's exchanges, which open on Sundays."""
        return sum(day.weekday() > 4 for day in [*self.values][-15:]) > 1

    def shares_since(self, day: date) -> float:
        """How many shares one share of that day has become."""
        return math.prod(ratio for split, ratio in self.splits.items() if split > day)

    def last_day(self, by: date) -> date:
        """The date of the value that stands for that day, holidays apart."""
        if months := self.frequency.months:
            return date(by.year, (by.month - 1) // months * months + 1, 1)
        return by if self.has_weekends else by - timedelta(max(0, by.weekday() - 4))

    def year_on_year(self) -> Readings:
        """To one decimal, as inflation and growth are announced."""
        rates = {
            day: round(percent_change(before, value), 1)
            for day, value in self.values.items()
            if (before := self.values.get(add_months(day, -12)))
        }
        if not rates:
            raise NotFoundError(f"{self.symbol} has no two values a year apart.")
        return replace(self, name=f"{self.name}, year on year", unit="%", kind="rate", values=rates)


def price_readings(symbol: str, since: date) -> Readings:
    """Closes as a quote gives them: restated for splits, and not for dividends."""
    fetched = daily_history(symbol, since)
    history, security = fetched.value, fetched.value.security
    if not history.dates:
        raise NotFoundError(f"{history.source} has no recent prices for {symbol}.")
    return Readings(
        symbol=symbol,
        name=security.name,
        unit=security.unit,
        kind=_kind(security),
        values=dict(
            zip(history.dates, history.across_unlisted_splits(history.closes), strict=True)
        ),
        source=Source(name=history.source, url=history.url, as_of=history.as_of),
        fetched=fetched,
        splits=history.splits,
        unlisted_split=history.unlisted_split(),
    )


def macro_readings(series_id: str) -> Readings:
    fetched = fred.observations(series_id)
    report = Report(fred.describe(series_id), fetched.value, None)
    is_rate = report.unit in ("%", "pp", "") or min(report.values.values()) <= 0
    is_daily = report.frequency is FREQUENCIES["D"]
    return Readings(
        symbol=series_id,
        name=report.title,
        unit=report.unit,
        kind="rate" if is_rate else "price" if is_daily else "trending",
        values=report.values,
        source=Source(name="FRED", url=fred.page_of(series_id), as_of=report.last),
        fetched=fetched,
        frequency=report.frequency,
    )


def _kind(security: Security) -> Kind:
    if security.unit == "%":
        return "rate"
    is_other = _NOT_STOCKS.search(f"{security.name} {security.symbol}")
    holds_stocks = security.kind in ("fund", "index") and not is_other
    return "stock" if security.kind == "stock" or holds_stocks else "price"
