"""A user's chats, and what each finished turn showed."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime

from finsense.errors import NotFoundError
from finsense.events import AnyEvent, Event
from finsense.model import Model
from finsense.store.runs import RunRef
from finsense.store.table import ABSENT, CHATS, ConflictError, Key, Write


class Chat(Model):
    id: str
    title: str
    updated: datetime
    latest: RunRef

    @property
    def order(self) -> str:
        return f"{self.updated:%Y%m%d%H%M%S%f}#{self.id}"


def partition(user: str, chat: str) -> str:
    return f"{user}#chat#{chat}"


def find_chat(user: str, chat: str) -> tuple[Chat | None, int]:
    """The chat and its revision."""
    row = CHATS.get(_key(user, chat))
    return (row.read(Chat), row.revision) if row else (None, ABSENT)


def require_chat(user: str, chat: str) -> tuple[Chat, int]:
    found, revision = find_chat(user, chat)
    if not found:
        raise NotFoundError("There is no such chat. It may have been deleted.")
    return found, revision


def saving(chat: Chat, revision: int) -> Write:
    return CHATS.write(_key(chat.latest.user, chat.id), chat, expect=revision, order=chat.order)


def remove(user: str, chat: str) -> None:
    CHATS.erase(partition(user, chat))
    CHATS.delete(_key(user, chat))


def recent_chats(user: str, before: str | None = None) -> Iterator[Chat]:
    rows = CHATS.query(f"{user}#chats", end=before, by_order=True, descending=True, page_size=100)
    return (chat for row in rows if (chat := row.read(Chat)).order != before)


def transcript_key(user: str, chat: str, turn: int) -> Key:
    return Key(partition(user, chat), f"shown#{turn:06}")


def keeping(ref: RunRef, events: list[AnyEvent]) -> Write:
    """The log expires. Its transcript, the events that still matter at the end, does not."""
    return CHATS.write(transcript_key(ref.user, ref.chat, ref.turn), events, expect=ABSENT)


def revise_transcript(ref: RunRef, edit: Callable[[list[AnyEvent]], list[AnyEvent]]) -> None:
    key = transcript_key(ref.user, ref.chat, ref.turn)
    while row := CHATS.get(key):
        kept: list[AnyEvent] = row.read(list[Event])
        with suppress(ConflictError):
            if (edited := edit(kept)) != kept:
                CHATS.put(key, edited, expect=row.revision)
            return


def transcripts(user: str, chat: str, up_to: int) -> Iterator[list[AnyEvent]]:
    """Newest first."""
    last = transcript_key(user, chat, up_to)
    rows = CHATS.query(last.partition, "shown#", end=last.sort, descending=True, page_size=25)
    return (row.read(list[Event]) for row in rows)


def turn_number(transcript: list[AnyEvent]) -> int:
    return next(event.turn for event in transcript if event.type == "asked")


def _key(user: str, chat: str) -> Key:
    return Key(f"{user}#chats", chat)
