"""PSX companies that the directory lacks, and that the KMI notice knows.

Nobody has sorted their names and tickers from ordinary words, so their form must prove more.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from itertools import pairwise

from finsense.mentions.candidates import Candidate, Form, is_shouted
from finsense.mentions.securities import LONGEST_NAME, Listing, directory
from finsense.mentions.spelling import name_key
from finsense.mentions.vocabulary import ENGLISH, JARGON, ROMAN_URDU, SHARED, word_set
from finsense.mentions.wording import MARKET_WORDS
from finsense.mentions.words import Word, text_of, words_of

_SMALL = ENGLISH | ROMAN_URDU | SHARED
_ORDINARY = _SMALL | JARGON | MARKET_WORDS
_LEGAL_FORMS = word_set("co company corp corporation limited ltd private pvt")
_OFTEN_DROPPED = word_set("""
    assurance enterprises factory group holdings ind industries insurance international mills
    pakistan products works
""")
_COMMON_STARTS = word_set("first national pak pakistan")
_INSIDE_NAMES = word_set("& - . ' 's ( )")
_SPELT = re.compile(r"[A-Za-z]+|[A-Z]{4,}\d")  # a fund may be numbered: TPLRF1
_ASIDE = re.compile(r"^the |\((?!pakistan\)).*", re.IGNORECASE)
# Urdu's vowels have no fixed spelling: Baluchistan and Balochistan, Ahmed and Ahmad.
_VOWELS = str.maketrans("oe", "ua")


class Extension:
    def __init__(self, listings: Iterable[Listing] = ()) -> None:
        self._tickers = {listing.ticker: listing for listing in listings}
        names, starts = defaultdict[str, set[str]](set), defaultdict[str, set[str]](set)
        for ticker, listing in self._tickers.items():
            for key, is_whole in _spellings(listing.name):
                (names if is_whole else starts)[key].add(ticker)
        self._names, self._starts = self._unique(names), self._unique(starts)

    def named(self, name: str) -> Listing | None:
        return self._names.get("".join(map(_loosely, words_of(name))))

    def with_ticker(self, ticker: str) -> list[Listing]:
        return [self._tickers[ticker]] if ticker in self._tickers else []

    def candidates_in(self, words: list[Word], at_home: bool) -> Iterator[Candidate]:
        has_tickers = at_home and not is_shouted(words, _SMALL)
        keys, at = [*map(_loosely, words)], 0
        while at < len(words):
            found = self._name_at(words, keys, at)
            if has_tickers and not (found and found.end > at + 1):
                found = self._ticker_at(words, at) or found
            if found:
                yield found
            at = found.end if found else at + 1

    def _unique(self, owners: dict[str, set[str]]) -> dict[str, Listing]:
        """A second class of shares has the name of the first, and its ticker with more letters."""
        return {
            key: self._tickers[first]
            for key, tickers in owners.items()
            for first in [min(tickers)]
            if all(ticker.startswith(first) for ticker in tickers)
        }

    def _name_at(self, words: list[Word], keys: list[str], start: int) -> Candidate | None:
        found, key = None, ""
        for at in range(start, min(start + LONGEST_NAME, len(words))):
            key += keys[at]
            if not key or not (words[at].lower.isalnum() or words[at].lower in _INSIDE_NAMES):
                break
            listing, name = self._names.get(key) or self._starts.get(key), words[start : at + 1]
            if listing and words[at].lower.isalnum() and (form := _form(name, key in self._names)):
                found = Candidate(start, at + 1, form, text_of(name), [listing])
        return found

    def _ticker_at(self, words: list[Word], at: int) -> Candidate | None:
        word = words[at]
        listing = self._tickers.get(word.text)
        if not listing or word.text.isdigit() or word.lower in JARGON:
            return None
        # MERIT is from Merit Packaging, and three letters stand for many things.
        is_a_word = word.lower in _ORDINARY or word.lower in listing.name.lower().split()
        form = Form.SMALL_WORD if is_a_word or len(word.text) <= 3 else Form.TICKER
        return Candidate(at, at + 1, form, word.text, [listing])


type Extend = Callable[[], Extension]
"""It reads storage, so it is called only for words that the directory cannot account for."""


def extended(
    found: list[Candidate], words: list[Word], market: str | None, extend: Extend
) -> list[Candidate]:
    """The longer name wins: "Reliance Weaving" is not India's Reliance."""
    known = {at: one for one in found if one.listings or one.is_plain for at in one.span}
    if not _could_name_more(words, known, at_home=market == "PK"):
        return found
    added = [
        one
        for one in extend().candidates_in(words, at_home=market == "PK")
        if _stands(one, words, known, market)
    ]
    taken = {at for one in added for at in one.span}
    kept = [one for one in found if taken.isdisjoint(one.span)]
    return sorted([*kept, *added], key=lambda one: one.start)


