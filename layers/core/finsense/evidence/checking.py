"""Gives a verdict on each figure of an answer, a sentence or table row at a time."""

import re
from dataclasses import dataclass, replace

from finsense.evidence import claims, direction, showing, supposing
from finsense.evidence.amounts import Amount
from finsense.evidence.context import Context, Setting
from finsense.evidence.facts import Fact, Source
from finsense.evidence.formulas import Calculation
from finsense.evidence.headings import heading
from finsense.evidence.numerals import Numeral, numerals
from finsense.evidence.showing import Shown
from finsense.evidence.support import Evidence

_CONTEST = re.compile(
    r"\b(?:(?P<won>beat|outperformed|outpaced)|trail(?:ed|s)|lag(?:ged|s)|underperformed) "
    r"(?P<rival>[^,;]{1,40}) by[ *_]+\Z"
)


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
    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._context = Context(evidence.subjects)
        self._cited: set[str] = set()

    def check(self, text: str, placed: list[Placed]) -> list[Verdict]:
        """`text` is normalised, with the values of its references blotted out."""
        typed = self._typed_in(text)
        supposed = supposing.suppositions(text, typed) if placed else {}
        placed = [self._granting(each, list(supposed.values())) for each in placed]
        used = [a for p in placed if p.shown.calculation for a in p.shown.calculation.basis]
        figures: list[Placed | Numeral] = [*placed, *typed]
        figures.sort(key=lambda figure: figure.start)
        spans = [(figure.start, figure.end) for figure in figures]
        settings = self._context.settings(text, spans) if figures else ()
        verdicts = [
            self._reference(figure, text, setting)
            if isinstance(figure, Placed)
            else self._typed(figure, text, setting)
            for figure, setting in zip(figures, settings, strict=True)
            if setting and (isinstance(figure, Placed) or supposed.get(figure) not in used)
        ]
        self._context.add(text)
        return verdicts

    def _granting(self, placed: Placed, supposed: list[Amount]) -> Placed:
        if not placed.shown.calculation:
            return placed
        calculation = supposing.granted(placed.shown.calculation, supposed, self._evidence)
        return replace(placed, shown=replace(placed.shown, calculation=calculation))

    def _typed_in(self, text: str) -> list[Numeral]:
        """Not the digits of a name, such as "Vanguard 500 Index Fund"."""
        typed = numerals(text)
        names = self._evidence.subjects.mentions(text) if typed else []
        return [n for n in typed if not any(name.start <= n.start < name.end for name in names)]

    def _reference(self, placed: Placed, text: str, setting: Setting) -> Verdict:
        calculation, doubt = placed.shown.calculation, placed.shown.doubt
        if not calculation:
            return Verdict(placed.start, placed.end, False, doubt)
        doubt = calculation.doubt or doubt or showing.changed_by(calculation, text, placed.end)
        if not doubt and (reason := self._misuse(placed, calculation, text, setting)):
            doubt = f"{reason}: {calculation.basis[0].label}"
        if doubt:
            return Verdict(placed.start, placed.end, False, doubt, calculation.formula)
        self._cited.update(fact.measure for fact in calculation.facts)
        label = "Calculated" if calculation.formula else calculation.basis[0].label
        sources = _sources(calculation.basis)
        return Verdict(placed.start, placed.end, True, label, calculation.formula, sources)

    def _misuse(
        self, placed: Placed, calculation: Calculation, text: str, setting: Setting
    ) -> str | None:
        """Why a true value is not what the sentence says that it is."""
        facts, subjects = calculation.facts, self._evidence.subjects
        if facts and all(subjects.misplaced(fact, setting.owners) for fact in facts):
            return claims.OTHER_OWNER
        is_reversed = setting.said * calculation.trend < 0 and not _states_its_sign(placed, text)
        if is_reversed or _flips_its_sign(placed, calculation, setting):
            return claims.OTHER_DIRECTION
        if self._names_wrong_winner(facts, text[: placed.start]):
            return claims.OTHER_DIRECTION
        if not calculation.formula:
            return claims.mislabelled(facts[0], setting, self._evidence)
        return None

    def _names_wrong_winner(self, facts: list[Fact], before: str) -> bool:
        """ "Microsoft beat Apple by 18 pp" has the right gap, and the wrong winner."""
        contest = _CONTEST.search(before[-80:])
        if not contest or len(facts) != 2 or facts[0].measure != facts[1].measure:
            return False
        rivals = self._evidence.subjects.named_in(contest["rival"])
        loser, winner = (fact.subject for fact in sorted(facts, key=lambda fact: fact.value))
        is_ranked = direction.is_change(facts[0].measure) and loser != winner
        return is_ranked and rivals == {winner if contest["won"] else loser}

    def _typed(self, typed: Numeral, text: str, setting: Setting) -> Verdict:
        hedge, reasons = direction.hedge(text, typed.start), []
        for numeral in _readings(typed, setting.headers, self._context.corner):
            claim = claims.Claim(numeral, hedge, setting, self._context.recent, self._cited)
            found = claims.judged(claim, self._evidence)
            if isinstance(found, Amount):
                self._cited.update([found.fact.measure] if found.fact else [])
                return Verdict(typed.start, typed.end, True, found.label, sources=(found.source,))
            reasons.append(found)
        return Verdict(typed.start, typed.end, False, reasons[0])


def _states_its_sign(placed: Placed, text: str) -> bool:
    """ "Growth of -3%" and "profit -$2m" name a measure, and mislead nobody. "Rose -3%" does."""
    before = text[max(0, placed.start - 24) : placed.start]
    noun = re.search(r"(?i)(?:growth|profit|gains?|increase)(?: of)?[ *_]*\Z", before)
    after = re.match(r"(?i)[ *_]*(?:growth|gain|above)", text[placed.end : placed.end + 12])
    return placed.shown.text.startswith("-") and bool(noun or after)


def _flips_its_sign(placed: Placed, calculation: Calculation, setting: Setting) -> bool:
    """ "Returned {{abs(a1)}}" shows a loss as a gain, unless a word says that it is a loss."""
    if len(calculation.basis) != 1 or not calculation.facts:
        return False
    fact = calculation.facts[0]
    if calculation.quantity.value != -fact.value or direction.is_outgoing(fact.measure):
        return False
    if fact.value >= 0:
        return direction.is_change(fact.measure) and placed.shown.text.startswith("-")
    return bool(setting.measures) and setting.said >= 0 and not setting.outgoing


def _readings(numeral: Numeral, headers: str, corner: str) -> list[Numeral]:
    """What a cell may mean under headers such as "Revenue ($bn)" or "Return %"."""
    if not headers or numeral.scale != 1 or (numeral.unit and not numeral.currencies):
        return [numeral]
    announced = heading(headers)
    if announced.percent and not numeral.unit:
        return [replace(numeral, unit="%")]
    codes = [numeral.unit] if numeral.unit else sorted(announced.currencies) or [""]
    # A scale in the corner is not meant for every row: "Metric ($bn)" may head an EPS too.
    scales = sorted(announced.scales) or [*sorted(heading(corner).scales), 1.0]
    return [
        replace(numeral, scale=scale, unit=code, currencies=frozenset({code} - {""}))
        for scale in scales
        for code in codes
    ]


def _sources(basis: tuple[Amount, ...]) -> tuple[Source, ...]:
    return tuple({(a.source.name, a.source.url, a.source.as_of): a.source for a in basis}.values())
