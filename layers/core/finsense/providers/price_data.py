"""What a price provider returns."""

import math
from bisect import bisect_right
from datetime import date, timedelta
from itertools import pairwise

from finsense.providers.security import Report

# The PSX lets a price move by a tenth in a day, or by one rupee if that is more.
_FALL_BEYOND_PSX_LIMITS = 0.25
_WEEKEND = timedelta(days=3)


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
    has_dividends: bool = True
    """False when the source knows none, so that `adjusted` gives only a price return."""

    @property
    def is_restated(self) -> bool:
        """Whether `adjusted` allows for dividends and splits."""
        return self.security.is_share and self.has_dividends and not self.unlisted_split()

    def index_on(self, day: date) -> int:
        """Where the last close on or before that day stands, or -1."""
        return bisect_right(self.dates, day) - 1

    def traded_close(self, index: int) -> float:
        """The price that was paid on that day."""
        later = [ratio for day, ratio in self.splits.items() if day > self.dates[index]]
        return self.closes[index] * math.prod(later)

    def unlisted_split(self) -> date | None:
        """The last day on which a PSX share fell further than trading could have taken it."""
        if not self.security.symbol.endswith(".KA"):
            return None
        falls = [
            day
            for (eve, before), (day, after) in pairwise(zip(self.dates, self.adjusted, strict=True))
            if day - eve <= _WEEKEND and before - after > max(_FALL_BEYOND_PSX_LIMITS * before, 3)
        ]
        return max(falls, default=None)
