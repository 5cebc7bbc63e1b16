"""Listing, opening, renaming and deleting chats."""

from datetime import datetime
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import StringConstraints
from pydantic_core import to_json

from finsense.agent.erasing import erase_chat
from finsense.api.caller import User
from finsense.errors import UserFacingError
from finsense.events import AnyEvent, Event
from finsense.memory import history
from finsense.messages import Id
from finsense.model import Model
from finsense.store import chats
from finsense.store.chats import Chat
from finsense.store.log import EventLog
from finsense.store.table import ConflictError, commit

router = APIRouter(prefix="/chats")

CHATS_A_PAGE = 50
TURNS_A_PAGE = 20
PAGE_BYTES = 2_000_000  # a Lambda's reply may be 6 MB, after escaping


class ChatSummary(Model):
    id: str
    title: str
    updated: datetime

    @classmethod
    def of(cls, chat: Chat) -> ChatSummary:
        return cls(id=chat.id, title=chat.title, updated=chat.updated)


class ChatList(Model):
    chats: list[ChatSummary]
    before: str | None
    """Pass it back for the next page."""


class ChatPage(Model):
    chat: ChatSummary
    turns: list[list[Event]]
    """Oldest first. A finished turn keeps only the events that still matter, so it has gaps."""
    before: int | None
    """Pass it back for earlier turns."""


class Renaming(Model):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


@router.get("")
def list_chats(
    user: User,
    search: Annotated[str, Query(max_length=200)] = "",
    before: Annotated[str | None, Query(pattern=r"^\d{20}#[\w-]{1,64}$")] = None,
) -> ChatList:
    words = history.comparable(search).split()
    said = history.words_found(user, words) if words else {}

    def is_listed(chat: Chat) -> bool:
        title, found = history.comparable(chat.title), said.get(chat.id, ())
        return not chat.latest.temporary and all(word in title or word in found for word in words)

    page = list(islice(filter(is_listed, chats.recent_chats(user, before)), CHATS_A_PAGE))
    return ChatList(
        chats=[ChatSummary.of(chat) for chat in page],
        before=page[-1].order if len(page) == CHATS_A_PAGE else None,
    )


@router.get("/{chat}")
def open_chat(
    user: User, chat: Id, before: Annotated[int | None, Query(ge=1, lt=10**6)] = None
) -> ChatPage:
    found, _ = chats.require_chat(user, chat)
    newest = found.latest.turn if before is None else before - 1
    turns: list[list[AnyEvent]] = []
    size, earlier = 0, None
    for events in chats.transcripts(user, chat, up_to=newest):
        size += len(to_json(events))
        if turns and (len(turns) == TURNS_A_PAGE or size > PAGE_BYTES):
            earlier = chats.turn_number(turns[0])
            break
        turns.insert(0, events)
    still_running = before is None and (not turns or turns[-1][0].run != found.latest.run)
    if still_running and (live := EventLog.open(found.latest).events()):
        turns.append(live)
    return ChatPage(chat=ChatSummary.of(found), turns=turns, before=earlier)


@router.patch("/{chat}")
def rename_chat(user: User, chat: Id, renaming: Renaming) -> ChatSummary:
    found, revision = chats.require_chat(user, chat)
    found.title = renaming.title
    try:
        commit(chats.saving(found, revision))
    except ConflictError:
        raise UserFacingError("The chat changed just now. Try again.") from None
    return ChatSummary.of(found)


@router.delete("/{chat}", status_code=204)
def delete_chat(user: User, chat: Id) -> None:
    erase_chat(user, chat)
