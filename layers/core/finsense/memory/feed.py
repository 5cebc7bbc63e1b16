"""What was lately remembered, changed or forgotten, and why."""

from collections.abc import Callable, Sequence
from datetime import datetime

from pydantic import Field

from finsense.clock import now
from finsense.events import MemoryAction, MemoryEvent
from finsense.memory import rows
from finsense.memory.note import Note, new_id
from finsense.model import Model
from finsense.profile import Constraint
from finsense.store.table import Key

LENGTH = 100


class Change(Model):
    """With neither a before nor an after, the user deleted the memory and nothing of it is kept."""

    id: str = Field(default_factory=new_id)
    at: datetime = Field(default_factory=now)
    memory: str
    """The id of the note or constraint."""
    before: Note | Constraint | None = None
    after: Note | Constraint | None = None
    why: str = ""
    """The user's own words."""
    run: str | None = None
    undone: bool = False
    undone_at: datetime | None = None

    @property
    def action(self) -> MemoryAction:
        if self.after:
            return "changed" if self.before else "added"
        return "removed" if self.before else "deleted"

    def event(self) -> MemoryEvent:
        subject = self.after or self.before
        constraint = subject if isinstance(subject, Constraint) else None
        return MemoryEvent(
            action=self.action,
            memory=self.memory,
            text=constraint.in_words() if constraint else str(subject or ""),
            constraint=constraint,
            why=self.why,
            change=self.id,
        )


class _Feed(Model):
    changes: list[Change] = []


def changes(user: str) -> list[Change]:
    """Oldest first."""
    return rows.read(_key(user), _Feed).changes


def touched_since(user: str, moment: datetime) -> set[str]:
    """The ids of the memories that were changed, or changed back, after it."""
    return {one.memory for one in changes(user) if (one.undone_at or one.at) > moment}


def record(user: str, made: Sequence[Change], *, run: str | None = None, why: str = "") -> None:
    if stamped := [change.model_copy(update={"run": run, "why": why}) for change in made]:
        _edit(user, lambda kept: [*kept, *stamped][-LENGTH:])


def mark_undone(user: str, change: Change) -> None:
    undone = change.model_copy(update={"undone": True, "undone_at": now()})
    _edit(user, lambda kept: [undone if one.id == change.id else one for one in kept])


def drop(user: str, unwanted: Callable[[Change], bool]) -> None:
    _edit(user, lambda kept: [one for one in kept if not unwanted(one)])


def _edit(user: str, edit: Callable[[list[Change]], list[Change]]) -> None:
    rows.update(_key(user), _Feed, lambda feed: _Feed(changes=edit(feed.changes)))


def _key(user: str) -> Key:
    return Key(f"{user}#memory", "feed")
