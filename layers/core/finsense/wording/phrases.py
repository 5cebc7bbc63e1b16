"""Says a phrase from the phrasebook, and then whatever fills its slots."""

import re
from datetime import date

from finsense.mentions.securities import listing_of
from finsense.wording.phrasebook import SLOT, Target, book, kind_of

DAY = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b")

_MONTH = re.compile(r"(\w+) (\d{4})")
_URDU_MONTHS = "جنوری فروری مارچ اپریل مئی جون جولائی اگست ستمبر اکتوبر نومبر دسمبر"
_KEPT_SLOTS = {"symbol", "ticker", "verbatim", "message", "number", "reference"}
# Not inside brackets, which belong to the item before them.
_BETWEEN_ITEMS = re.compile(r"(, or |, and |, | and | or )(?![^()]*\))")
_BETWEEN_CLAUSES = re.compile(r"(; )(?![^()]*\))")
_JOINTS: dict[Target, dict[str, str]] = {
    "ur": {",": "،", ";": "؛", "and": "اور", "or": "یا"},
    "roman-ur": {",": ",", ";": ";", "and": "aur", "or": "ya"},
}
_TICKER_OR_FIGURE = re.compile(r"(?:\{\{\w+\}\}|Rs |[^a-z])+")


def said(folder: str, english: str, language: Target) -> str | None:
    """From one book. A slot is never lost: it is translated in its turn, or stays as it is."""
    if not (found := book(folder).find(english)):
        return None
    entry, slots = found
    return SLOT.sub(lambda slot: _filling(slot[1], slots[slot[1]], language), entry.text(language))


def term(english: str, language: Target) -> str:
    """A date, period, name or measure, or a list of them. What has no words stays in English."""
    return _single(english, language) or _listed(english, language) or english


def name(english: str, language: Target) -> str:
    """Where a company's name may stand, so measures are not tried: Target is not a target."""
    return said("terms", english, language) or _listed(english, language) or english


def name_of(symbol: str, language: Target) -> str | None:
    listing = listing_of(symbol)
    return listing.urdu_name if listing and listing.urdu_name and language == "ur" else None


def _filling(slot: str, english: str, language: Target) -> str:
    if kind_of(slot) in _KEPT_SLOTS:
        return english
    return name(english, language) if kind_of(slot) == "name" else term(english, language)


def _single(english: str, language: Target) -> str | None:
    whole = _date(english, language) or said("terms", english, language)
    return whole or said("measures", english, language)


def _listed(english: str, language: Target) -> str | None:
    """Only if every item is known, so that a name or a sentence with "and" in it stays whole."""
    pieces = (_BETWEEN_CLAUSES if "; " in english else _BETWEEN_ITEMS).split(english)
    if len(pieces) == 1:
        return None
    for at, item in enumerate(pieces[::2]):
        words = _single(item, language) or _listed(item, language)
        if not words and not _TICKER_OR_FIGURE.fullmatch(item):
            return None
        pieces[2 * at] = words or item
    joints = _JOINTS[language]
    pieces[1::2] = [re.sub(r"\w+|\S", lambda word: joints[word[0]], one) for one in pieces[1::2]]
    return "".join(pieces)


def _date(english: str, language: Target) -> str | None:
    if day := DAY.fullmatch(english):
        return f"{int(day[3])} {_months(language)[int(day[2]) - 1]} {day[1]}"
    if month := _MONTH.fullmatch(english):
        for number, words in enumerate(_months(language), 1):
            if month[1] in date(2000, number, 1).strftime("%b %B").split():
                return f"{words} {month[2]}"
    return None


def _months(language: Target) -> list[str]:
    if language == "ur":
        return _URDU_MONTHS.split()
    return [f"{date(2000, number, 1):%b}" for number in range(1, 13)]
