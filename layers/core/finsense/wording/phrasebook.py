"""Fixed words and sentences in each language, from the files in data/."""

import re
import tomllib
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Literal

from finsense.mentions.securities import listing_of

Target = Literal["ur", "roman-ur"]

DAY = re.compile(r"\b(\d{4})-(0[1-9]|1[0-2])-(\d\d)\b")

_DATA = Path(__file__).parent / "data"
_SLOT = re.compile(r"\{(\w+)\}")
_DATED = r"(?:\d{4}(?:-\d\d-\d\d)?|\w+ \d{4})"
_ANY_WORDS = "(?:(?!: ).){1,300}?"  # what follows a label must not be moved into it
_CURRENCY = "(?-i:[A-Z]{3})"
_NARROW_SLOTS = {
    "start": _DATED,
    "end": _DATED,
    "symbol": r"\S+",
    "code": _CURRENCY,
    "quote": _CURRENCY,
}
_KEPT_SLOTS = {"symbol", "verbatim"}
_MONTH = re.compile(r"(\w+) (\d{4})")
_URDU_MONTHS = "جنوری فروری مارچ اپریل مئی جون جولائی اگست ستمبر اکتوبر نومبر دسمبر"


@dataclass(frozen=True)
class Entry:
    urdu: str
    roman: str
    also: str = ""
    """For a measure: other English words with which tools introduce it."""

    def text(self, language: Target) -> str:
        return self.urdu if language == "ur" else self.roman


class Book:
    """Keyed by English, in which a slot such as `{name}` stands for the words that vary."""

    def __init__(self, *files: str) -> None:
        tables = [tomllib.loads((_DATA / file).read_text(encoding="utf-8")) for file in files]
        entries = {key: Entry(*words) for table in tables for key, words in table.items()}
        self._fixed = {_folded(key): entry for key, entry in entries.items()}
        # The longest first, since a short one may also fit what a long one was written for.
        slotted = sorted(filter(_SLOT.search, entries), key=lambda key: -len(_SLOT.sub("", key)))
        self._slotted = [(_pattern(key), entries[key]) for key in slotted]

    def find(self, english: str) -> tuple[Entry, dict[str, str]] | None:
        """The entry, and what fills its slots."""
        if entry := self._fixed.get(_folded(english)):
            return entry, {}
        matches = ((entry, pattern.fullmatch(english)) for pattern, entry in self._slotted)
        return next(((entry, match.groupdict()) for entry, match in matches if match), None)

    def say(self, english: str, language: Target) -> str | None:
        """A slot is never lost: it is translated in its turn, or stays as it is."""
        if not (found := self.find(english)):
            return None
        entry, slots = found
        slots |= {name: term(slots[name], language) for name in slots.keys() - _KEPT_SLOTS}
        return _SLOT.sub(lambda slot: slots[slot[1]], entry.text(language))


@cache
def measures() -> Book:
    return Book("measures.toml")


@cache
def terms() -> Book:
    return Book("terms.toml")


@cache
def sentences() -> Book:
    return Book("sentences.toml", "analysis.toml", "help.toml", "errors.toml")


@cache
def captions() -> Book:
    return Book("cards.toml")


def term(english: str, language: Target) -> str:
    """A date, period, name or measure. What has no words stays in English."""
    return (
        _date(english, language)
        or terms().say(english, language)
        or measures().say(english, language)
        or english
    )


def name_of(symbol: str, language: Target) -> str | None:
    listing = listing_of(symbol)
    return listing.urdu_name if listing and listing.urdu_name and language == "ur" else None


def _folded(english: str) -> str:
    """Capitals are kept, since LOW and CASH are tickers."""
    return english if english.isupper() else english.lower()


def _date(english: str, language: Target) -> str | None:
    if day := DAY.fullmatch(english):
        return f"{int(day[3])} {_months(language)[int(day[2]) - 1]} {day[1]}"
    if month := _MONTH.fullmatch(english):
        for number, name in enumerate(_months(language), 1):
            if month[1] in date(2000, number, 1).strftime("%b %B").split():
                return f"{name} {month[2]}"
    return None


def _months(language: Target) -> list[str]:
    if language == "ur":
        return _URDU_MONTHS.split()
    return [f"{date(2000, number, 1):%b}" for number in range(1, 13)]


def _pattern(key: str) -> re.Pattern[str]:
    pieces = _SLOT.split(key)
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = [f"(?P<{slot}>{_NARROW_SLOTS.get(slot, _ANY_WORDS)})" for slot in pieces[1::2]]
    return re.compile("".join(pieces), re.IGNORECASE)
