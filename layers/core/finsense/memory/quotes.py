"""Which runs were shown which memories, so that deleting a memory can reach its copies."""

from collections.abc import Collection
from datetime import timedelta
from typing import NamedTuple

from finsense.memory.note import new_id
from finsense.store.table import CHATS, Key


class Quote(NamedTuple):
    run: str
    sources: list[str]
    """The ids of notes, of constraints, and of the runs that a search found."""


def record(
    user: str, run: str | None, sources: Collection[str], lifetime: timedelta | None = None
) -> None:
    if run and sources:
        CHATS.put(Key(_partition(user), f"{run}#{new_id()}"), list(sources), lifetime=lifetime)


def quotes(user: str, run: str = "") -> list[Quote]:
    """Those of one run, or of all."""
    rows = CHATS.query(_partition(user), run)
    return [Quote(row.key.sort.partition("#")[0], row.read(list[str])) for row in rows]


def _partition(user: str) -> str:
    return f"{user}#quotes"
