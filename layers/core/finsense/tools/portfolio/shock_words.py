"""Reads "the Fed hikes 25 bps and oil falls 10%". Every word must be understood, or none is."""

import re

from finsense.mentions.securities import listings_named
from finsense.mentions.spelling import fold
from finsense.tools.portfolio.factors import POLICY_RATE, SECTORS, STATE_BANK

_RATES = "(?: (?:funds|policy|interest|sharah))?(?: (?:rates?|sood|ریٹ|شرح سود))?"
_SUBJECTS = {
    f"(?:us )?(?:fed|federal reserve|fomc|فیڈ){_RATES}": "fed_surprise_bp",
    f"(?:sbp|state bank(?: pakistan)?|ا?سٹیٹ بینک){_RATES}": STATE_BANK,
    "policy rate": POLICY_RATE,
    "(?:us )?(?:10|ten)[- ]?(?:year|yr|y)(?: treasury)?(?: yields?)?": "yield_10y_bp",
    "(?:stock )?markets?|stocks|(?:اسٹاک )?مارکیٹ": "market",
    "s&p(?: ?500)?|us (?:stocks|market)": "us_stocks",
    "kse(?:[- ]?100)?|psx": "^KSE",
    "(?:crude )?oil|crude|tel|تیل": "oil",
    "(?:us )?dollar|usd|ڈالر": "dollar",
    "pakistani rupee|pkr|rupa?i?ya|روپیہ": "PKR",
    "rupee": "rupee",
    "euro|eur": "EUR",
    "pound|sterling|gbp": "GBP",
    "yen|jpy": "JPY",
    "tech(?: stocks| sector)?": "technology",
    "banks|bank stocks": "financials",
    **{f"{name.replace('_', ' ')}(?: stocks| sector)?": name for name in SECTORS},
}
_UP = (
    r"hik(?:es?|ed)|rais(?:es?|ed)|ris(?:es?)|rose|up|jump(?:s|ed)?|gain(?:s|ed)?|climbs?|spikes?"
    r"|increas(?:es?|ed)|rall(?:y|ies)|surges?|strengthens?|barh\w*|charh\w*|بڑھ\w*|اضافہ"
)
_DOWN = (
    r"cuts?|lower(?:s|ed)?|falls?|fell|drop(?:s|ped)?|down|crash(?:es|ed)?|declin(?:es?|ed)|tanks?"
    r"|los(?:es?|t)|weakens?|plunges?|devalue[sd]?|depreciates?|gir\w*|kam|گر|گرے|کم"
)
_SIZE = (
    r"(?P<number>[-+]?(?:\d{1,6}(?:\.\d+)?|\.\d+)"
    r"|(?:a )?quarter(?: of)?(?: a)?|(?:a )?half(?: a)?)[ -]?"
    r"(?:(?P<bp>bps?|basis points?|بیسس پوائنٹس?)|(?P<points>(?:percentage )?points?)"
    r"|%|per ?cent|fe?e?i?sad|فیصد)"
)
_FILLERS = (
    "the|an?|by|of|its|my|another|goes|go|went|is|are|were|prices?|shares?|stock$|there"
    "|surprise|unexpectedly|suddenly|today|tomorrow|next (?:week|month|meeting)"
    "|ja[iy]?[ey]+|de|kar[e]?|ho|جائے|دے|کرے?|ہو"
)


def shocks_in(text: str) -> dict[str, float] | None:
    clauses = [one for one in re.split(r",|;| and | aur | اور | while ", text) if one.strip()]
    shocks = dict(filter(None, map(_shock, clauses)))
    return shocks if shocks and len(shocks) == len(clauses) else None


def _shock(clause: str) -> tuple[str, float] | None:
    if not (size := _word(_SIZE).search(clause)):
        return None
    rest, ups = _word(_UP).subn(" ", clause.replace(size[0], " ", 1))
    rest, downs = _word(_DOWN).subn(" ", rest)
    subject = " ".join(_word(_FILLERS).sub(" ", rest.strip()).split())
    known = (
        key for words, key in _SUBJECTS.items() if re.fullmatch(fold(words), subject, re.IGNORECASE)
    )
    key = next(known, subject if listings_named(subject) else None)
    written = size["number"].lower()
    if (
        not key
        or ups + downs > 1
        or not (ups + downs or written[0] in "+-")
        or (ups and written[0] == "-")
    ):
        return None
    number = 0.25 if "quarter" in written else 0.5 if "half" in written else float(written)
    number = -abs(number) if downs else number
    if key.endswith("_bp"):
        return key, number if size["bp"] else round(number * 100, 6)
    return None if size["bp"] or size["points"] else (key, number)


def _word(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w.&])(?:{fold(pattern)})(?![\w&])", re.IGNORECASE)
