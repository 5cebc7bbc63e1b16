"""Judges one typed figure against the evidence."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from finsense.evidence import direction
from finsense.evidence.amounts import Amount
from finsense.evidence.numerals import Numeral
from finsense.evidence.subjects import Owners, Subjects
from finsense.evidence.words import PERCENT_OF


@dataclass(frozen=True, slots=True)
class Claim:
    """A typed figure, with what its sentence or its table's headers say of it."""

    numeral: Numeral
    owners: Owners
    said: int
    outgoing: bool
    words: frozenset[str]
    year: str | None


def judged(claim: Claim, near: list[Amount], subjects: Subjects) -> Amount | str:
    """The amount that best supports a claim, or why none does."""
    tests: list[tuple[Callable[[Amount], bool], str]] = [
        (lambda a: same_unit(claim.numeral, a), "The source gives this in another unit"),
        (
            lambda a: not (a.fact and subjects.misplaced(a.fact, claim.owners)),
            "This figure belongs to something else",
        ),
        (lambda a: _same_direction(claim, a), "The source has this in the other direction"),
        (lambda a: _same_year(claim, a), "The source gives this for another year"),
    ]
    if not near:
        return "Not found in the sources"
    for test, reason in tests:
        passed = [amount for amount in near if test(amount)]
        if not passed:
            return f"{reason}: {near[0].label}"
        near = passed
    facts = [amount for amount in near if amount.fact]
    return max(facts, key=lambda amount: _likelihood(claim, amount)) if facts else near[0]


def same_unit(numeral: Numeral, amount: Amount) -> bool:
    if numeral.unit in PERCENT_OF:
        return amount.unit in PERCENT_OF or amount.maybe_percent
    if amount.unit in PERCENT_OF:
        return numeral.unit == "points" and amount.unit == "pp"
    if not numeral.unit or numeral.unit == amount.unit:
        return True
    unstated = not amount.unit and not amount.fact
    if numeral.currencies:
        return numeral.unit in amount.currencies or (unstated and not amount.currencies)
    return not amount.unit or (numeral.unit == "shares" and not amount.currencies)


def _same_direction(claim: Claim, amount: Amount) -> bool:
    numeral = claim.numeral
    if amount.either_sign:
        return True
    if amount.negative:
        said = numeral.sign or claim.said
        return said < 0 if said else numeral.bracketed or claim.outgoing
    # A drawdown or a cost may be held as a positive size.
    if amount.fact and direction.is_outgoing(amount.fact.measure):
        return True
    if numeral.sign < 0:
        return amount.trend < 0
    return (numeral.sign or claim.said) * amount.trend >= 0


def _same_year(claim: Claim, amount: Amount) -> bool:
    return not amount.year or claim.year == amount.year or claim.year not in amount.table_years


def _likelihood(claim: Claim, amount: Amount) -> tuple[bool, int, float, int]:
    """Of facts that all fit, the one that the sentence describes, then the nearest and newest."""
    assert amount.fact
    size = claim.numeral.size * claim.numeral.scale
    return (
        amount.fact.subject in claim.owners,
        len(claim.words & words_of(amount.label)),
        -abs(amount.size - size),
        amount.fact.as_of.toordinal(),
    )


@lru_cache(maxsize=4096)
def words_of(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W_]+", text.lower()))
