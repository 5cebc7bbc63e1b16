"""Dated prices, and putting several of them on one calendar."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Days = NDArray[np.int64]
"""Dates, as ordinals."""

STALE_AFTER_DAYS = 10
"""A close stands in for the days after it for this long, which spans Eid and Golden Week."""
WEEK = 5


@dataclass(frozen=True)
class Series:
    """Oldest first. A security's values are its closes adjusted for splits and dividends."""

    dates: Sequence[date]
    values: Sequence[float] | Floats

    @cached_property
    def days(self) -> Days:
        return np.fromiter(map(date.toordinal, self.dates), np.int64, len(self.dates))

    @cached_property
    def levels(self) -> Floats:
        return np.asarray(self.values, dtype=np.float64)

    def between(self, start: date = date.min, end: date = date.max) -> Self:
        span = slice(bisect_left(self.dates, start), bisect_right(self.dates, end))
        return type(self)(self.dates[span], self.values[span])

    def on(self, days: Days) -> Floats:
        """The last value on or before each day; NaN where there is no recent one."""
        if not self.dates:
            return np.full(len(days), np.nan)
        last = np.searchsorted(self.days, days, side="right") - 1
        fresh = (last >= 0) & (days - self.days[last] <= STALE_AFTER_DAYS)
        return np.where(fresh, self.levels[last], np.nan)

    def _where(self, kept: NDArray[np.bool_], levels: Floats) -> Self:
        return type(self)([self.dates[i] for i in np.flatnonzero(kept).tolist()], levels[kept])

    def priced(self) -> Self:
        """Without gaps and prices of zero or less, from which no return can be taken."""
        kept = np.isfinite(self.levels) & (self.levels > 0)
        return self if kept.all() else self._where(kept, self.levels)

    def converted(self, rate: Series) -> Self:
        """In another currency, given the price in it of one unit of this one."""
        levels = self.levels * rate.priced().on(self.days)
        return self._where(np.isfinite(levels), levels)


def shared_calendar(series: Sequence[Series]) -> Days:
    """The days on which most of the series then trading have a price."""
    days, traded = np.unique(np.concatenate([one.days for one in series]), return_counts=True)
    begun = np.searchsorted(np.sort([one.days[0] for one in series]), days, side="right")
    ended = np.searchsorted(np.sort([one.days[-1] for one in series]), days - STALE_AFTER_DAYS)
    return days[traded * 2 > begun - ended]


def weekdays(start: date, end: date) -> Days:
    days = np.arange(start.toordinal(), end.toordinal() + 1)
    return days[(days - 1) % 7 < WEEK]


def dates_of(days: Days) -> list[date]:
    return [date.fromordinal(day) for day in days.tolist()]


def changes(levels: Floats, step: int = 1) -> Floats:
    """The return, as a fraction, over every run of `step` rows."""
    return levels[step:] / levels[:-step] - 1
