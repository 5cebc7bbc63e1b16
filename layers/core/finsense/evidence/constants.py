"""The constants that a formula may use with no evidence: counts, 100, the days in a year."""

import math

from finsense.evidence import units
from finsense.evidence.units import Quantity

POWERS_OF_TEN = {10.0**exponent for exponent in range(13)}
_DIVISORS = {*range(31), 52, 252, 360, 365, *POWERS_OF_TEN}
COUNTS = {*range(101), *_DIVISORS}


def is_plain(constant: Quantity, operator: str, other: Quantity, second: bool) -> bool:
    """`second` says that the constant stands after the operator."""
    size = abs(constant.value)
    if not constant.is_number:
        return size == 0 or (operator in "+-" and size == 100 and constant.kind == "%")
    if operator in "+-":
        return size == 0 or (size in (1, 100) and (other.kind == units.RATIO or other.is_percent))
    if operator == "/" and not second:
        return size in POWERS_OF_TEN or (size == 72 and other.is_percent)
    if constant.value < 0 and operator != "^":
        return size in POWERS_OF_TEN
    if operator == "/":
        return size in _DIVISORS
    inverse = 1 / size if size > 1e-13 else 0.5
    halves = math.isclose(inverse, round(inverse)) and round(inverse) in COUNTS
    return size in COUNTS or (halves and (operator == "^" or size in (0.5, 0.25)))
