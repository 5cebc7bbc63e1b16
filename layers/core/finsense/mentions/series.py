"""The catalogue of common FRED series, and which of them a text names.

"Inflation" alone names no series: whose inflation is decided by the place beside the word, then
by any place in the text, then by the user's market. A country with no such series gets none.
"""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from finsense.mentions.language import language_of
from finsense.mentions.spelling import fold

ELSEWHERE = ""
"""The country of a place for which the catalogue has nothing."""

_NUMBERS = {"one": 1, "two": 2, "three": 3, "five": 5, "six": 6, "seven": 7, "ten": 10}
_NUMBERS |= {"fifteen": 15, "twenty": 20, "thirty": 30, "das": 10, "دس": 10}
_YEARS = re.compile(rf"\b(\d+|{'|'.join(_NUMBERS)}) ?(?:year|yr|y|saala?h?|sala|سالہ)\b")
_TWO_TERMS = re.compile(r"\b(\d+)(?: year)? (?:and|vs|versus) (\d+) year (yield|treasury)")
_PRONOUN = re.compile(r"\b(?:tell|give|show|help|let|hurts?|affects?|for|to) us\b")
_ROMAN_URDU_NAMES = re.compile(r"\b(?:m[ae]h[ae]?n?gay?i|zar|sood|\w*rozgari)\b")
_BEFORE_A_PLACE = re.compile(
    r"\b(\w+) in (?!Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)(?=[A-Z][a-z])"
)
_REACH = 120
_JOINS = r"and|or|vs|versus|with|aur|اور"
_BEFORE = rf"(?: (?:{_JOINS}|the|s|k[aie]|mein|me|main|کی|کا|کے|میں|current|latest|annual))* "
_AFTER = rf"(?: (?:{_JOINS}|the|in|of|for|rate))* "
# A rate that the user supplies or owns, or another measure that shares the word.
_NOT_IT_BEFORE = re.compile(
    r"(?:\d ?% (?:annual |yearly )?|\b(?:my|our|youth|rent|medical|loan|card|savings|an) )$"
)
_NOT_IT_AFTER = re.compile(
    r" (?:adjusted|protected|linked|indexed|risk|swaps?|per capita|deflator|benefits?|insurance"
    r"|on (?:my|our|a)|(?:of|at) [\d ]+%)(?!\w)"
)


@dataclass(frozen=True)
class Series:
    id: str
    title: str
    units: str
    """In FRED's words: "Billions of Dollars"."""
    frequency: str
    """FRED's letter: D, W, M, Q or A."""
    yearly_change: str = ""
    """What its change on a year earlier is called, when that is what people mean by it."""


@dataclass(frozen=True)
class Mention:
    series: str | None
    """None when the catalogue has no such series for the country."""
    country: str


def catalogue() -> dict[str, Series]:
    return _index().series


def series_named_in(text: str, market: str | None = None) -> list[str]:
    """The ids of the series that a text names, in order. `market` is the user's home country."""
    named = [mention.series for mention in mentions_in(text, market) if mention.series]
    ids = [word for word in re.findall(r"\w{4,}", text.upper()) if word in catalogue()]
    return list(dict.fromkeys(named + ids))


def mentions_in(text: str, market: str | None = None) -> list[Mention]:
    index, words = _index(), _spelled(text)
    in_urdu = language_of(text) != "en" or _ROMAN_URDU_NAMES.search(words)
    home = market or ("PK" if in_urdu else "US")
    anywhere = _countries(_PRONOUN.sub("", words)) or [home]
    placed = {word.lower() for word in _BEFORE_A_PLACE.findall(text)}
    names_the_us = "US" in text
    found = []
    for name in index.any_name.finditer(words):
        start, end = name.span()
        before, after = words[max(start - _REACH, 0) : start], words[end : end + _REACH]
        if _NOT_IT_BEFORE.search(before) or _NOT_IT_AFTER.match(after):
            continue
        topic, owner = index.names[name[0]]
        beside = _beside(before, after, names_the_us)
        if not beside and name[0].split()[-1] in placed:
            beside = [ELSEWHERE]
        for country in beside or ([owner] if owner else anywhere):
            found.append(Mention(index.by_topic.get((topic, country)), country))
    return found


def search_catalogue(text: str) -> list[Series]:
    """The series whose id, title or names hold every word."""
    wanted = set(_spelled(text).split())
    return [catalogue()[one] for one, words in _index().words.items() if wanted and wanted <= words]


def _beside(before: str, after: str, names_the_us: bool) -> list[str]:
    """The countries in "US and UK inflation" or "inflation in the US and the UK"."""
    index = _index()
    if leading := index.places_before.search(before):
        pronoun = re.search(r"\b(?:tell|give|show) us (?:the )?$", before) and not names_the_us
        if not pronoun:
            compared = index.places_compared.match(after)
            return _countries(leading[0] + (compared[0] if compared else ""))
    trailing = index.places_after.match(after)
    return _countries(trailing[0]) if trailing else []


def _countries(words: str) -> list[str]:
    index = _index()
    return list(dict.fromkeys(index.places[name] for name in index.any_place.findall(words)))


def _spelled(text: str) -> str:
    words = " ".join(re.findall(r"[^\W_]+%?|%", fold(text).lower()))
    words = _YEARS.sub(lambda term: f"{_NUMBERS.get(term[1], term[1])} year", words)
    words = _TWO_TERMS.sub(r"\1 year \3 and \2 year \3", words)
    return words.replace("three month", "3 month").replace("six month", "6 month")


class _Index:
    def __init__(self) -> None:
        self.series: dict[str, Series] = {}
        self.words: dict[str, set[str]] = {}
        self.by_topic: dict[tuple[str, str], str] = {}
        self.names: dict[str, tuple[str, str | None]] = {}
        """A name's topic, and its country if it can have only one: "Treasury yield"."""
        self.places = {
            name: row["country"]
            for row in _rows("series_places.csv")
            for name in _names(row["names"])
        }
        for row in _rows("series.csv"):
            self._add(row)
        place = _any_of(self.places)
        self.any_name = re.compile(_any_of(self.names))
        self.any_place = re.compile(place)
        self.places_before = re.compile(rf"(?:{place}{_BEFORE})+$")
        self.places_compared = re.compile(rf" (?:vs|versus|compared (?:to|with))(?: the)? {place}")
        self.places_after = re.compile(rf"(?! (?:{_JOINS}) )(?:{_AFTER}{place})+")

    def _add(self, row: dict[str, str]) -> None:
        series, country, topic = row["id"], row["country"], row["like"] or row["id"]
        details = (row[name] for name in ("title", "units", "frequency", "yearly_change"))
        self.series[series] = Series(series, *details)
        self.by_topic[topic, country] = series
        self.names |= dict.fromkeys(_names(row["names"]), (topic, None))
        self.names |= dict.fromkeys(_names(row["own_names"]), (topic, country))
        described = " ".join(row[name] for name in ("id", "title", "names", "own_names"))
        self.words[series] = set(_spelled(described).split())


@cache
def _index() -> _Index:
    return _Index()


def _rows(name: str) -> Iterator[dict[str, str]]:
    text = files("finsense.mentions").joinpath("data", name).read_text("utf-8")
    return csv.DictReader(text.splitlines())


def _names(cell: str) -> list[str]:
    return [_spelled(name) for name in cell.split("|") if name]


def _any_of(names: Iterable[str]) -> str:
    return rf"(?<!\w)(?:{'|'.join(sorted(names, key=len, reverse=True))})(?!\w)"
