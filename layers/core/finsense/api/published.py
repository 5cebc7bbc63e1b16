"""Publishing a chat, revoking it, and reading what is published."""

from itertools import islice
from typing import Annotated

from fastapi import APIRouter
from pydantic import Field

from finsense.accounts.snapshots import Draft, draft
from finsense.api.caller import Operator, User
from finsense.errors import UserFacingError
from finsense.identity import access
from finsense.messages import Id
from finsense.model import Model
from finsense.store import chats, published
from finsense.store.published import Publication, Snapshot

router = APIRouter()

GALLERY_SIZE = 100


class Publishing(Model):
    last_turn: Annotated[int, Field(ge=1, lt=10**6)]
    """The last that the owner saw in the draft, so that no later one is published unseen."""


@router.get("/chats/{chat}/draft")
def read_draft(user: User, chat: Id) -> Draft:
    """What publishing would show."""
    return draft(user, chat, chats.require_chat(user, chat)[0].latest.turn)


@router.put("/chats/{chat}/published")
def publish_chat(user: User, chat: Id, publishing: Publishing) -> Publication:
    chats.require_chat(user, chat)
    drafted = draft(user, chat, publishing.last_turn)
    if not drafted.snapshot.turns:
        raise UserFacingError(f"There is nothing to publish. {drafted.left_out or ''}".strip())
    return published.publish(user, chat, drafted.snapshot, in_gallery=access() == "public")


@router.delete("/chats/{chat}/published", status_code=204)
def revoke_chat(user: User, chat: Id) -> None:
    published.revoke(user, chat)


@router.get("/published")
def list_published(user: User) -> dict[str, Publication]:
    """The user's own, by chat."""
    return published.publications(user)


@router.get("/published/{link}")
def read_published(link: Id) -> Snapshot:
    """Open to anyone who has the link."""
    return published.read_snapshot(link)


@router.delete("/published/{link}", status_code=204)
def take_down(_: Operator, link: Id) -> None:
    origin = published.require_origin(link)
    published.revoke(origin.user, origin.chat)


@router.get("/gallery")
def read_gallery() -> list[Publication]:
    """Open to all. The newest chats that were published on the public demo."""
    return list(islice(published.gallery(), GALLERY_SIZE)) if access() == "public" else []
