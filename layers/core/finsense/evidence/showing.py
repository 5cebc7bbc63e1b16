"""Fits a calculated value between the words that the model wrote around it."""

import re
from dataclasses import dataclass, replace

from finsense.evidence import direction, units, words
from finsense.evidence.amounts import WHOLE
from finsense.evidence.formatting import SIGNS, formatted, is_currency
from finsense.evidence.formulas import Calculation

MARKER = "[?]"
_LONG_SCALES = [word for word in words.SCALES if len(word) > 1]


@dataclass(frozen=True, slots=True)
class Shown:
    text: str
    calculation: Calculation | None = None
    doubt: str = ""
    repeats: tuple[str, ...] = ()
    """Words that would say its scale or unit a second time, if they came next."""


def is_ratio(calculation: Calculation) -> bool:
    """Whether a % after the reference would change how it must be shown."""
    return calculation.quantity.kind == units.RATIO


def as_percent(calculation: Calculation) -> Calculation:
    return replace(calculation, quantity=units.as_percent(calculation.quantity), scales=WHOLE)


def declared_scale(calculation: Calculation) -> float | None:
    """The scale that a sum of a table's cells is in, if the table's heading leaves no doubt."""
    scales = {amount.declared_scale for amount in calculation.basis}
    is_sum = calculation.quantity.kind == "" and scales <= calculation.scales
    return scales.pop() if is_sum and len(scales) == 1 else None


def in_full(calculation: Calculation, scale: float) -> Calculation:
    quantity = replace(calculation.quantity, value=calculation.quantity.value * scale)
    return replace(calculation, quantity=quantity, scales=WHOLE)


def shown(calculation: Calculation, before: str) -> Shown:
    """`before` is the end of the answer so far, which can no longer be changed."""
    value, unit = calculation.quantity.value, calculation.quantity.unit
    sign = words.SIGN_AT_END.search(before)
    lead = before[: sign.start()] if sign else before
    doubt = ""
    minus, plus = (re.search(rf"(?:^|[\s(*|])[{mark}]\Z", lead) for mark in "-+")
    if value < 0 and (minus or direction.said_before(lead, len(lead)) < 0):
        value = -value
    elif (minus and calculation.trend > 0) or (plus and calculation.trend < 0):
        doubt = "The source has this in the other direction"
    text = formatted(value, unit)
    if sign and unit and not words.is_basis(sign[1], unit):
        money = unit.partition("/")[0]
        if money in words.meanings(sign[1]):
            text = _without_sign(text, unit, ambiguous=words.currency_of(sign[1]) != money)
        else:
            doubt = doubt or f"This is in {unit}, not {sign[1]}"
    return Shown(text, calculation, doubt, _repeats(calculation, unit))


def _without_sign(text: str, unit: str, *, ambiguous: bool) -> str:
    money, _, per = unit.partition("/")
    if is_currency(per):
        return text if ambiguous else text.removesuffix(f" {unit}")
    text = text.replace(SIGNS.get(money, f"{money} "), "", 1)
    return f"{text} {money}" if ambiguous else text


def _repeats(calculation: Calculation, unit: str) -> tuple[str, ...]:
    money = unit.partition("/")[0]
    kinds = ("%", "pp") if unit == "pp" else (unit,)
    repeats = [word for word, kind in words.UNITS.items() if kind in kinds]
    repeats += [word for word in words.CURRENCY_WORDS if money in words.meanings(word)]
    if unit == "pp":
        repeats += ["points", "point"]
    if calculation.scales == WHOLE:
        repeats += _LONG_SCALES
    return (*repeats, unit.lower()) if unit else tuple(repeats)


_FOLLOWING = re.compile(
    rf"[*_]{{0,2}} ?(?:(?P<scale>{words.SCALE})(?![&-])(?: (?P<then>{words.UNIT}))?"
    rf"|(?P<unit>{words.UNIT})(?![/&]))"
)


def changed_by(calculation: Calculation, text: str, end: int) -> str:
    """Why the words after a value make it untrue, as "million" or "rupees" can; else nothing."""
    following = _FOLLOWING.match(text, end)
    if not following:
        return ""
    scale, word = following["scale"], (following["unit"] or following["then"] or "").lower()
    if scale and words.SCALES[scale.lower()] not in calculation.scales:
        return f"The sources do not give this in {scale}"
    unit = calculation.quantity.unit
    if words.UNITS.get(word) == "%" and not unit and calculation.facts:
        return "This is a plain number, not a percentage"
    if not word or not unit or words.is_basis(word, unit):
        return ""
    if word in words.UNITS:
        said = words.UNITS[word]
        fits = said not in words.PERCENT_OF or said == unit or {said, unit} == {"%", "pp"}
    else:
        fits = unit.partition("/")[0] in words.meanings(word) and word not in words.HUNDREDTHS
    return "" if fits else f"This is in {unit}, not {word}"
