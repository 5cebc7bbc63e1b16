"""What the model proposes to learn from a message, and what code lets it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field, OnErrorOmit, ValidationError

from finsense.errors import UserFacingError
from finsense.memory import feed
from finsense.memory.clauses import ONLY_THIS_ONCE, sentences_of
from finsense.memory.feed import Change
from finsense.memory.naming import as_held
from finsense.memory.note import Note, NoteText
from finsense.memory.notes import write_notes
from finsense.memory.profiles import amend_profile, read_profile
from finsense.mentions.spelling import name_key
from finsense.model import Model
from finsense.profile import Constraint, ProfileField
from finsense.store.runs import RunRef

MOST_LESSONS = 12
LONGEST_QUOTE = 300
LONGEST_KEYWORDS = 200


class _Writing(Model):
    do: Literal["note"]
    quote: str
    text: NoteText
    keywords: str | list[str] | None = None
    replaces: str | None = None


class _Removing(Model):
    do: Literal["remove"]
    quote: str
    id: str


class _Setting(Model):
    do: Literal["set", "lift"]
    quote: str
    field: ProfileField
    value: bool | int | str | list[str] | None = None


Lesson = Annotated[_Writing | _Removing | _Setting, Field(discriminator="do")]


class _Reply(Model):
    changes: Annotated[list[object], Field(max_length=MOST_LESSONS)]


class _Lessons(Model):
    changes: list[OnErrorOmit[Lesson]]


def lessons_in(reply: str) -> list[Lesson]:
    """One malformed change costs only itself. Raises when there is no other."""
    text = reply[reply.find("{") : reply.rfind("}") + 1]
    with suppress(ValidationError):
        proposed = _Reply.model_validate_json(text).changes
        if (lessons := _Lessons.model_validate_json(text).changes) or not proposed:
            return lessons
    raise UserFacingError("The reply was not the JSON asked for, so nothing was learned.")


def learn(
    ref: RunRef, message: str, lessons: list[Lesson], shown: dict[str, Note], symbols: str
) -> None:
    """Apply those that rest on the user's lasting words. `shown` are the notes that it saw."""
    lasting = [one for one in sentences_of(message) if not ONLY_THIS_ONCE.search(one)]
    said = name_key(" ".join(lasting))
    for lesson in lessons:
        if (quoted := name_key(lesson.quote)) and quoted in said:
            with suppress(UserFacingError):  # one bad value costs only itself
                made = _apply(ref, lesson, shown, symbols)
                feed.record(ref.user, made, run=ref.run, why=lesson.quote[:LONGEST_QUOTE])


def _apply(ref: RunRef, lesson: Lesson, shown: dict[str, Note], symbols: str) -> list[Change]:
    match lesson:
        case _Writing():
            given = " ".join(map(str, _each(lesson.keywords)))
            keywords = f"{given[:LONGEST_KEYWORDS]} {symbols}".strip()
            note = Note(text=lesson.text, keywords=keywords, run=ref.run, is_learned=True)
            if old := shown.get(lesson.replaces or ""):
                note.id, note.is_learned = old.id, old.is_learned
            return write_notes(ref.user, put=[note])
        case _Removing():
            return write_notes(ref.user, remove=shown.keys() & {lesson.id})
        case _Setting():
            wanted = [
                Constraint(field=lesson.field, value=value, lifted=lesson.do == "lift")
                for value in _each(lesson.value)
            ]
            return amend_profile(ref.user, as_held(wanted, read_profile(ref.user)))


def _each(given: bool | int | str | list[str] | None) -> Sequence[bool | int | str]:
    """Models write one value, a list of them, or null."""
    if isinstance(given, list):
        return given
    return ["" if given is None else given]
