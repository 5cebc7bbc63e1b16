"""Arithmetic that carries units: % minus % is pp, and dollars plus rupees is an error."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from finsense.evidence.formatting import is_currency
from finsense.evidence.words import PERCENT_OF

RATIO = "ratio"
"""A quotient of like things, which becomes a percentage when multiplied by 100."""
_DISPLAY_SCALES = (1e5, 1e6, 1e7, 1e9, 1e12)


class FormulaError(Exception):
    """Arithmetic that has no answer. The message is shown beside the marker that replaces it."""


@dataclass(frozen=True, slots=True)
class Quantity:
    value: float
    kind: str = ""
    """The unit apart from any currency: %, x, shares, /barrel, a ratio, or nothing."""
    money: tuple[tuple[str, int], ...] = ()
    """Each currency with its power: PKR/USD is PKR to the 1 and USD to the -1."""
    last_step: Literal["", "* %", "/ %", "/ 100"] = ""
    """A percentage brings its own factor of 100, which a formula may spell out a second time."""

    @classmethod
    def of(cls, value: float, unit: str) -> Quantity:
        top, slash, per = unit.partition("/")
        if not is_currency(top):
            return cls(value, unit)
        if is_currency(per):
            return cls(value, "", tuple(sorted([(top, 1), (per, -1)])))
        return cls(value, slash + per, ((top, 1),))

    @property
    def unit(self) -> str:
        over = [code for code, power in self.money for _ in range(power)]
        under = [code for code, power in self.money for _ in range(-power)]
        for codes in (over, under):
            if len(codes) > 1:
                raise FormulaError(f"{' times '.join(codes)} is not an amount")
        if over:
            return "/".join(over + under) + self.kind
        return "" if self.kind == RATIO else self.kind

    @property
    def is_number(self) -> bool:
        return not self.money and self.kind in ("", RATIO)

    @property
    def is_percent(self) -> bool:
        return self.kind in PERCENT_OF

    @property
    def fraction(self) -> float:
        """0.05 for 5%; any other value as it is."""
        return self.value * PERCENT_OF[self.kind] / 100 if self.is_percent else self.value


def add(left: Quantity, right: Quantity, sign: int) -> Quantity:
    if left.is_percent and right.is_percent:
        if left.kind == right.kind == "bp":
            return Quantity(left.value + sign * right.value, "bp")
        levels = (left.kind == "%") + sign * (right.kind == "%")
        total = left.value * PERCENT_OF[left.kind] + sign * right.value * PERCENT_OF[right.kind]
        return Quantity(total, "%" if levels else "pp")
    number, other = (left, right) if left.is_number else (right, left)
    if number.is_number and other.is_percent and (number.kind == RATIO or number.value == 1):
        return Quantity(left.fraction + sign * right.fraction, RATIO)
    if not number.is_number and not _alike(left, right):
        raise FormulaError(f"Cannot add or subtract {left.unit} and {right.unit}")
    shape = number if other.is_number and number.kind else other
    return replace(shape, value=left.value + sign * right.value, last_step="")


def _alike(left: Quantity, right: Quantity) -> bool:
    return left.money == right.money and (bool(left.money) or left.kind == right.kind)


def multiply(left: Quantity, right: Quantity) -> Quantity:
    for hundred, other in ((left, right), (right, left)):
        if hundred == Quantity(100) and (result := _hundredfold(other)):
            return result
    if left.is_percent and right.is_percent:
        return Quantity(left.fraction * right.fraction * 100, "%")
    percent, other = (left, right) if left.is_percent else (right, left)
    if percent.is_percent and not _is_multiplier(other):
        # In "a1 / 100 * b1" the formula has done the dividing itself.
        if other.last_step == "/ 100":
            return replace(other, value=other.value * percent.fraction * 100, last_step="")
        return replace(other, value=other.value * percent.fraction, last_step="* %")
    money = _powers(left, right, 1)
    kinds = [side.kind for side in (left, right) if side.kind not in ("", RATIO, "x")]
    if money:
        kinds = [kind for kind in kinds if kind.startswith("/")] if len(kinds) == 1 else []
    elif not kinds and RATIO in (left.kind, right.kind) and left.kind == right.kind:
        kinds = [RATIO]
    return Quantity(left.value * right.value, kinds[0] if len(kinds) == 1 else "", money)


def _is_multiplier(quantity: Quantity) -> bool:
    """12 × 0.5% is 6%, whereas 5% of 1,496.5 is an amount."""
    small_count = quantity.value <= 365 and float(quantity.value).is_integer()
    return not quantity.money and (
        quantity.kind in (RATIO, "x")
        or (not quantity.kind and (small_count or quantity.value < 20))
    )


def _hundredfold(quantity: Quantity) -> Quantity | None:
    if quantity.kind in (RATIO, "pp"):
        return Quantity(quantity.value * 100, "%" if quantity.kind == RATIO else "bp")
    return replace(quantity, last_step="") if quantity.last_step == "/ %" else None


def divide(left: Quantity, right: Quantity) -> Quantity:
    if right == Quantity(100):
        return _hundredth(left)
    # "{{a1 / 1e9}} billion" only asks for a scale, and formatting gives it one.
    if left.money and right.is_number and left.value >= right.value in _DISPLAY_SCALES:
        return left
    if left.is_percent and right.is_percent:
        return Quantity(left.fraction / right.fraction, RATIO)
    if right.is_percent:
        return replace(left, value=left.value / right.fraction, last_step="/ %")
    value, money = left.value / right.value, _powers(left, right, -1)
    is_inverse = left == Quantity(1) and right.kind in (RATIO, "x")
    if is_inverse or _alike(left, right) or (left.is_number and right.money):
        return Quantity(value, RATIO)
    kept = not right.money and (not left.money or right.is_number)
    return Quantity(value, left.kind if kept else "", money)


def _hundredth(quantity: Quantity) -> Quantity:
    if quantity.last_step == "* %":
        return replace(quantity, last_step="")
    if quantity.is_percent:
        return Quantity(quantity.value / 100, "pp" if quantity.kind == "bp" else RATIO)
    return replace(quantity, value=quantity.value / 100, last_step="/ 100")


def power(base: Quantity, exponent: Quantity) -> Quantity:
    if base.money or exponent.money:
        raise FormulaError("Only a plain number or a ratio can be raised to a power")
    if base.fraction < 0 and not float(exponent.fraction).is_integer():
        raise FormulaError("A negative number has no root")
    return Quantity(base.fraction**exponent.fraction, RATIO if base.kind else "")


def as_percent(quantity: Quantity) -> Quantity:
    if quantity.is_percent:
        return quantity
    if quantity.money or quantity.kind not in ("", RATIO, "x"):
        raise FormulaError(f"An amount in {quantity.unit} is not a percentage")
    return Quantity(quantity.value * 100, "%")


def _powers(left: Quantity, right: Quantity, sign: int) -> tuple[tuple[str, int], ...]:
    powers = Counter(dict(left.money))
    powers.update({code: sign * exponent for code, exponent in right.money})
    return tuple(sorted(item for item in powers.items() if item[1]))
