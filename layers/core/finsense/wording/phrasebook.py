"""Fixed words and sentences in each language, from the files in data/."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

Target = Literal["ur", "roman-ur"]

SLOT = re.compile(r"\{(\w+)\}")

_DATA = Path(__file__).parent / "data"
_DATED = r"(?:\d{4}(?:-\d\d-\d\d)?|\w+ \d{4})"
_CURRENCY = "(?-i:[A-Z]{3})"
_REFERENCE = r"\{\{\w+\}\}"
_NUMBER = r"(?:-?(?:Rs|(?-i:[A-Z]{3})) )?[^\s\d]{0,4}\d\S*(?: (?:pp|bp|points|(?-i:[A-Z/]{7})))?"
_ANY_WORDS = r"(?:(?!:(?:\*\*)? ).){1,300}?"  # what follows a label must not be moved into it
_MARKUP = re.compile("[_`<>]")  # a failure's text comes with these escaped
_FITTING = {
    "start": _DATED,
    "end": _DATED,
    "symbol": r"\S+",
    "ticker": r"(?-i:(?=\S*[A-Z])[^a-z\s]+)",
    "code": _CURRENCY,
    "quote": _CURRENCY,
    "number": f"(?:{_REFERENCE}|{_NUMBER})",
    "reference": _REFERENCE,
    "item": "[^,]+",
    "aside": "[^()]+",
    "message": ".{1,600}?",
    "reasons": ".{1,600}?",
}


@dataclass(frozen=True)
class Entry:
    english: str
    urdu: str
    roman: str
    also: str = ""
    """For a measure: other English words with which tools introduce it."""

    def text(self, language: Target) -> str:
        return self.urdu if language == "ur" else self.roman

    @cached_property
    def fixed_words(self) -> list[str]:
        return SLOT.split(self.english.lower())[::2]

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        pieces = SLOT.split(self.english)
        pieces[::2] = [_MARKUP.sub(r"\\\\?\g<0>", re.escape(words)) for words in pieces[::2]]
        pieces[1::2] = [
            f"(?P<{slot}>{_FITTING.get(kind_of(slot), _ANY_WORDS)})" for slot in pieces[1::2]
        ]
        return re.compile("".join(pieces), re.IGNORECASE)


class Book:
    """Keyed by English, in which a slot such as `{name}` stands for the words that vary."""

    def __init__(self, folder: str) -> None:
        self.entries = [
            Entry(english, *words)
            for file in sorted((_DATA / folder).glob("*.toml"))
            for english, words in tomllib.loads(file.read_text(encoding="utf-8")).items()
        ]
        self._fixed = {_folded(entry.english): entry for entry in self.entries}
        slotted = [entry for entry in self.entries if SLOT.search(entry.english)]
        # The longest first, since a short one may also fit what a long one was written for.
        self._slotted = sorted(slotted, key=lambda entry: -len("".join(entry.fixed_words)))

    def has_exactly(self, english: str) -> bool:
        return _folded(english) in self._fixed

    def find(self, english: str) -> tuple[Entry, dict[str, str]] | None:
        """The entry, and what fills its slots."""
        unescaped = english.replace("\\", "")
        if entry := self._fixed.get(_folded(unescaped)):
            return entry, {}
        lower = unescaped.lower()
        for entry in self._slotted:
            # Looking for its words first spares a cold start from compiling every pattern.
            has_its_words = all(words in lower for words in entry.fixed_words)
            if has_its_words and (match := entry.pattern.fullmatch(english)):
                return entry, match.groupdict()
        return None


book = cache(Book)
"""By its folder: "sentences", "terms", "captions" or "measures"."""


def kind_of(slot: str) -> str:
    """A key that needs two slots of a kind numbers them: {number1} and {number2}."""
    return slot.rstrip("0123456789")


def _folded(english: str) -> str:
    """Capitals are kept, since LOW and CASH are tickers."""
    return english if english.isupper() else english.lower()
