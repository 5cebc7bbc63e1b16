"""The parts of a formula, each with the evidence that it rests on.

Arithmetic must not launder an invented number, so a term that rests on nothing may only be a
plain constant, in a place where a plain constant makes sense.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from finsense.evidence import amounts, units
from finsense.evidence.amounts import WHOLE, Amount, same_unit
from finsense.evidence.constants import COUNTS, POWERS_OF_TEN, is_plain
from finsense.evidence.facts import Fact
from finsense.evidence.numerals import Numeral
from finsense.evidence.support import Evidence
from finsense.evidence.units import Quantity
from finsense.evidence.words import PERCENT_OF

_OPERATIONS: dict[str, Callable[[Quantity, Quantity], Quantity]] = {
    "+": lambda left, right: units.add(left, right, 1),
    "-": lambda left, right: units.add(left, right, -1),
    "*": units.multiply,
    "/": units.divide,
    "^": units.power,
}


@dataclass(frozen=True, slots=True)
class Term:
    quantity: Quantity
    basis: tuple[Amount, ...] = ()
    scales: frozenset[float] = WHOLE
    """What the value may be in, if it was copied from a table "in millions"."""
    doubt: str = ""
    unit_unstated: bool = False
    """Copied from a table, where only the first row carries the currency's sign."""
    multiplier: float | None = None
    """The unsupported count that it was just multiplied by: a1 * 37 / 100 is 37% in disguise."""
    unsigned: Amount | None = None
    """A negative cell used without its sign, as costs often are."""
    signed: bool = False
    """Whether a negative cell is used with its sign. A formula must do one or the other."""
    is_count: bool = False
    """Typed as a plain constant, whether or not the evidence happens to hold it too."""


def of_fact(fact: Fact) -> Term:
    return Term(Quantity.of(fact.value, fact.unit), (amounts.of_fact(fact),))


def of_numeral(numeral: Numeral, evidence: Evidence, *, negated: bool, beside_ids: bool) -> Term:
    """A typed number, with the unit and scale that the evidence gives it."""
    value = numeral.size * numeral.scale
    is_count = numeral.is_bare and numeral.step == 1 and value in COUNTS
    printed = evidence.printed(numeral.size) if numeral.scale == 1 else []
    # Rounding a count to find it in the evidence would find almost any count.
    near = [a for a in evidence.near(numeral, "exactly") if not is_count or a.size == value]
    # A formula that names facts would have named this one: the 1.09 of a1 * 1.09 is no beta.
    if beside_ids and numeral.is_bare and len(numeral.digits.replace(".", "").strip("0")) < 4:
        near = [a for a in near if not a.fact or (a.unit == "shares" and a.size == value)]
    found = [
        amount
        for amount in printed or near
        if not numeral.unit or same_unit(numeral, amount)
        if not negated or amount.trend < 0 or amount.either_sign
    ]
    if not found:
        basis = () if is_count else _as_percentage(numeral, evidence)
        typed = Quantity(value, units.RATIO) if basis else Quantity.of(value, numeral.unit)
        return Term(typed, basis, is_count=is_count)
    found.sort(key=lambda amount: amount.negative != negated)
    stated = {amount.unit for amount in found}
    unit = numeral.unit or (stated.pop() if len(stated) == 1 else "")
    scales = frozenset().union(*(amount.scales for amount in found)) if printed else WHOLE
    cell = found[0]
    term = Term(
        Quantity.of(value, unit), (cell,), scales, unit_unstated=not unit, is_count=is_count
    )
    if not cell.negative or cell.fact:
        return term
    return replace(term, signed=True) if negated else replace(term, unsigned=cell)


def _as_percentage(numeral: Numeral, evidence: Evidence) -> tuple[Amount, ...]:
    """0.15, 1.15 and 0.85 all come from a 15% in the evidence."""
    if not numeral.is_bare or numeral.size >= 2:
        return ()
    for share in (numeral.size, abs(numeral.size - 1)):
        percent = Numeral(0, 0, f"{share * 100:.6f}", share * 100, unit="%")
        if found := [a for a in evidence.near(percent) if a.unit in PERCENT_OF]:
            return (found[0],)
    return ()


