"""Searching a user's earlier chats."""

from datetime import date
from itertools import islice
from typing import NamedTuple

import numpy as np

from finsense.memory import history
from finsense.memory.history import Line, Spoken
from finsense.memory.matching import Scores, best_first, by_meaning, by_words, out_of_one
from finsense.memory.vectors import Vectors

MOST_TURNS = 5_000
EMBEDDING_SECONDS = 8
EMBEDDED_WHILE_WAITING = 160

MEANING_WEIGHT = 0.6
# An answer seldom repeats its question, so a line shares in the score of those around it.
FROM_LINE_BEFORE = 0.3
FROM_LINE_AFTER = 0.2
FROM_BEST_IN_CHAT = 0.75


class Hit(NamedTuple):
    turn: Spoken
    line: Line


class Archive:
    """The latest turns of a period, loaded once."""

    def __init__(self, user: str, start: date | None = None, end: date | None = None) -> None:
        latest = islice(history.turns_of(user, start, end), MOST_TURNS)
        self._user, self._turns = user, list(latest)[::-1]
        in_order = sorted(self._turns, key=lambda turn: (turn.ref.chat, turn.ref.turn))
        self._hits = [Hit(turn, line) for turn in in_order for line in turn.lines]
        self._chats = np.unique([hit.turn.ref.chat for hit in self._hits], return_inverse=True)[1]
        self._vectors: Vectors | None = None

    def search(self, query: str, limit: int, symbols: str = "") -> list[Hit]:
        """Best first. `symbols` are those that the query names."""
        if not self._hits:
            return []
        dated = [f"{line} {line.symbols} {turn.at:%B %Y}" for turn, line in self._hits]
        words = out_of_one(by_words(f"{query} {symbols}", dated))
        lines = [str(hit.line) for hit in self._hits]
        meaning = _above_usual(by_meaning(query, lines, self._embedded, EMBEDDING_SECONDS))
        scores = self._in_context(words + MEANING_WEIGHT * meaning)
        return [self._hits[at] for at in best_first(scores, limit)]

    def _embedded(self) -> Vectors:
        known = self._vectors or history.vectors_of(self._user)
        self._vectors = history.embed_turns(self._turns, known, EMBEDDED_WHILE_WAITING)
        return self._vectors

    def _in_context(self, own: Scores) -> Scores:
        follows = self._chats[1:] == self._chats[:-1]
        best = np.zeros(len(own))
        np.maximum.at(best, self._chats, own)
        scores: Scores = own + FROM_BEST_IN_CHAT * best[self._chats]
        scores[1:] += FROM_LINE_BEFORE * own[:-1] * follows
        scores[:-1] += FROM_LINE_AFTER * own[1:] * follows
        return scores


def _above_usual(similar: Scores) -> Scores:
    """From 0, for a line of middling similarity or with no vector, to 1 for the nearest."""
    known = similar[~np.isnan(similar)]
    return out_of_one(np.fmax(0, similar - (np.median(known) if known.size else 0)))
