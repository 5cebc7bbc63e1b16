"""Read-only snapshots of chats, each behind an unguessable link."""

import secrets
from collections.abc import Iterator
from datetime import datetime

from finsense.cards import Card
from finsense.clock import now
from finsense.errors import NotFoundError, UserFacingError
from finsense.evidence.facts import Figure
from finsense.model import Model
from finsense.store import chats, users
from finsense.store.table import ABSENT, CHATS, ConflictError, Key, commit

_EVERYONES = "#published"


class PublishedTurn(Model):
    number: int
    asked: datetime
    question: str
    cards: list[Card]
    answer: str
    figures: list[Figure]


class Snapshot(Model):
    title: str
    turns: list[PublishedTurn]


class Publication(Model):
    id: str
    title: str
    at: datetime


class Origin(Model):
    """Never shown to a reader."""

    user: str
    chat: str
    publication: Publication


def publish(user: str, chat: str, snapshot: Snapshot, *, in_gallery: bool) -> Publication:
    """Publishing again keeps the link, unless it was revoked in between."""
    earlier = CHATS.get(_own_key(user, chat))
    link = earlier.read(Publication).id if earlier else secrets.token_hex(16)
    publication = Publication(id=link, title=snapshot.title, at=now())
    origin = Origin(user=user, chat=chat, publication=publication)
    order = f"{publication.at:%Y%m%d%H%M%S%f}" if in_gallery else None
    CHATS.put(_snapshot_key(user, chat), snapshot)
    revision = earlier.revision if earlier else ABSENT
    try:  # Two at once would leave a link that its owner cannot find to revoke.
        commit(
            CHATS.write(_own_key(user, chat), publication, expect=revision),
            CHATS.write(Key(_EVERYONES, link), origin, order=order),
        )
    except ConflictError:
        raise UserFacingError("The link changed just now. Try again.") from None
    return publication


def revoke(user: str, chat: str) -> None:
    if publication := find_publication(user, chat):
        CHATS.delete(Key(_EVERYONES, publication.id))
        CHATS.delete(_snapshot_key(user, chat))
        CHATS.delete(_own_key(user, chat))


def find_publication(user: str, chat: str) -> Publication | None:
    row = CHATS.get(_own_key(user, chat))
    return row.read(Publication) if row else None


def publications(user: str) -> dict[str, Publication]:
    """By chat."""
    rows = CHATS.query(_own_key(user, "").partition)
    return {row.key.sort: row.read(Publication) for row in rows}


def gallery() -> Iterator[Publication]:
    """Newest first."""
    rows = CHATS.query(_EVERYONES, by_order=True, descending=True, page_size=100)
    return (row.read(Origin).publication for row in rows)


def require_origin(link: str) -> Origin:
    if row := CHATS.get(Key(_EVERYONES, link)):
        return row.read(Origin)
    raise _gone()


def read_snapshot(link: str) -> Snapshot:
    origin = require_origin(link)
    row = CHATS.get(_snapshot_key(origin.user, origin.chat))
    if row and users.read_account(origin.user).status == "active":
        return row.read(Snapshot)
    raise _gone()


def _gone() -> NotFoundError:
    return NotFoundError("Nothing is published at this link. Its owner may have revoked it.")


def _own_key(user: str, chat: str) -> Key:
    return Key(f"{user}#published", chat)


def _snapshot_key(user: str, chat: str) -> Key:
    return Key(chats.partition(user, chat), "published")
