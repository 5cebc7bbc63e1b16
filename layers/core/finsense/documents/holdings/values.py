"""Numbers, currencies and dates, as brokers and spreadsheets write them."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from functools import lru_cache

from dateutil import parser as date_parser

from finsense.documents.holdings.vocabulary import MARKETS, TERMS, ranks, squashed
from finsense.documents.sheet import Numeric

CURRENCIES = frozenset(MARKETS["currencies"].split())
_SIGNS = {**MARKETS["signs"], **{sign: sign for sign in MARKETS["shared_signs"]}}
_SIGN = "|".join(rf"{re.escape(s)}" for s in sorted([*_SIGNS, *CURRENCIES], key=len, reverse=True))
CURRENCY = re.compile(rf"(?<![^\W\d])(?:{_SIGN})(?![^\W\d])|[$€£₹¥]")

_PLAIN = re.compile(r"-?\d{1,18}(?:\.\d{1,30})?", re.ASCII)
_WORD = re.compile(r"[A-Za-z]{4}")  # Longer than any currency's sign, and quicker to rule out.
_NUMBER = re.compile(
    rf"""(?P<before>(?:[-+(@ ]|(?:{_SIGN})\.?){{0,6}})
    (?P<digits>\d[\d.,' ]{{0,40}}(?<![ '])|[.,]\d{{1,30}})(?P<exponent>[eE][-+]?[01]?\d)?
    (?P<after>(?:[-)* ]|(?:{_SIGN})\.?|p|S|/[-=]
    |(?i:shares?|shs|units?|stk|stück|st|pcs|dr|cr)\.?){{0,5}})""",
    re.VERBOSE,
)
_NEGATIVE = re.compile(r"[-(]|\b(?i:dr)\b")  # A debit balance is owed to the broker.
_SCALES = {
    10**3: re.compile(r"(?<![\d,.])000s?\b|\bthousands?\b", re.IGNORECASE),
    10**6: re.compile(r"\b(?:millions?|mn)\b", re.IGNORECASE),
}
_WITH_POINT = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:(?:[,' ]\d{2,3})*[,' ]\d{3}))(?:\.\d*)?")
_WITH_COMMA = re.compile(r"(?:\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d*)?")
_BLANKS = {"", *ranks(TERMS["words"]["blank"])}

_YEAR_FIRST = re.compile(r"((?:19|20)\d\d)[-/.]?(\d\d)[-/.]?(\d\d)(?!\d)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?!\d)")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_NAMED = re.compile(
    rf"\d\d?[- ]{_MONTH}[-, ]+(?:\d{{4}}|\d\d)\b|{_MONTH}[- ]\d\d?[-, ]+\d{{4}}", re.IGNORECASE
)
ANY_DATE = re.compile(
    rf"(?<![\w-])(?:\d{{4}}-\d\d-\d\d|{_YEAR_LAST.pattern}|{_NAMED.pattern})", re.IGNORECASE
)


def is_blank(text: str) -> bool:
    return not text or (len(text) < 15 and not text[-1].isdigit() and squashed(text) in _BLANKS)


def _readings(text: str) -> tuple[Decimal | None, Decimal | None]:
    """What the text means if the decimal mark is a point, and if it is a comma."""
    found = _NUMBER.fullmatch(text)
    if not found:
        return None, None
    digits, exponent, marks = found["digits"], found["exponent"] or "", found["before"]
    marks += found["after"].replace("/-", "")  # "Rs 300/-" is a round sum.
    sign = "-" if _NEGATIVE.search(marks) or found["after"] == "S" else ""  # S is for surrendered.
    bare = digits.replace(" ", "").replace("'", "")
    point = comma = None
    if _WITH_POINT.fullmatch(digits):
        point = Decimal(sign + bare.replace(",", "") + exponent)
    if _WITH_COMMA.fullmatch(digits):
        comma = Decimal(sign + bare.replace(".", "").replace(",", ".") + exponent)
    return point, comma


def number(text: str, decimal_comma: bool = False) -> Decimal | None:
    """`decimal_comma` matters only where both readings are possible, as in 1,234."""
    if not text:
        return None
    if (not decimal_comma or isinstance(text, Numeric)) and _PLAIN.fullmatch(text):
        return Decimal(text)
    point, comma = _readings(text)
    return comma if point is None or (decimal_comma and comma is not None) else point


def scale_in(header: str) -> int:
    """1,000 for "Shares ('000)"."""
    return next((scale for scale, words in _SCALES.items() if words.search(header)), 1)


def is_number(text: str) -> bool:
    return bool(_PLAIN.fullmatch(text) or (not _WORD.match(text) and _NUMBER.fullmatch(text)))


def is_ambiguous(text: str) -> bool:
    point, comma = _readings(text)
    return not isinstance(text, Numeric) and None not in (point, comma) and point != comma


def has_decimal_comma(texts: Iterable[str]) -> bool | None:
    """By the majority of the first numbers that can be read only one way. None if none can."""
    votes = []
    for text in texts:
        if ("," in text or "." in text) and not isinstance(text, Numeric):
            point, comma = _readings(text)
            if (point is None) != (comma is None):
                votes.append(point is None)
                if len(votes) == 50:
                    break
    return sum(votes) * 2 > len(votes) if votes else None


def currency_in(text: str) -> str | None:
    """An ISO code, GBX for pence, or a sign that several currencies share."""
    if not text or (text[0].isdigit() and text[-1].isdigit()):
        return None
    if found := CURRENCY.search(text):
        return str(_SIGNS.get(found[0], found[0]))
    return "GBX" if re.search(r"\dp$|\(p\)|\bpence\b", text, re.IGNORECASE) else None


def close(one: Decimal, other: Decimal, tolerance: float = 0.001) -> bool:
    return one == other or abs(float(one - other)) <= max(0.011, abs(float(other)) * tolerance)


def is_day_first(texts: Iterable[str]) -> bool | None:
    """None if every date could be read either way."""
    undecided = False
    for text in texts:
        if found := _YEAR_LAST.match(text):
            first, second = int(found[1]), int(found[3])
            if first > 12 or second > 12 or found[2] == ".":
                return second <= 12
            undecided = undecided or first != second
    return None if undecided else False


@lru_cache(maxsize=8192)
def day(text: str, day_first: bool = False) -> date | None:
    try:
        if found := _YEAR_FIRST.match(text):
            return date(*map(int, found.groups()))
        if found := _YEAR_LAST.match(text) or _NAMED.match(text):
            return date_parser.parse(found[0], dayfirst=day_first).date()
    except ValueError, OverflowError:
        return None
    if re.fullmatch(r"[345]\d{4}(\.\d+)?", text):
        return date(1899, 12, 30) + timedelta(int(text[:5]))  # A spreadsheet's count of days.
    return None
