"""The stretch of time that a question is about."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated

from pydantic import AfterValidator, Field

from finsense.errors import UserFacingError

EARLIEST = date(1900, 1, 1)
DEFAULT_PERIOD = "1y"

_SPELLINGS = "5d, 2wk, 6mo, 10y, ytd, max, 2025, 2025-03 or 2025-Q1"
_COUNTED = re.compile(r"([1-9][0-9]{0,3})(d|wk?|mo?|y)")
_CALENDAR = re.compile(r"((?:19|2[0-9])[0-9]{2})(?:-(0[1-9]|1[0-2])|-q([1-4]))?")
_DAY = timedelta(days=1)


def _spelled(period: str) -> str:
    text = period.strip().lower()
    if text in ("ytd", "max") or _COUNTED.fullmatch(text) or _CALENDAR.fullmatch(text):
        return text.replace("q", "Q")
    raise ValueError(f"write a period like {_SPELLINGS}")


Period = Annotated[str, AfterValidator(_spelled), Field(description=_SPELLINGS)]


@dataclass(frozen=True)
class Window:
    start: date
    """The first day asked about; EARLIEST for all that there is."""
    end: date
    """The last day asked about, and never after today."""
    base: date
    """A change is measured from the last value on or before this day."""
    label: str
    """As a sentence would name it: "2025", "2025-01-02 to 2025-12-31"."""


def window(start: date | None, end: date | None, period: str | None, today: date) -> Window:
    """Two dates run close to close; a calendar period starts from the last close before it."""
    if start and period:
        raise UserFacingError("Give either a start date or a period, not both.")
    last = min(end or today, today)
    if start and end and start > end:
        raise UserFacingError(f"The start, {start}, is after the end, {end}.")
    if last < EARLIEST:
        raise UserFacingError(f"There is no data from before {EARLIEST.year}.")
    found = _between(start, last) if start else _named(period or DEFAULT_PERIOD, last)
    if found.start > last:
        raise UserFacingError(f"That period starts on {found.start}, which is after {last}.")
    return found


def _between(start: date, end: date) -> Window:
    start = max(start, EARLIEST)
    return Window(start, end, start, f"{start} to {end}" if start < end else str(end))


def _named(period: str, last: date) -> Window:
    if period == "max":
        return Window(EARLIEST, last, EARLIEST, "the whole history")
    if period == "ytd":
        first = date(last.year, 1, 1)
        return Window(first, last, first - _DAY, f"{last.year} to date")
    if counted := _COUNTED.fullmatch(period):
        return _between(_before(last, int(counted[1]), counted[2][0]), last)
    if calendar := _CALENDAR.fullmatch(period.lower()):
        year, month, quarter = (int(part or 0) for part in calendar.groups())
        first = date(year, 3 * quarter - 2 if quarter else month or 1, 1)
        following = add_months(first, 3 if quarter else 1 if month else 12)
        return Window(first, min(following - _DAY, last), first - _DAY, period)
    raise UserFacingError(f"Write a period like {_SPELLINGS}.")


def _before(day: date, count: int, unit: str) -> date:
    if unit == "d" and count <= 5:
        # Up to a week, people count trading days.
        days = (day - back * _DAY for back in range(10))
        return [one for one in days if one.weekday() < 5][count]
    if unit in "dw":
        return day - timedelta(days=count * (7 if unit == "w" else 1))
    months = count * (12 if unit == "y" else 1)
    return add_months(day, -months) if months < 12 * (day.year - 1) else EARLIEST


def add_months(day: date, months: int) -> date:
    """The same day of another month, or that month's last day if it is shorter."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
