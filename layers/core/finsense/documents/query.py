"""A question as the things to look for in a report."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from finsense.documents import vocabulary
from finsense.documents.terms import phrase, terms

MAX_QUESTION = 2_000

# What each kind of clue counts for, beside a word of the question.
TOPIC = 1.0
NEEDED_TOPIC = 0.6
WORD_OF_TOPIC = 0.4
WORD_PAIR = 0.5
YEAR = 0.5
WORD_OF_TITLE = 0.1

_SHORT_YEAR = re.compile(r"\b(?:FY|CY) ?'?(\d\d)(?!\d)", re.IGNORECASE)
_YEAR = re.compile(r"(?:19|20)\d\d")
_BEFORE_QUARTER = re.compile(r"(?<=\d)(?=Q[1-4])|(?<=Q[1-4])(?=\d{4})")


class Clue(NamedTuple):
    """Phrases that mean the same thing."""

    phrases: tuple[str, ...]
    weight: float


class Query(NamedTuple):
    clues: list[Clue]
    sections: list[str]


def understand(question: str, title: str) -> Query:
    """`title` is the document's: the company's name says nothing about which page to read."""
    question = _BEFORE_QUARTER.sub(" ", question[:MAX_QUESTION])
    text = phrase(_SHORT_YEAR.sub(r"20\1", question))
    for filler in vocabulary.filler().phrases:
        text = text.replace(filler, " ")
    asked, unexplained = _topics_in(text)
    weights = dict.fromkeys(_needed_by(asked), NEEDED_TOPIC) | dict.fromkeys(asked, TOPIC)
    topics = [(vocabulary.topics()[name], weight) for name, weight in weights.items()]
    clues = [Clue(tuple(topic.names), weight) for topic, weight in topics if topic.names]
    sections = dict.fromkeys(section for topic, _ in topics for section in topic.sections)
    return Query(clues + _words_in(text, unexplained, set(terms(title))), list(sections))


def _topics_in(text: str) -> tuple[list[str], set[str]]:
    """The topics that it names, and its other words."""
    found = []
    for cue, names in _cues():
        if cue in text:
            found += names
            text = text.replace(cue, " . ")
    return found, set(text.split())


def _needed_by(names: list[str]) -> Iterator[str]:
    for name in names:
        needs = vocabulary.topics()[name].needs
        yield from needs
        yield from _needed_by(needs)


def _words_in(text: str, unexplained: set[str], title: set[str]) -> list[Clue]:
    def weight(word: str) -> float:
        if word in vocabulary.filler().words:
            return 0
        if _YEAR.fullmatch(word):
            return YEAR
        if word not in unexplained:
            return WORD_OF_TOPIC
        return WORD_OF_TITLE if word in title else 1

    # A question made only of filler is taken at its word.
    words = text.split()
    weights = {word: weight(word) for word in words}
    if not any(weights.values()):
        weights = dict.fromkeys(words, 1)
    clues = {f" {word} ": weight for word, weight in weights.items()}
    for first, second in pairwise(words):
        if min(weights[first], weights[second]) > WORD_OF_TITLE:
            clues[f" {first} {second} "] = WORD_PAIR
    return [Clue((words,), weight) for words, weight in clues.items() if weight]


@cache
def _cues() -> list[tuple[str, list[str]]]:
    """Each phrase with the topics that it names, longest first."""
    cues: dict[str, list[str]] = {}
    for name, topic in vocabulary.topics().items():
        for cue in {*topic.names, *topic.asks}:
            cues.setdefault(cue, []).append(name)
    return sorted(cues.items(), key=lambda item: (-len(item[0]), item[0]))
