"""Reads "Rs 5 crore in 20 years, 50k a month". A number whose role is in doubt spoils it all."""

import re

from finsense.evidence import numerals
from finsense.evidence.formatting import is_currency
from finsense.evidence.numerals import Numeral
from finsense.tools.tool import Args

_YEARS = re.compile(r"(?<![\d.])(\d+)[ -]?(?:years?|yrs?|y|saal|سال)\b", re.IGNORECASE)
_EACH = " ?(?:a|per|each|every|/) ?"
_TIMES_A_YEAR = {
    rf"{_EACH}(?:month|mo)\b| monthly| mahana| ماہانہ": 12,
    rf"{_EACH}(?:year|yr|annum)\b| yearly| annually| salana| سالانہ": 1,
    rf"{_EACH}quarter\b| quarterly": 4,
    rf"{_EACH}week\b| weekly": 52,
    rf"{_EACH}day\b| daily": 365,
}
_WITHDRAWS = re.compile(r"(?i)\b(?:withdraw\w*|spend\w*|draw\w*|tak(?:e|ing) out)\b")
_SAVES = re.compile(r"(?i)\b(?:sav(?:e|ing)|add(?:ing)?|pay(?:ing)? in|contribut\w+)\b")


def goal_in(text: str) -> Args | None:
    if not (years := _YEARS.search(text)):
        return None
    plan: Args = {"years": int(years[1])}
    text = text.replace(years[0], ";")
    for found in numerals.pattern().finditer(text):
        amount = numerals.read(found)
        field, size = _role(amount, text[: found.start()].lower(), text[found.end() :].lower())
        currency = amount.unit.partition("/")[0]
        if field in plan or (
            is_currency(currency) and plan.setdefault("currency", currency) != currency
        ):
            return None
        plan[field] = size
    if _WITHDRAWS.search(text):
        if "monthly" not in plan or _SAVES.search(text):
            return None  # "withdraw 4%", or saving now to spend later
        plan["monthly"] = -abs(plan["monthly"])
    return plan


def _role(amount: Numeral, before: str, after: str) -> tuple[str, float]:
    """The goal's field that it fills, and with what. Payments are spread evenly over the months."""
    size = amount.size * amount.scale * (amount.sign or 1)
    if amount.unit == "%":
        is_inflation = after.startswith(" inflation") or re.search(
            "inflation (?:of |at )?$", before
        )
        return "inflation_pct" if is_inflation else "return_pct", size
    for words, times in _TIMES_A_YEAR.items():
        if re.match(words, after):
            return "monthly", size * times / 12
    is_start = re.search(r"(?:from|start\w*(?: with)?|have) $", before)
    return "start" if is_start else "target", size