def combined(left: Term, operator: str, right: Term) -> Term:
    counts = [t.quantity.value for t in (left, right) if operator == "*" and not t.basis]
    left, right = _as_constant(left, operator, right), _as_constant(right, operator, left, True)
    if operator == "/" and right.unit_unstated and not any(a.fact for a in left.basis):
        right = replace(right, quantity=replace(right.quantity, money=left.quantity.money))
    quantity = _OPERATIONS[operator](left.quantity, right.quantity)
    if not (left.basis or right.basis):
        # Judged as a whole where it meets evidence, so that 1 + 37 / 100 is no plainer than 1.37.
        return Term(replace(quantity, kind="") if quantity.is_number else quantity)
    if operator == "/" and not right.basis and left.quantity.is_number:
        # An average of plain numbers is no ratio, and a % after it must not multiply it by 100.
        quantity = replace(quantity, kind=left.quantity.kind)
    doubt = left.doubt or right.doubt
    for term, other, second in ((left, right, False), (right, left, True)):
        if not term.basis and not is_plain(term.quantity, operator, other.quantity, second):
            doubt = doubt or unsupported(term.quantity)
    if left.multiplier and operator == "/" and right.quantity == Quantity(100):
        doubt = doubt or unsupported(Quantity(left.multiplier))
    multiplier = next((count for count in counts if count not in POWERS_OF_TEN), None)
    # In -16 - 5, subtracting is what gives the cell (5) its sign.
    unsigned = left.unsigned or (None if operator == "-" and left.signed else right.unsigned)
    signed = left.signed or right.signed
    if unsigned and (signed or (operator in "+-" and _lost_its_sign(left, right))):
        doubt = doubt or f"The source has this as a negative: {unsigned.label}"
    unstated = all(term.unit_unstated for term in (left, right) if term.basis)
    scales = _scales(left, operator, right)
    if not scales:
        doubt = doubt or "These numbers are in different scales in their sources"
    return Term(
        quantity,
        left.basis + right.basis,
        scales or WHOLE,
        doubt,
        unstated,
        multiplier,
        unsigned,
        signed,
    )


def _lost_its_sign(left: Term, right: Term) -> bool:
    """A loss of (9,819) less a profit of 6,639 is not 9,819 - 6,639. Two costs may be added."""
    return bool(left.unsigned and right.basis and not right.unsigned)


def as_percent(term: Term) -> Term:
    """Cells of a table headed % are in percent already."""
    if not term.quantity.kind and term.basis and all(a.maybe_percent for a in term.basis):
        return replace(term, quantity=Quantity(term.quantity.value, "%"), scales=WHOLE)
    return replace(term, quantity=units.as_percent(term.quantity), scales=WHOLE)


def unsupported(constant: Quantity) -> str:
    return f"{constant.value:,.12g} was not found in the sources"


def _as_constant(term: Term, operator: str, other: Term, second: bool = False) -> Term:
    """The 3 of an average is a count, even if some table happens to hold a 3."""
    if not term.is_count:
        return term
    bare = Quantity(term.quantity.value)
    if other.basis:
        beside = other.quantity
        is_sum = term.quantity.money and (beside.is_percent or len(beside.money) > 1)
        is_cell = (operator in "+-" and beside.kind != units.RATIO and not beside.is_percent) or (
            other.is_count and not second
        )
        is_cell |= operator == "/" and second and _divides_by_cell(other, term)
        if is_sum or is_cell or not is_plain(bare, operator, beside, second):
            return term
    return Term(bare, is_count=True)


def _divides_by_cell(top: Term, bottom: Term) -> bool:
    """(17 - 8) / 8 divides by a cell of the table, and (30 + 35 + 34) / 3 by a count."""
    size, total = bottom.quantity.value, sum(amount.size for amount in top.basis)
    is_average = size == len(top.basis) and math.isclose(abs(top.quantity.value), total)
    from_table = not top.quantity.is_percent and not any(amount.fact for amount in top.basis)
    return bool(bottom.basis) and from_table and not is_average and size not in POWERS_OF_TEN


def _scales(left: Term, operator: str, right: Term) -> frozenset[float]:
    if operator in "+-":
        return (left.scales & right.scales) if left.basis and right.basis else _either(left, right)
    if operator == "*":
        for term, factor in ((left, right), (right, left)):
            if not factor.basis and factor.quantity.value in term.scales - WHOLE:
                return WHOLE
        return frozenset(a * b for a in left.scales for b in right.scales if 1 in (a, b))
    if operator == "/" and right.basis:
        return frozenset(a / b for a in left.scales for b in right.scales if b in (1, a))
    return left.scales


def _either(left: Term, right: Term) -> frozenset[float]:
    return left.scales if left.basis else right.scales
