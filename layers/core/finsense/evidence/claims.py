"""Judges one typed figure against the evidence."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from finsense.evidence import direction, measures
from finsense.evidence.amounts import Amount, same_unit
from finsense.evidence.context import Setting
from finsense.evidence.facts import Fact
from finsense.evidence.headings import YEAR, heading
from finsense.evidence.numerals import Numeral
from finsense.evidence.support import Evidence

NOT_FOUND = "Not found in the sources"
OTHER_UNIT = "The source gives this in another unit"
OTHER_SCALE = "The source gives this in another scale"
OTHER_OWNER = "This figure belongs to something else"
OTHER_DIRECTION = "The source has this in the other direction"
OTHER_YEAR = "The source gives this for another year"
BY_CHANCE = "Only its digits match a source"
_COINCIDENCE = 0.1
"""Past this chance that any number would match some fact, a match alone is no support."""


@dataclass(frozen=True, slots=True)
class Claim:
    numeral: Numeral
    hedge: str
    setting: Setting
    recent: str
    """The headings and sentences that lead up to this one."""
    cited: Set[str]
    """The measures of the facts that the answer has used so far."""


def judged(claim: Claim, evidence: Evidence) -> Amount | str:
    """The amount that best supports a claim, or why none does."""
    numeral, setting = claim.numeral, claim.setting
    near = evidence.near(numeral, claim.hedge)
    if not near:
        return NOT_FOUND
    is_round = numeral.step == 1 and numeral.unit != "x"
    may_be_chance = is_round and evidence.chance_of_match(numeral, claim.hedge) > _COINCIDENCE
    faults: list[Callable[[Amount], str | None]] = [
        lambda a: None if same_unit(numeral, a) else OTHER_UNIT,
        lambda a: None if _same_scale(claim, a) else OTHER_SCALE,
        lambda a: OTHER_OWNER if evidence.subjects.misplaced(a.fact, setting.owners) else None,
        lambda a: BY_CHANCE if may_be_chance and not _is_meant(claim, a.fact, evidence) else None,
        lambda a: None if _same_direction(claim, a) else OTHER_DIRECTION,
        lambda a: mislabelled(a.fact, setting, evidence) if a.fact else _other_column(setting, a),
    ]
    for fault in faults:
        passed = [amount for amount in near if not fault(amount)]
        if not passed:
            return f"{fault(near[0])}: {near[0].label}"
        near = passed
    facts = [amount for amount in near if amount.fact]
    return max(facts, key=lambda amount: _likelihood(claim, amount)) if facts else near[0]


def mislabelled(fact: Fact, setting: Setting, evidence: Evidence) -> str | None:
    """Why a fact is not the measure, or of the year, that its figure is said to be."""
    if measures.is_another(fact, setting.measures):
        return OTHER_OWNER
    return OTHER_YEAR if evidence.periods.misdated(fact, setting.year) else None


def _is_meant(claim: Claim, fact: Fact | None, evidence: Evidence) -> bool:
    """Among a hundred facts, some one rounds to almost any whole percentage."""
    if not fact or abs(fact.value) == claim.numeral.size:
        return True
    setting = claim.setting
    own = measures.of(fact.measure)
    # A price that "fell 26%" has a return for its fact.
    if setting.measures - {"price"} and not setting.said:
        if own:
            return bool(own & setting.measures) or measures.is_spoken_of(fact, setting.words)
        return fact.measure in claim.cited
    if fact.measure in claim.cited or (claim.numeral.sign and direction.is_move(fact.measure)):
        return True
    if measures.is_spoken_of(fact, f"{claim.recent} {setting.words}"):
        return True
    return not setting.is_described and (
        fact.subject in setting.owners or evidence.subjects.is_named(fact.subject, setting.words)
    )


def _same_scale(claim: Claim, amount: Amount) -> bool:
    """A cell of 124,511,744 under "Rupees in thousand" is not Rs 124.5 million."""
    numeral = claim.numeral
    if not amount.declared_scale or numeral.size * numeral.scale > amount.size * 10:
        return True
    is_announced = amount.declared_scale in heading(f"{claim.recent} {claim.setting.words}").scales
    return numeral.scale == 1 and (is_announced or not numeral.unit)


def _same_direction(claim: Claim, amount: Amount) -> bool:
    numeral, setting = claim.numeral, claim.setting
    said = numeral.sign or setting.said
    if amount.either_sign or not numeral.size:
        return True
    if amount.negative:
        return said < 0 if said else numeral.bracketed or setting.outgoing
    # A drawdown or a cost may be held as a positive size.
    if amount.fact and direction.is_outgoing(amount.fact.measure):
        return True
    return amount.trend < 0 if numeral.sign < 0 else said * amount.trend >= 0


def _other_column(setting: Setting, cell: Amount) -> str | None:
    year = setting.year or setting.only_year
    return OTHER_YEAR if cell.year and year != cell.year and year in cell.table_years else None


def _likelihood(claim: Claim, amount: Amount) -> tuple[bool, bool, int, float, int]:
    """Of facts that all fit, the one that the sentence describes, then the nearest and newest."""
    assert amount.fact
    numeral, setting = claim.numeral, claim.setting
    return (
        amount.fact.subject in setting.owners,
        setting.year in YEAR.findall(amount.label),
        len(measures.stems(setting.words) & measures.stems(amount.label)),
        -abs(amount.size - numeral.size * numeral.scale),
        amount.fact.as_of.toordinal(),
    )
