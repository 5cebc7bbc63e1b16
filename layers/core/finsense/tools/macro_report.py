"""One macro series over a period, as facts, sentences and a line to draw."""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from finsense.cards import Line
from finsense.errors import NotFoundError
from finsense.evidence.facts import Fact
from finsense.finance.periods import Window, add_months
from finsense.finance.returns import percent_change
from finsense.mentions.series import Series
from finsense.providers import fred
from finsense.tools.result import Result, plain

MOST_POINTS = 600


@dataclass(frozen=True)
class Frequency:
    name: str
    months: int
    """How long one value stands for; 0 when it is dated by the day."""
    usual_age: timedelta
    """The newest value's age, from its date, just before the next is published."""
    years_drawn: int

    def label(self, day: date) -> str:
        quarter = f"Q{(day.month + 2) // 3} {day.year}"
        return {1: f"{day:%B %Y}", 3: quarter, 12: str(day.year)}.get(self.months, str(day))

    def when(self, day: date) -> str:
        return f"{'in' if self.months else 'on'} {self.label(day)}"

    def superseded(self, day: date) -> date:
        """When the next value is due. Daily data may pause for a week at most."""
        return add_months(day, self.months) if self.months else day + timedelta(weeks=1)


FREQUENCIES = {
    "D": Frequency("daily", 0, timedelta(days=12), 1),
    "W": Frequency("weekly", 0, timedelta(days=16), 1),
    "M": Frequency("monthly", 1, timedelta(days=120), 5),
    "Q": Frequency("quarterly", 3, timedelta(days=270), 5),
    "A": Frequency("yearly", 12, timedelta(days=730), 20),
}


