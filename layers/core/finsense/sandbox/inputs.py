"""What the code can read. Series and tables reach it in one shape: columns by name."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import pairwise
from typing import Literal

from finsense.cards import Line
from finsense.evidence.facts import Fact

type Cell = float | str | date | None
type Columns = dict[str, list[Cell]]
Every = Literal["day", "week", "month", "quarter", "year"]

_PERIOD_OF: dict[Every, Callable[[date], int]] = {
    "day": date.toordinal,
    "week": lambda day: (day.toordinal() - 1) // 7,
    "month": lambda day: day.year * 12 + day.month,
    "quarter": lambda day: day.year * 4 + (day.month - 1) // 3,
    "year": lambda day: day.year,
}
# Weekends and holidays skip days too, but never this many times running, nor for this long.
_SKIPS_IN_A_ROW = 4
_LONGEST_SKIP = 15


@dataclass
class Inputs:
    facts: Mapping[str, Fact]
    lines: Mapping[str, Line]
    tables: Mapping[str, Callable[[str], Columns]]
    """Each is read when it is wanted, given the name of a sheet or none."""
    read: dict[str, date | None] = field(default_factory=dict)
    """What the code has asked for, in words, and the date of each."""

    def fact(self, name: str) -> float:
        found = self.facts[_one_of(self.facts, name, "fact")]
        self.read[f"{found.subject} {found.measure}"] = found.as_of
        return found.value

    def series(self, names: Collection[str], every: Every, start: date) -> Columns:
        """The last value of each period that all of them have."""
        lines = {name: self.lines[_one_of(self.lines, name, "series")] for name in names}
        sampled = {name: _sampled(line, every, start) for name, line in lines.items()}
        periods = sorted(set.intersection(*map(set, sampled.values())))
        if not periods:
            raise ValueError(f"No dates are shared by {', '.join(names)} in that period.")
        dates = [max(points[period][0] for points in sampled.values()) for period in periods]
        self.read[f"{', '.join(names)} by the {every}, {dates[0]} to {dates[-1]}"] = dates[-1]
        columns: Columns = {"dates": [*dates]}
        for name, points in sampled.items():
            columns[name] = [points[period][1] for period in periods]
        return columns

    def columns(self, name: str, sheet: str) -> Columns:
        columns = self.tables[_one_of(self.tables, name, "table")](sheet)
        self.read[f"{name}, {sheet}" if sheet else name] = None
        return columns


def _one_of(known: Collection[str], name: str, what: str) -> str:
    if name not in known:
        raise KeyError(f"There is no {what} named {name!r}.")
    return name


def whole_since(line: Line, every: Every) -> date | None:
    """From when it has a value for every period. Charts of long periods leave values out."""
    firsts = {_PERIOD_OF[every](day): day for day in reversed(line.dates)}
    since, skips = line.dates[0], 0
    for before, after in pairwise(sorted(firsts)):
        skips = skips + 1 if after - before > 1 else 0
        if skips >= _SKIPS_IN_A_ROW or after - before > _LONGEST_SKIP:
            since = firsts[after]
    return None if line.dates[0] < since == line.dates[-1] else since


def spacing(line: Line) -> str:
    """ "by the day since 2025-01-02, by the week since 2021-12-31"."""
    told: dict[date, str] = {}
    for every in _PERIOD_OF:
        if since := whole_since(line, every):
            told.setdefault(since, f"by the {every} since {since}")
    return ", ".join(told.values())


def _sampled(line: Line, every: Every, start: date) -> dict[int, tuple[date, float]]:
    since = whole_since(line, every)
    if since is None or since > max(start, line.dates[0]):
        raise ValueError(
            f"{line.name} is here only {spacing(line)}. "
            "Pass `start` or a longer `every`, or fetch a shorter period."
        )
    points = zip(line.dates, line.values, strict=True)
    return {_PERIOD_OF[every](day): (day, value) for day, value in points if day >= start}
