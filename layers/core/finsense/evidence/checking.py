"""Gives a verdict on each figure of an answer, a sentence or table row at a time."""

import re
from bisect import bisect_right
from collections import deque
from dataclasses import dataclass, replace
from functools import cached_property

from finsense.evidence import claims, direction, showing
from finsense.evidence.amounts import Amount
from finsense.evidence.facts import Source
from finsense.evidence.headings import YEAR, cells, heading
from finsense.evidence.numerals import Numeral, numerals
from finsense.evidence.showing import Shown
from finsense.evidence.subjects import Owners, Subjects, owners_of
from finsense.evidence.support import Evidence

_TITLE = re.compile(r"\s*(?:#|\*\*[^*]+\*\*:?\s*\Z)")
_PRONOUN = re.compile(r"\s*(?:Its?|The (?:company|stock|fund)|Is[kn][aie]|اس کا|اس کی)\b")
_RECENT_SENTENCES = 3
_RANK = re.compile(r"[\s*]*(?:#|No\.?|Rank|Step|نمبر)[\s*]*", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Placed:
    """A reference's value, and where it stands in its sentence."""

    start: int
    end: int
    shown: Shown


@dataclass(frozen=True, slots=True)
class Verdict:
    start: int
    end: int
    verified: bool
    label: str
    formula: str | None = None
    sources: tuple[Source, ...] = ()


class Checker:
    """Remembers what later sentences depend on: a table's header, and a section's subject."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._header: list[str] = []
        self._title = ""
        self._recent: deque[str] = deque(maxlen=_RECENT_SENTENCES)

    @cached_property
    def _subjects(self) -> Subjects:
        return Subjects(self._evidence.facts)

    def check(self, text: str, placed: list[Placed]) -> list[Verdict]:
        """`text` is normalised, with the values of its references blotted out."""
        row = cells(text) if text.lstrip().startswith("|") else []
        typed = numerals(text)
        verdicts = self._verdicts(text, row, placed, typed) if placed or typed else []
        self._header = (self._header or [cell for _, cell in row]) if row else []
        if _TITLE.match(text):
            self._title = text
        elif self._title and self._subjects.named_in(text) - self._subjects.named_in(self._title):
            self._title = ""
        if text.strip():
            self._recent.append(text)
        return verdicts

    def _verdicts(
        self, text: str, row: list[tuple[int, str]], placed: list[Placed], typed: list[Numeral]
    ) -> list[Verdict]:
        mentions = self._subjects.mentions(text)
        named = {position for m in mentions for position in range(m.start, m.end)}
        figures: list[Placed | Numeral] = [*placed, *(n for n in typed if n.start not in named)]
        figures.sort(key=lambda figure: figure.start)
        owners = owners_of(text, [(f.start, f.end) for f in figures], mentions, self._topic(text))
        # With several figures, "in 2019, up from 1,202.9" leaves a year unsaid.
        years = YEAR.findall(text)
        year = years[0] if len(years) == len(figures) == 1 else None
        sentence = claims.words_of(text)
        verdicts = []
        for figure, owner in zip(figures, owners, strict=True):
            headers, words = "", sentence
            outgoing = direction.is_outgoing_at(text, figure.start, figure.end)
            if row:
                column = bisect_right(row, figure.start, key=lambda cell: cell[0]) - 1
                above = self._header[column] if column < len(self._header) else ""
                if _RANK.fullmatch(above):
                    continue
                headers = f"{above} | {row[0][1]}"
                owner = self._cell_owners(row, column, above) or self._topic(text)
                outgoing, words = direction.is_outgoing(headers), claims.words_of(headers)
            said = direction.said(text, figure.start, figure.end)
            if isinstance(figure, Placed):
                verdicts.append(self._reference(figure, text, owner, said))
            else:
                claim = claims.Claim(figure, owner, said, outgoing, words, year)
                verdicts.append(self._typed(claim, direction.hedge(text, figure.start), headers))
        return verdicts

    def _topic(self, text: str) -> Owners:
        """Whom a sentence that names nobody is about. "It" may be any company just named."""
        if _PRONOUN.match(text):
            return Owners().union(*map(self._subjects.named_in, self._recent))
        about = self._subjects.named_in(self._title)
        return about if len(about) == 1 else Owners()

    def _cell_owners(self, row: list[tuple[int, str]], column: int, above: str) -> Owners:
        heads = [cell for _, cell in row[: min(column, 2)]]
        return self._subjects.named_in(" | ".join([above, *heads, row[column][1]]))

    def _reference(self, placed: Placed, text: str, owners: Owners, said: int) -> Verdict:
        calculation, doubt = placed.shown.calculation, placed.shown.doubt
        if not calculation:
            return Verdict(placed.start, placed.end, False, doubt)
        doubt = doubt or showing.changed_by(calculation, text, placed.end)
        facts, basis = calculation.facts, calculation.basis
        if facts and all(self._subjects.misplaced(fact, owners) for fact in facts):
            doubt = doubt or f"This figure belongs to something else: {basis[0].label}"
        if said * calculation.trend < 0 and not _states_its_sign(placed, text):
            doubt = doubt or f"The source has this in the other direction: {basis[0].label}"
        label = doubt or ("Calculated" if calculation.formula else basis[0].label)
        sources = () if doubt else _sources(basis)
        return Verdict(placed.start, placed.end, not doubt, label, calculation.formula, sources)

    def _typed(self, claim: claims.Claim, hedge: str, headers: str) -> Verdict:
        start, end = claim.numeral.start, claim.numeral.end
        reasons = []
        for numeral in _readings(claim.numeral, headers):
            near = self._evidence.near(numeral, hedge)
            found = claims.judged(replace(claim, numeral=numeral), near, self._subjects)
            if isinstance(found, Amount):
                return Verdict(start, end, True, found.label, sources=(found.source,))
            reasons.append(found)
        return Verdict(start, end, False, reasons[0])


def _states_its_sign(placed: Placed, text: str) -> bool:
    """ "Growth of -3%" and "profit -$2m" name a measure, and mislead nobody. "Rose -3%" does."""
    before = text[max(0, placed.start - 24) : placed.start]
    noun = re.search(r"(?i)(?:growth|profit|gains?|increase)(?: of)?[ *_]*\Z", before)
    after = re.match(r"(?i)[ *_]*(?:growth|gain|above)", text[placed.end : placed.end + 12])
    return placed.shown.text.startswith("-") and bool(noun or after)


def _readings(numeral: Numeral, headers: str) -> list[Numeral]:
    """What a cell may mean under headers such as "Revenue ($bn)" or "Return %"."""
    if not headers or numeral.scale != 1 or (numeral.unit and not numeral.currencies):
        return [numeral]
    announced = heading(headers)
    if announced.percent and not numeral.unit:
        return [replace(numeral, unit="%")]
    codes = [numeral.unit] if numeral.unit else sorted(announced.currencies) or [""]
    return [
        replace(numeral, scale=scale, unit=code, currencies=frozenset({code} - {""}))
        for scale in sorted(announced.scales) or [1.0]
        for code in codes
    ]


def _sources(basis: tuple[Amount, ...]) -> tuple[Source, ...]:
    return tuple({(a.source.name, a.source.url, a.source.as_of): a.source for a in basis}.values())