def _could_name_more(words: list[Word], known: Container[int], at_home: bool) -> bool:
    spelt = [(at, word) for at, word in enumerate(words) if _SPELT.fullmatch(word.text)]
    rest = [word for at, word in spelt if at not in known and word.lower not in JARGON]
    strange = {word for word in rest if word.lower not in _ORDINARY}
    pairs = [pair for pair in pairwise(word for _, word in spelt) if strange.intersection(pair)]
    if not at_home:
        return any(all(word.text[0].isupper() for word in pair) for pair in pairs)
    return (
        any(word.text.isupper() and len(word.text) > 2 for word in rest)
        or any(word.text[0].isupper() for word in strange)
        or any(_SMALL.isdisjoint(word.lower for word in pair) for pair in pairs)
    )


def _stands(
    one: Candidate, words: list[Word], known: dict[int, Candidate], market: str | None
) -> bool:
    overlaps = [other for at in one.span if (other := known.get(at))]
    is_alone = not overlaps
    if one.form is Form.PART:
        return is_alone and market == "PK"
    if any(len(other.span) >= len(one.span) for other in overlaps):
        return False
    # Elsewhere, "Progressive Insurance" is another company.
    return market == "PK" or _length(words[one.start : one.end]) > 2 or (is_alone and not market)


def _form(name: list[Word], is_whole: bool) -> Form | None:
    has_capitals = name[0].text != name[0].lower and name[-1].text != name[-1].lower
    if not is_whole or len(name) == 1:
        return Form.PART if has_capitals else None
    return Form.NAME if has_capitals or _length(name) > 2 else Form.HOMONYM


def _length(name: list[Word]) -> int:
    return sum(word.text.isalnum() for word in name)


def _spellings(name: str) -> Iterator[tuple[str, bool]]:
    """The key of each start of a name, and whether that is enough to call it by."""
    if "(" in name:  # or a former name in brackets would be read as another company's
        yield "".join(map(_loosely, words_of(name))), True
    words = [word for word in words_of(_ASIDE.sub("", name)) if _loosely(word)]
    for length in range(len(words), 0, -1):
        start, rest = words[:length], [word.lower for word in words[length:]]
        if length > 1 and name_key(text_of(start)) in directory().by_name:
            return  # a sister company's, or another class of its shares
        is_whole = _OFTEN_DROPPED.issuperset(rest) or rest[0] == "&"
        if length == 1 and "insurance" in rest:  # Asia, United, Habib
            return
        key = "".join(map(_loosely, start))
        if is_whole or (length > 1 and len(key) > 3 and start[0].lower not in _COMMON_STARTS):
            yield key, is_whole


def _loosely(word: Word) -> str:
    """The same for "Textile" and "Textiles". Legal forms and signs are nothing."""
    key = "" if word.lower in _LEGAL_FORMS or word.lower == "'s" else name_key(word.text)
    return (key.removesuffix("s") if len(key) > 3 else key).translate(_VOWELS)
