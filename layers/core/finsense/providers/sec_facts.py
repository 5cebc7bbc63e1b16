"""From EDGAR's company facts to one figure for each measure and period.

A fact's period is its `start` and `end`. Its `fy` and `fp` describe the filing, which also holds
last year's figures and the year to date, so they are never read.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any, NamedTuple

from finsense.providers.sec_concepts import CONCEPTS, Measure

ANNUAL_FORMS = {"10-K", "10-KT", "20-F", "40-F"}
STATEMENT_FORMS = ANNUAL_FORMS | {"10-Q", "8-K", "6-K"}  # not proxy statements, which round
YEAR_DAYS = range(350, 381)
QUARTER_DAYS = range(75, 121)  # some retailers have a 16-week quarter
SMALLEST_SPLIT = 1.4


class Figure(NamedTuple):
    value: float
    accession: str
    first_reported: float | None = None
    """Set when a later filing changed it."""
    derived: bool = False
    """One year-to-date total less the one before it, where no filing gives the quarter."""
    before_split: bool = False


@dataclass(frozen=True)
class Statement:
    start: date
    end: date
    figures: dict[Measure, Figure]


@dataclass(frozen=True)
class Reported:
    """Newest first."""

    currency: str
    years: list[Statement]
    quarters: list[Statement]


class _Span(NamedTuple):
    start: date | None
    """None for a balance."""
    end: date

    def lasts(self, days: range) -> bool:
        return self.start is not None and (self.end - self.start).days in days


class _Fact(NamedTuple):
    span: _Span
    filed: str
    rank: int
    """Its concept's place in CONCEPTS."""
    value: float
    accession: str
    form: str
    currency: str


type History = list[_Fact]
"""What successive filings said of one period, oldest first."""


def reported_in(taxonomies: dict[str, Any]) -> Reported:
    concepts = taxonomies.get("us-gaap", {}), taxonomies.get("ifrs-full", {})
    facts = {measure: list(_facts(concepts, names)) for measure, names in CONCEPTS.items()}
    everything = [fact for found in facts.values() for fact in found]
    currency = _reporting_currency(everything)
    histories = {m: _histories([f for f in facts[m] if f.currency == currency]) for m in facts}
    figures = {m: {span: _latest(h) for span, h in histories[m].items()} for m in histories}
    for measure in histories.keys() - {"eps"}:  # share counts differ, so these do not subtract
        figures[measure] = dict(_derived_quarters(histories[measure])) | figures[measure]
    last_before_split = _last_filing_before_split(histories["eps"], figures["net_income"])
    for span, history in histories["eps"].items():
        if history[-1].filed <= last_before_split:
            figures["eps"][span] = figures["eps"][span]._replace(before_split=True)

    # Some quarterly reports give the trailing twelve months, which is not a fiscal year.
    years = {f.span for f in everything if f.form in ANNUAL_FORMS and f.span.lasts(YEAR_DAYS)}
    quarters = {span for found in figures.values() for span in found if span.lasts(QUARTER_DAYS)}
    return Reported(currency, _statements(years, figures), _statements(quarters, figures))


def _facts(taxonomies: tuple[dict[str, Any], ...], names: tuple[str, ...]) -> Iterator[_Fact]:
    for rank, name in enumerate(names):
        units = [
            unit for known in taxonomies if name in known for unit in known[name]["units"].items()
        ]
        for unit, rows in units:
            for row in rows:
                if (form := row["form"].removesuffix("/A")) in STATEMENT_FORMS:
                    start = date.fromisoformat(row["start"]) if "start" in row else None
                    span = _Span(start, date.fromisoformat(row["end"]))
                    currency = unit.removesuffix("/shares")
                    yield _Fact(span, row["filed"], rank, row["val"], row["accn"], form, currency)


def _reporting_currency(facts: list[_Fact]) -> str:
    """The commonest of late: a foreign filer may add its last year in dollars, for convenience."""
    newest = sorted(facts, key=lambda fact: fact.filed)[-100:]
    return Counter(fact.currency for fact in newest).most_common(1)[0][0] if facts else ""


def _histories(facts: list[_Fact]) -> dict[_Span, History]:
    """Companies change concepts over the years, so each period takes whichever reported it."""
    best: dict[tuple[_Span, str], _Fact] = {}
    narrower = set()  # seen beside a better concept with another value: a part, not a synonym
    for fact in sorted(facts, key=lambda fact: (fact.filed, fact.rank)):
        if best.setdefault((fact.span, fact.accession), fact).value != fact.value:
            narrower.add(fact.rank)
    by_span = defaultdict(list)
    for fact in best.values():
        by_span[fact.span].append(fact)
    return {span: _comparable(history, narrower) for span, history in by_span.items()}


def _comparable(history: History, narrower: set[int]) -> History:
    best = min(fact.rank for fact in history)
    return [fact for fact in history if fact.rank == best or fact.rank not in narrower]


def _restated(history: History) -> bool:
    return history[0].value != history[-1].value


def _latest(history: History) -> Figure:
    first = history[0].value if _restated(history) else None
    return Figure(history[-1].value, history[-1].accession, first)


def _derived_quarters(histories: dict[_Span, History]) -> Iterator[tuple[_Span, Figure]]:
    totals = sorted(span for span in histories if span.start)
    for shorter, longer in pairwise(totals):
        quarter = _Span(shorter.end + timedelta(days=1), longer.end)
        if shorter.start == longer.start and quarter.lasts(QUARTER_DAYS):
            part, whole = _consistent(histories[shorter], histories[longer])
            yield quarter, Figure(whole.value - part.value, whole.accession, derived=True)


def _consistent(part: History, whole: History) -> tuple[_Fact, _Fact]:
    """A restated year less nine months that were never restated is no quarter at all."""
    for changed, other in ((part, whole), (whole, part)):
        changed_on = next(fact.filed for fact in changed if fact.value == changed[-1].value)
        if _restated(changed) and not _restated(other) and other[-1].filed < changed_on:
            return part[0], whole[0]
    return part[-1], whole[-1]


def _last_filing_before_split(eps: dict[_Span, History], income: dict[_Span, Figure]) -> str:
    """A split shows as earnings per share restated by a multiple, with the earnings unchanged."""
    dates = [
        old.filed
        for span, history in eps.items()
        if span in income and income[span].first_reported is None
        for old, new in pairwise(history)
        if old.value * new.value > 0
        and max(old.value / new.value, new.value / old.value) >= SMALLEST_SPLIT
    ]
    return max(dates, default="")


def _statements(spans: set[_Span], figures: dict[Measure, dict[_Span, Figure]]) -> list[Statement]:
    by_end: dict[date, Statement] = {}
    for span in sorted(spans):
        if span.start and (span in figures["revenue"] or span in figures["net_income"]):
            balance = _Span(None, span.end)
            found = {
                m: f for m, known in figures.items() if (f := known.get(span, known.get(balance)))
            }
            if span.end not in by_end or len(found) > len(by_end[span.end].figures):
                by_end[span.end] = Statement(span.start, span.end, found)
    return [by_end[end] for end in sorted(by_end, reverse=True)]
