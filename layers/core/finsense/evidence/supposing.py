"""A percentage that a sentence supposes is no claim: "A 10% fall would cost {{0.1 * a1}}"."""

import math
from dataclasses import replace

from finsense.evidence.amounts import Amount
from finsense.evidence.facts import Source
from finsense.evidence.formulas import Calculation, calculated
from finsense.evidence.hypothetical import is_supposed
from finsense.evidence.numerals import Numeral
from finsense.evidence.support import Evidence
from finsense.evidence.units import FormulaError

_SUPPOSED = Source(name="Supposed in this answer")


def suppositions(text: str, typed: list[Numeral]) -> dict[Numeral, Amount]:
    return {
        numeral: Amount(numeral.size, _SUPPOSED.name, _SUPPOSED, "%", either_sign=True)
        for numeral in typed
        if numeral.unit == "%" and is_supposed(text, numeral.start, numeral.end)
    }


def granted(calculation: Calculation, supposed: list[Amount], evidence: Evidence) -> Calculation:
    """The calculation, resting on the suppositions too if that leaves it in no doubt."""
    if not (calculation.written and supposed):
        return calculation
    try:
        again = calculated(calculation.written, evidence.with_amounts(supposed))
    except FormulaError:
        return calculation
    is_as_shown = math.isclose(again.quantity.value, calculation.quantity.value)
    if again.doubt or not is_as_shown or not calculation.basis:
        return calculation
    return replace(calculation, basis=again.basis, doubt="")
