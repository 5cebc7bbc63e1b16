"""Every number in the evidence, from facts, passages and the user's words, in one shape."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, replace

from finsense.evidence import direction, words
from finsense.evidence.facts import Fact, Passage, Source
from finsense.evidence.formatting import is_currency, measure_name
from finsense.evidence.headings import YEAR, Heading, cells, declared_scale, heading
from finsense.evidence.numerals import Numeral, numerals

USER = Source(name="Your own words")
_EXCERPT = 60
WHOLE = frozenset({1.0})
"""The scales of a number that means what it says."""
_PER_SHARE = re.compile(r"(?i)per (?:\w+ ){0,2}share|\beps\b|فی (?:حصص|شیئر)")
_NOT_MONEY = re.compile(
    r"(?i)\b(?:number|no\.|shares|units|options|employees|headcount|price|ratio|rate|days|per"
    r"|basic|diluted|average|outstanding)\b"
)


@dataclass(frozen=True, slots=True)
class Amount:
    size: float
    label: str
    source: Source
    unit: str = ""
    currencies: frozenset[str] = frozenset()
    """The currencies that it may be in. With no unit either, it may be in any."""
    scales: frozenset[float] = WHOLE
    """What `size` may have to be multiplied by: a table "in millions" also holds prices."""
    declared_scale: float | None = None
    """The one of those that a heading leaves no doubt of: "in millions" over a row of sales."""
    negative: bool = False
    trend: int = 0
    """The direction that the source gives it: -1 for "fell 5%" and for -5%."""
    either_sign: bool = False
    maybe_percent: bool = False
    fact: Fact | None = None
    year: str | None = None
    """The year at the head of its column."""
    table_years: frozenset[str] = frozenset()


def same_unit(numeral: Numeral, amount: Amount) -> bool:
    if numeral.unit in words.PERCENT_OF:
        return amount.unit in words.PERCENT_OF or amount.maybe_percent
    if amount.unit in words.PERCENT_OF:
        return numeral.unit == "points" and amount.unit == "pp"
    if not numeral.unit or numeral.unit == amount.unit:
        return True
    unstated = not amount.unit and not amount.fact
    if numeral.currencies:
        return numeral.unit in amount.currencies or (unstated and not amount.currencies)
    return not amount.unit or (numeral.unit == "shares" and not amount.currencies)


def label_of(fact: Fact) -> str:
    period = f", {fact.period}" if fact.period else ""
    return f"{fact.subject} {measure_name(fact.measure)}{period}"


def source_of(fact: Fact) -> Source:
    return Source(name=fact.source, url=fact.url, as_of=fact.as_of)


def of_fact(fact: Fact) -> Amount:
    money = fact.unit.partition("/")[0]
    return Amount(
        size=abs(fact.value),
        label=label_of(fact),
        source=source_of(fact),
        unit=fact.unit,
        currencies=frozenset({money} if is_currency(money) else ()),
        negative=fact.value < 0,
        trend=-1 if fact.value < 0 else 1,
        either_sign=fact.value == 0,
        fact=fact,
    )


def in_passage(passage: Passage) -> Iterator[Amount]:
    text = words.normalised(passage.text)
    lines = [(line, numerals(line)) for line in text.splitlines()]
    announced = heading(text)
    if not announced.scales:
        implied = _implied_scales([numeral for _, found in lines for numeral in found])
        announced = replace(announced, scales=implied)
    years: dict[int, str] = {}
    declared = None
    fenced = all(line.lstrip().startswith("|") for line, _ in lines if " | " in line)
    for line, found in lines:
        declared = declared_scale(line) or declared
        row = cells(line, fenced=fenced)
        years = (_column_years(row, found) or years) if row else {}
        table_years = frozenset(years.values())
        starts = [start for start, _ in row]
        for numeral in found:
            year = years.get(bisect_right(starts, numeral.start) - 1)
            amount = _quoted(numeral, line, passage.source, announced, year, table_years)
            yield _in_row(amount, row[0][1], declared) if row and numeral.scale == 1 else amount


def _in_row(cell: Amount, label: str, declared: float | None) -> Amount:
    """A table's scale is for its sums of money, and never for an amount per share."""
    if _PER_SHARE.search(label) and not re.search(r"(?i)shares|income|profit|used", label):
        return replace(cell, scales=WHOLE)
    is_sum = cell.size >= 1000 and not _NOT_MONEY.search(label)
    return replace(cell, declared_scale=declared) if is_sum and declared in cell.scales else cell


def _implied_scales(found: list[Numeral]) -> frozenset[float]:
    """A table with no heading is in thousands if the text calls its 24,193 "$24.2 million"."""
    spelt = {round(n.size * n.scale, -5) for n in found if n.scale > 1 and n.size >= 1 > n.step}
    printed = [n.size for n in found if n.scale == 1 and n.size >= 1000]
    return frozenset(
        scale for scale in (1e3, 1e6) if spelt & {_as_spelt(size * scale) for size in printed}
    )


def _as_spelt(worth: float) -> float:
    """To one decimal of a million or of a billion."""
    return round(worth, -8 if worth >= 1e9 else -5)


def _column_years(row: list[tuple[int, str]], found: list[Numeral]) -> dict[int, str]:
    """The year over each column, if this row is a header that gives one to each."""
    named = [YEAR.findall(cell) for _, cell in row]
    years = {column: year[0] for column, year in enumerate(named) if column and len(year) == 1}
    return years if len(years) > 1 and len(found) < len(years) else {}


def _quoted(
    numeral: Numeral,
    line: str,
    source: Source,
    announced: Heading,
    year: str | None,
    table_years: frozenset[str],
) -> Amount:
    # A report's PDF has no column marks, so bare digits in parentheses are taken as negative.
    negative = numeral.sign < 0 or (numeral.bracketed and numeral.is_bare and source is not USER)
    scales = frozenset({numeral.scale})
    if numeral.scale == 1 and numeral.unit not in words.PERCENT_OF:
        scales |= announced.scales
    excerpt = line[max(0, numeral.start - _EXCERPT) : numeral.end + _EXCERPT // 2]
    return Amount(
        size=numeral.size,
        label="“" + re.sub(r"[|\s]+", " ", excerpt).strip() + "”",
        source=source,
        unit=numeral.unit,
        currencies=numeral.currencies if numeral.unit else announced.currencies,
        scales=scales,
        negative=negative,
        trend=-1 if negative else numeral.sign or direction.said(line, numeral.start, numeral.end),
        either_sign=(numeral.bracketed and not negative) or numeral.size == 0,
        maybe_percent=numeral.is_bare and announced.percent,
        year=year,
        table_years=table_years,
    )
