"""The user's profile and notes, and the feed of changes to them."""

from datetime import datetime

from fastapi import APIRouter

from finsense.agent.erasing import erase_quotes
from finsense.api.caller import User
from finsense.clock import now
from finsense.errors import NotFoundError, UserFacingError
from finsense.events import MemoryEvent
from finsense.memory import feed, forgetting, profiles, undoing
from finsense.memory.naming import as_held
from finsense.memory.note import Note, NoteText
from finsense.memory.notes import read_notes, write_notes
from finsense.memory.words import content_words, symbols_in
from finsense.messages import Id
from finsense.model import Model
from finsense.profile import Constraint, Profile, ProfileField
from finsense.settings import settings

router = APIRouter()


class Memory(Model):
    profile: Profile
    notes: list[Note]
    """Newest first."""


class FeedItem(Model):
    at: datetime
    event: MemoryEvent
    undone: bool


class Amendment(Model):
    field: ProfileField
    value: bool | int | str | None = None
    """Not needed to lift a setting."""
    lifted: bool = False

    def constraint(self) -> Constraint:
        if self.value is None and (self.field == "exclusions" or not self.lifted):
            raise UserFacingError(
                "Give a `value`. Only a setting, and not an exclusion, can be lifted without one."
            )
        value = "" if self.value is None else self.value
        return Constraint(field=self.field, value=value, lifted=self.lifted)


class Wording(Model):
    text: NoteText


@router.get("/profile")
def get_profile(user: User) -> Profile:
    return profiles.read_profile(user)


@router.put("/profile")
def put_profile(user: User, profile: Profile) -> Profile:
    changes = profiles.save_profile(user, profile)
    feed.record(user, [change for change in changes if change.after])
    if cleared := [change.memory for change in changes if not change.after]:
        erase_quotes(user, forgetting.forget(user, cleared))
    return profile


@router.patch("/profile")
def amend_profile(user: User, amendment: Amendment) -> Profile:
    """Sets or lifts one constraint, such as one that was offered."""
    held = as_held([amendment.constraint()], profiles.read_profile(user))
    feed.record(user, profiles.amend_profile(user, held))
    return profiles.read_profile(user)


@router.get("/profile/first-run")
def is_first_run(user: User) -> bool:
    return profiles.is_first_run(user)


@router.get("/memory")
def export_memory(user: User) -> Memory:
    notes = sorted(read_notes(user).values(), key=lambda note: note.updated, reverse=True)
    return Memory(profile=profiles.read_profile(user), notes=notes)


@router.delete("/memory", status_code=204)
def clear_memory(user: User) -> None:
    erase_quotes(user, forgetting.forget_everything(user))


@router.post("/memory/notes")
def add_note(user: User, wording: Wording) -> None:
    feed.record(user, write_notes(user, put=[_written(user, wording.text)]))


@router.put("/memory/notes/{note}")
def edit_note(user: User, note: Id, wording: Wording) -> None:
    old = _require_note(user, note)
    edited = _written(user, wording.text)
    edited.id, edited.run = old.id, old.run
    # Its keywords outlast a corrected figure or an addition, but not the words that they stand for.
    if set(filter(str.isalpha, content_words(old.text))) <= set(content_words(edited.text)):
        edited.keywords = " ".join(dict.fromkeys(f"{old.keywords} {edited.keywords}".split()))
    feed.record(user, write_notes(user, put=[edited]))


@router.delete("/memory/notes/{note}", status_code=204)
def delete_note(user: User, note: Id) -> None:
    erase_quotes(user, forgetting.forget(user, [_require_note(user, note).id]))


@router.get("/memory/changes")
def list_changes(user: User) -> list[FeedItem]:
    """Newest first."""
    changes = reversed(feed.changes(user))
    return [FeedItem(at=one.at, event=one.event(), undone=one.undone) for one in changes]


@router.delete("/memory/changes/{change}", status_code=204)
def undo_change(user: User, change: Id) -> None:
    erase_quotes(user, undoing.undo(user, change))


def _written(user: str, text: str) -> Note:
    market = profiles.read_profile(user).market or settings().market
    return Note(text=text, keywords=symbols_in(text, now().date(), market))


def _require_note(user: str, note: str) -> Note:
    if found := read_notes(user).get(note):
        return found
    raise NotFoundError("There is no such note. It may have been deleted.")
