"""Finds every run of words that could be a security, and how much doubt there is about it."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from finsense.mentions.securities import (
    LONGEST_NAME,
    Kind,
    Listing,
    directory,
    listings_with_ticker,
)
from finsense.mentions.spelling import name_key
from finsense.mentions.vocabulary import (
    ABBREVIATIONS,
    ENGLISH,
    IDIOMS,
    JARGON,
    ROMAN_URDU,
    SHARED,
    TICKER_WORDS,
)
from finsense.mentions.words import Word, is_glued, text_of

LONGEST_TICKER = 5

_INSIDE_NAMES = {"&": "and", "'s": "s"} | dict.fromkeys("-.'/!()", "")


class Form(Enum):
    SYMBOL = auto()
    """$XYZ, LUCK.KA"""
    NAME = auto()
    """Microsoft"""
    TICKER = auto()
    """AAPL, msft, LUCK"""
    HOMONYM = auto()
    """Apple, gold, luck: a name or a ticker that is also a word"""
    SMALL_WORD = auto()
    """ALL, NOW, F: a ticker that capitals alone do not prove"""
    UNKNOWN = auto()
    """ZZZZ"""
    PART = auto()
    """Shezan, Al-Abbas: one word or the start of a name that only the KMI notice has"""
    JARGON = auto()
    """AI, EPS"""


@dataclass(frozen=True)
class Candidate:
    start: int
    end: int
    form: Form
    typed: str
    """Passed on when no one listing can be chosen."""
    listings: list[Listing]

    @property
    def span(self) -> range:
        return range(self.start, self.end)

    @property
    def kind(self) -> Kind | None:
        return self.listings[0].kind if self.listings else None

    @property
    def is_plain(self) -> bool:
        """Whether it can be no ordinary word."""
        return self.form in (Form.SYMBOL, Form.NAME, Form.TICKER)

    @property
    def is_brand(self) -> bool:
        """Whether customers call the company so: Apple, IBM and HBL, but not AAPL."""
        if self.kind != "stock":
            return False
        if self.form is Form.TICKER:
            return any(_is_known_as(self.typed, listing) for listing in self.listings)
        return self.form in (Form.NAME, Form.HOMONYM)


def _is_known_as(ticker: str, listing: Listing) -> bool:
    words = listing.name.upper().split()
    is_from_its_name = ticker in (words[0], "".join(word[0] for word in words))
    return is_from_its_name or listing.country == "PK" or name_key(ticker) in directory().by_name


def candidates_in(words: list[Word], roman_urdu: bool) -> Iterator[Candidate]:
    small = _small_words(roman_urdu)
    shouted = is_shouted(words, small)
    at = 0
    while at < len(words):
        key, end = longest_name(words, at)
        named = directory().by_name.get(key)
        ticker = _as_ticker(words, at, small, shouted) if end <= at + 1 else None
        if ticker and (not named or (ticker.form is Form.TICKER and words[at].text.isupper())):
            yield ticker
        elif named:
            form = Form.HOMONYM if key in directory().homonyms else Form.NAME
            yield Candidate(at, end, form, text_of(words[at:end]), named)
        at = max(end, at + 1)


def longest_name(words: list[Word], start: int) -> tuple[str, int]:
    """The key of the longest name or idiom that starts here, and where it ends."""
    keys, spelt, found = _sorted_keys(), "", ("", start)
    if not words[start].lower.isalnum():
        return found
    for at in range(start, min(start + LONGEST_NAME, len(words))):
        word = words[at].lower
        letters = _INSIDE_NAMES.get(word, word)
        spelt += letters
        place = bisect_left(keys, spelt)
        if place == len(keys) or not keys[place].startswith(spelt):
            break
        if letters and keys[place] == spelt:
            found = spelt, at + 1
    return found


def _as_ticker(
    words: list[Word], at: int, small: frozenset[str], shouted: bool
) -> Candidate | None:
    word = words[at]
    if not word.text.isascii() or (len(word.text) == 1 and is_glued(words, at)):
        return None
    ticker = word.text.upper().removeprefix("$")
    listings = listings_with_ticker(ticker)
    form = Form.SYMBOL if word.is_symbol else _form(word, bool(listings), small, shouted)
    return Candidate(at, at + 1, form, ticker, listings) if form else None


def _form(word: Word, known: bool, small: frozenset[str], shouted: bool) -> Form | None:
    capitals = word.text.isupper()
    if word.lower in JARGON:
        return Form.JARGON if capitals else None
    if word.lower in small or len(word.text) == 1 or (capitals and word.lower in ABBREVIATIONS):
        return Form.SMALL_WORD if known and capitals and not shouted else None
    if not known:
        plausible = (
            capitals and not shouted and len(word.text) <= LONGEST_TICKER and word.text.isalpha()
        )
        return Form.UNKNOWN if plausible else None
    is_word = word.lower in TICKER_WORDS or word.lower in SHARED or len(word.text) == 2
    return Form.HOMONYM if is_word and (shouted or not capitals) else Form.TICKER


def is_shouted(words: list[Word], small: frozenset[str]) -> bool:
    """Whether capitals are the writer's habit here, and so prove nothing."""
    loud = sum(len(word.text) > 1 and word.text.isupper() and word.lower in small for word in words)
    return loud >= (3 if any(word.text.islower() for word in words) else 1)


@cache
def _small_words(roman_urdu: bool) -> frozenset[str]:
    return ENGLISH | ROMAN_URDU | SHARED if roman_urdu else ENGLISH


@cache
def _sorted_keys() -> list[str]:
    return sorted(directory().by_name.keys() | IDIOMS)
