"""Finds the figures in a text: amounts with their sign, scale and unit, but no dates or names."""

import re
from dataclasses import dataclass, replace
from functools import cache

from finsense.evidence import words
from finsense.evidence.labels import is_label, without_labels

_DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{2}){0,6}(?:,[0-9]{3})+(?![0-9])|[0-9]+)(?:\.[0-9]+)?|\.[0-9]+"
_RANGE = re.compile(r" ?[-–—] ?| (?:to|and|or|se|سے|تا) ")
_STATED = re.compile(r"(?:\b(?:is|was|were|are|of|to|at)|[:=]) \Z")


@dataclass(frozen=True, slots=True)
class Numeral:
    """A figure as someone wrote it. `size` is its digits alone: 1.2 in -$1.2bn."""

    start: int
    end: int
    digits: str
    size: float
    scale: float = 1.0
    sign: int = 0
    """1 or -1 where a sign is written."""
    bracketed: bool = False
    """In parentheses that may mean a negative, or only an aside."""
    unit: str = ""
    currencies: frozenset[str] = frozenset()
    """Every currency that its sign can mean; `unit` is the one that FinSense would mean."""

    @property
    def step(self) -> float:
        """The worth of the last digit."""
        return 10.0 ** -len(self.digits.partition(".")[2])

    @property
    def is_bare(self) -> bool:
        return not self.unit and self.scale == 1


@cache
def pattern() -> re.Pattern[str]:
    """Compiled on first use, to keep it off the path to an answer's first word."""
    return re.compile(
        rf"""(?P<open>\(\ ?)?
        (?:(?P<sign>(?<![\w%)\-–])[-+–]|(?<=_)[-+])(?:\*\*)?)?
        (?:(?P<currency>{words.SIGN})(?:\*\*)?\ {{0,4}}(?P<inner_open>\(\ ?)?(?P<inner_sign>-)?)?
        (?P<digits>(?<![0-9])(?:(?<![\w.])|(?!\.))(?:{_DIGITS}))
        (?P<early_close>(?(open)\ ?\)|(?(inner_open)\ ?\)|(?!))))?
        (?:(?:\*\*)?[ -]?(?P<scale>{words.SCALE})(?!&|-[A-Za-z]))?
        (?:(?:\*\*|/-)?[ -]?(?P<unit>{words.UNIT})(?!/[A-Z]\b|&|(?<=[$£€])\ ?[(\d\ufffc]))?
        (?P<per>/[A-Z]{{3}}\b)?
        (?(early_close)|(?P<close>(?(open)\)|(?(inner_open)\)|(?!))))?)""",
        re.VERBOSE,
    )


def numerals(text: str) -> list[Numeral]:
    """The figures of a normalised sentence or line, in order."""
    if not re.search("[0-9]", text):
        return []
    text = without_labels(text)
    found: list[Numeral] = []
    for match in pattern().finditer(text):
        numeral = read(match)
        if found and (whole := _compound(found[-1], numeral, text)):
            found[-1] = whole
            continue
        if found and _RANGE.fullmatch(text, found[-1].end, numeral.start):
            found[-1], numeral = _range(found[-1], numeral, text)
        found.append(numeral)
    return [n for n in found if not is_label(text, n.start, n.end, bare=n.is_bare)]


def read(match: re.Match[str]) -> Numeral:
    """One match of `pattern`."""
    start, end = match.span()
    digits = match["digits"].replace(",", "")
    scale = words.SCALES[match["scale"].lower()] if match["scale"] else 1.0
    unit, mark = _unit(match)
    if mark.lower() in words.HUNDREDTHS:
        scale /= 100
    written = match["sign"] or match["inner_sign"]
    sign = 0 if not written else 1 if written == "+" else -1
    bracketed = bool(match["early_close"] or match["close"]) and not sign
    if bracketed and _means_negative(match):
        sign, bracketed = -1, False
    elif match["open"]:
        start = match.end("open")
        end = match.start("close") if match["close"] else end
        end = match.start("early_close") if match["early_close"] else end
    currencies = words.meanings(mark) if mark and not match["per"] else frozenset()
    if currencies and unit not in currencies:
        currencies = frozenset({unit})
    return Numeral(start, end, digits, float(digits), scale, sign, bracketed, unit, currencies)


def _unit(match: re.Match[str]) -> tuple[str, str]:
    """The unit, and the sign or word that names it if it is a currency."""
    before, after = match["currency"] or "", match["unit"] or ""
    if after.lower() in words.UNITS:
        # In "$5 share price" the amount is still money.
        unit = words.UNITS[after.lower()]
        is_money = before and not words.is_basis(before, unit)
        return (words.currency_of(before), before) if is_money else (unit, "")
    after = "gbx" if after == "GBp" else after
    # In "$45 CAD" the code says which dollar.
    mark = after if after and (not before or before.lower() in words.SHARED_SIGNS) else before
    return (words.currency_of(mark) + (match["per"] or ""), mark) if mark else ("", "")


def _means_negative(match: re.Match[str]) -> bool:
    """Accountants' parentheses: $(9.8), (9.8) million, "was (9.8)", or a cell of a table."""
    text, start = match.string, match.start()
    if match["inner_open"] or (match["early_close"] and (match["scale"] or match["unit"])):
        return True
    before = text[max(0, start - 12) : start]
    return before.rstrip(" *").endswith(("|", "\t")) or _STATED.search(before) is not None


def _compound(first: Numeral, second: Numeral, text: str) -> Numeral | None:
    """ "1 crore 20 lakh" is one amount."""
    joined = text[first.end : second.start] == " " and text[second.start].isdigit()
    if not (joined and first.scale > second.scale > 1 and first.step == 1):
        return None
    size = first.size * first.scale / second.scale + second.size
    money = first if first.unit else second
    whole = replace(second, start=first.start, size=size, sign=first.sign)
    return replace(whole, unit=money.unit, currencies=money.currencies)


def _range(low: Numeral, high: Numeral, text: str) -> tuple[Numeral, Numeral]:
    """In "$1.2-1.5bn" and "5 to 7%", each end takes what only the other says."""
    if not text[low.end - 1].isdigit() or is_label(text, low.start, low.end, bare=False):
        return low, high
    if (low.is_bare and re.fullmatch(r"(19|20)\d\d", text[low.start : low.end])) or (
        low.unit and high.unit and low.unit != high.unit
    ):
        return low, high
    marked = low if low.unit else high
    scale = high.scale if low.size <= high.size * 10 else 1.0
    low = replace(low, scale=scale, unit=marked.unit, currencies=marked.currencies)
    return low, replace(high, unit=marked.unit, currencies=marked.currencies)
