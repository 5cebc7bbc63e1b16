"""What a price provider returns."""

import math
from bisect import bisect_right
from datetime import date

from finsense.providers.security import Report


class Quote(Report):
    price: float
    """As traded."""
    previous_close: float | None = None
    year_low: float | None = None
    year_high: float | None = None


class History(Report):
    """Daily closes, oldest first, with no day that lacks a price."""

    dates: list[date]
    closes: list[float]
    """Restated for later splits."""
    adjusted: list[float]
    """Restated for later splits and dividends, so that a ratio of two is a total return."""
    dividends: dict[date, float] = {}
    """Per present-day share, by ex-dividend date."""
    splits: dict[date, float] = {}
    """New shares for each old one."""

    def index_on(self, day: date) -> int:
        """Where the last close on or before that day stands, or -1."""
        return bisect_right(self.dates, day) - 1

    def traded_close(self, index: int) -> float:
        """The price that was paid on that day."""
        later = [ratio for day, ratio in self.splits.items() if day > self.dates[index]]
        return self.closes[index] * math.prod(later)
