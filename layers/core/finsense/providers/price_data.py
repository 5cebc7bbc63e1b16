"""What a price provider returns."""

import math
from bisect import bisect_right
from datetime import date, timedelta
from itertools import pairwise

from finsense.providers.security import Report

UNLISTED_SPLIT = (
    "A day's fall beyond the PSX's limit is taken for a split or bonus issue, and not for a loss"
)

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
        return max((self.dates[at] for at in self._impossible_falls()), default=None)

    def across_unlisted_splits(self, prices: list[float]) -> list[float]:
        """`closes` or `adjusted`, restated as if the price had stood still on each such day."""
        for at in self._impossible_falls():
            ratio = prices[at] / prices[at - 1]
            prices = [price * ratio for price in prices[:at]] + prices[at:]
        return prices

    def _impossible_falls(self) -> list[int]:
        if not self.security.symbol.endswith(".KA"):
            return []
        return [
            at
            for at, (before, after) in enumerate(pairwise(self.adjusted), 1)
            if before - after > 3 and before - after > _FALL_BEYOND_PSX_LIMITS * before
            if self.dates[at] - self.dates[at - 1] <= _WEEKEND
        ]
