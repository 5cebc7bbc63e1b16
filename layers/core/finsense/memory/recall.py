"""Which of a user's notes bear on a message."""

import numpy as np

from finsense.memory import rows, vectors
from finsense.memory.matching import Scores, best_first, by_meaning, by_words, out_of_one
from finsense.memory.note import Note
from finsense.memory.notes import MOST_NOTES, read_notes, vectors_key
from finsense.memory.vectors import Shelf, Vectors
from finsense.memory.words import content_words

MOST_RECALLED = 4
THRESHOLD = 0.15
WORDS_WEIGHT = 0.3
EMBEDDING_SECONDS = 2
EMBEDDED_WHILE_WAITING = 10

# Models disagree on how alike unrelated texts are, so each similarity is measured up from the
# query's similarity to these notes, which bear on nothing.
_UNRELATED = [
    "Checks prices on a phone.",
    "Has an account with a broker.",
    "Asked a question last week.",
    "Reads the newspaper on Sundays.",
]
# Nearly every message has one of these, so sharing it with a note shows nothing.
_EVERYDAY = frozenset(
    content_words("""
        stock share price market buy sell invest investment money good best today year month
        company doing need like new one paisa paise saal شیئر قیمت سال
    """)
)


def recall(user: str, query: str, symbols: str = "", limit: int = MOST_RECALLED) -> list[Note]:
    """Best first. `symbols` are those that the query names."""
    notes = list(read_notes(user).values())
    if not notes:
        return []
    telling = " ".join(word for word in query.split() if set(content_words(word)) - _EVERYDAY)
    words = by_words(f"{telling} {symbols}", [f"{note.text} {note.keywords}" for note in notes])
    scores = WORDS_WEIGHT * out_of_one(words) + _closeness(user, query, notes)
    return [notes[at] for at in best_first(scores - THRESHOLD, limit)]


def embed_notes(user: str, most: int = MOST_NOTES) -> Vectors:
    key, texts = vectors_key(user), [note.text for note in read_notes(user).values()]
    wanted = {key: texts + _UNRELATED} if texts else {}
    return vectors.fill(wanted, rows.read(key, Shelf).usable(), most)


def _closeness(user: str, query: str, notes: list[Note]) -> Scores:
    """From 0, for a note that is no nearer than an unrelated text or has no vector, to 1."""
    similar = by_meaning(
        query,
        [*(note.text for note in notes), *_UNRELATED],
        lambda: embed_notes(user, EMBEDDED_WHILE_WAITING),
        EMBEDDING_SECONDS,
    )
    floor = similar[len(notes) :].mean()
    closeness: Scores = np.fmax(0, (similar[: len(notes)] - floor) / max(1 - floor, 0.01))
    return closeness
