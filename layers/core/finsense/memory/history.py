"""An index of what was said in a user's chats, with a row for each turn."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, datetime
from textwrap import wrap

from finsense.deadline import in_parallel
from finsense.memory import vectors
from finsense.memory.vectors import Shelf, Vectors
from finsense.memory.words import symbols_in
from finsense.mentions.spelling import fold
from finsense.model import Model
from finsense.store.runs import RunRef
from finsense.store.table import CHATS, Key

LONGEST_LINE = 450


class Line(Model):
    """A message, or a part of a long one."""

    speaker: str
    text: str
    symbols: str

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}"


class Spoken(Model):
    ref: RunRef
    at: datetime
    lines: list[Line]

    @property
    def vectors_key(self) -> Key:
        return Key(_vectors(self.ref.user), _key(self.ref).sort)


def add_turn(
    ref: RunRef, at: datetime, messages: list[tuple[str, str]], market: str | None = None
) -> Spoken:
    """Each message is a speaker and a text."""
    lines = [
        Line(speaker=speaker, text=part, symbols=symbols_in(part, at.date(), market))
        for speaker, text in messages
        for part in wrap(text, LONGEST_LINE, break_on_hyphens=False)
    ]
    spoken = Spoken(ref=ref, at=at, lines=lines)
    CHATS.put(_key(ref), spoken, order=at.isoformat())
    return spoken


def embed_turns(turns: list[Spoken], known: Vectors, most: int) -> Vectors:
    return vectors.fill({one.vectors_key: [*map(str, one.lines)] for one in turns}, known, most)


def turns_of(user: str, start: date | None = None, end: date | None = None) -> Iterator[Spoken]:
    """Newest first."""
    first, last = str(start or date.min), f"{end or date.max}~"
    rows = CHATS.query(_said(user), start=first, end=last, by_order=True, descending=True)
    return (row.read(Spoken) for row in rows)


def vectors_of(user: str) -> Vectors:
    shelves = (row.read(Shelf).usable() for row in CHATS.query(_vectors(user)))
    return {name: vector for shelf in shelves for name, vector in shelf.items()}


def words_found(user: str, words: list[str]) -> dict[str, set[str]]:
    """By chat, which of the words its messages hold. They are given as `comparable` has them."""
    found = defaultdict[str, set[str]](set)
    for turn in turns_of(user):
        text = comparable(" ".join(line.text for line in turn.lines))
        found[turn.ref.chat].update(word for word in words if word in text)
    return found


def comparable(text: str) -> str:
    return fold(text).casefold()


def remove_turn(ref: RunRef) -> None:
    CHATS.delete(_key(ref))
    CHATS.delete(Key(_vectors(ref.user), _key(ref).sort))


def remove_where(user: str, unwanted: Callable[[Spoken], bool]) -> list[str]:
    """Returns the runs that are no longer in the index."""
    refs = [turn.ref for turn in turns_of(user) if unwanted(turn)]
    in_parallel(remove_turn, refs)
    return [ref.run for ref in refs]


def _key(ref: RunRef) -> Key:
    return Key(_said(ref.user), f"{ref.chat}#{ref.turn:06}")


def _said(user: str) -> str:
    return f"{user}#said"


def _vectors(user: str) -> str:
    return f"{user}#said-vectors"