class Report:
    """With no window, it is about the newest value."""

    def __init__(self, series: Series, data: fred.Observations, window: Window | None) -> None:
        self.series, self.window = series, window
        self.title = series.title or series.id
        self.unit, scale = fred.unit_of(series)
        self.dates = data.dates
        self.values = {day: v * scale for day, v in zip(data.dates, data.values, strict=True)}
        self.frequency = FREQUENCIES.get(series.frequency) or _frequency_of(data.dates)
        last = self._on_or_before(window.end if window else date.max)
        if not last or (window and self.frequency.superseded(last) <= window.start):
            raise self._not_covered(last)
        self.last = last
        base = window.base if window else add_months(last, -12 * self.frequency.years_drawn)
        self.first = self._on_or_before(base) or self.dates[0]
        self._span = [day for day in self.dates if self.first <= day <= last]

    def write(self, result: Result) -> None:
        self._subject = result.about(
            self.series.id,
            source="FRED",
            as_of=self.last,
            name=self.title,
            url=fred.page_of(self.series.id),
        )
        level = [f"Level: {self._level(self.last)}", *self._changes()]
        yearly = self._yearly()
        lines = yearly + level if self.series.yearly_change else level + yearly + self._range()
        result.say(f"\n**{plain(self.title)}** ({plain(self.series.id)}, {self.frequency.name})\n")
        for line in lines + self._caveats():
            result.say(f"- {line}")

    def line(self, yearly: bool) -> Line:
        rates = {day: self._year_on_year(day) for day in self._span} if yearly else {}
        drawn = {day: rate for day, rate in rates.items() if rate is not None}
        name, unit = (f"{self.title}, year on year", "%") if drawn else (self.title, self.unit)
        drawn = drawn or {day: self.values[day] for day in self._span}
        days = list(drawn)
        extremes = [min(days, key=drawn.__getitem__), max(days, key=drawn.__getitem__)]
        kept = sorted({*days[:: len(days) // MOST_POINTS + 1], *extremes, days[-1]})
        return Line(name=name, unit=unit, dates=kept, values=[drawn[day] for day in kept])

    def _changes(self) -> list[str]:
        if self.window:
            bases = [self.first]
        else:
            previous = self._on_or_before(self.last - timedelta(days=1))
            year_ago = self._year_before(self.last) if not self._has_growth else None
            bases = list(dict.fromkeys(filter(None, [previous, year_ago])))
        return [self._change_since(base) for base in bases if base < self.last]

    def _change_since(self, base: date) -> str:
        before, after = self.values[base], self.values[self.last]
        span = f"{self.frequency.label(base)} to {self.frequency.label(self.last)}"
        unit = "pp" if self.unit == "%" else self.unit
        change = str(self._subject.fact("change", round(after - before, 8), unit, period=span))
        if self._has_growth and before > 0 and after >= 0:
            growth = percent_change(before, after)
            change += f" ({self._subject.fact('percent change', growth, '%', period=span)})"
        return f"Change: {change}, from {self._level(base, 'earlier level')}"

    def _yearly(self) -> list[str]:
        name = self.series.yearly_change or "change"
        days = [self.last, self.first] if self.window and self.series.yearly_change else [self.last]
        rates = [
            f"{self._fact(f'year-on-year {name}', rate, '%', day)} {self.frequency.when(day)}"
            for day in dict.fromkeys(days)
            if (rate := self._year_on_year(day)) is not None
        ]
        if self.series.yearly_change and self._year_on_year(self.last) is None:
            rates.insert(0, f"none {self.frequency.when(self.last)} (no value a year earlier)")
        return [f"Year-on-year {name}: {', against '.join(rates)}"] if rates else []

    def _range(self) -> list[str]:
        days = [day for day in self._span if self.window and day >= self.window.start]
        if len(days) < 3:
            return []
        low, high = min(days, key=self.values.__getitem__), max(days, key=self.values.__getitem__)
        return [f"Low: {self._level(low, 'low')}. High: {self._level(high, 'high')}"]

    def _caveats(self) -> list[str]:
        label, caveats = self.frequency.label, []
        if not self.series.units:
            caveats.append("Its name and units are unknown here: set FRED\\_API\\_KEY to get them.")
        elif not self.unit and self.series.units != "Number":
            caveats.append(f"In FRED's units: {plain(self.series.units)}.")
        if self.window and self.first > self.window.start:
            caveats.append(f"The data begins {self.frequency.when(self.first)}.")
        if self.window and self.frequency.superseded(self.last) <= self.window.end:
            caveats.append(f"There is no value after {label(self.last)} in this period.")
        return caveats

    @property
    def _has_growth(self) -> bool:
        """A percentage of a rate misleads, and a series with unknown units may be a rate."""
        return bool(self.series.units) and self.unit not in ("%", "pp")

    def _year_on_year(self, day: date) -> float | None:
        base = self._year_before(day)
        if not self._has_growth or not base or self.values[base] <= 0 or self.values[day] < 0:
            return None
        return percent_change(self.values[base], self.values[day])

    def _year_before(self, day: date) -> date | None:
        """By date: counting twelve rows back goes wrong wherever a month is missing."""
        wanted = add_months(day, -12)
        found = self._on_or_before(wanted)
        return found if found and self.frequency.superseded(found) > wanted else None

    def _on_or_before(self, day: date) -> date | None:
        index = bisect_right(self.dates, day)
        return self.dates[index - 1] if index else None

    def _level(self, day: date, measure: str = "level") -> str:
        return f"{self._fact(measure, self.values[day], self.unit, day)} {self.frequency.when(day)}"

    def _fact(self, measure: str, value: float, unit: str, day: date) -> Fact:
        period = self.frequency.label(day) if self.frequency.months else None
        return self._subject.fact(measure, value, unit, as_of=day, period=period)

    def _not_covered(self, earlier: date | None) -> NotFoundError:
        if not self.dates or not self.window:
            return NotFoundError(f"FRED has no values for {self.series.id}.")
        nearest = "The last before that is" if earlier else "The first is"
        return NotFoundError(
            f"FRED has no value of {self.title} ({self.series.id}) for {self.window.label}. "
            f"{nearest} for {self.frequency.label(earlier or self.dates[0])}."
        )


def _frequency_of(dates: list[date]) -> Frequency:
    gap = min(((after - before).days for before, after in pairwise(dates[-12:])), default=1)
    least_gaps = {"A": 365, "Q": 89, "M": 28, "W": 5, "D": 0}
    return next(FREQUENCIES[letter] for letter, least in least_gaps.items() if gap >= least)
