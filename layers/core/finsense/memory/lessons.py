"""What the model proposes to learn from a message, and what code lets it."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import Field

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
    keywords: str = ""
    replaces: str | None = None


class _Removing(Model):
    do: Literal["remove"]
    quote: str
    id: str


class _Setting(Model):
    do: Literal["set", "lift"]
    quote: str
    field: ProfileField
    value: bool | int | str = ""


Lesson = Annotated[_Writing | _Removing | _Setting, Field(discriminator="do")]


class Lessons(Model):
    changes: Annotated[list[Lesson], Field(max_length=MOST_LESSONS)]


def learn(
    ref: RunRef, message: str, lessons: Lessons, shown: dict[str, Note], symbols: str
) -> None:
    """Apply those that rest on the user's lasting words. `shown` are the notes that it saw."""
    lasting = [one for one in sentences_of(message) if not ONLY_THIS_ONCE.search(one)]
    said = name_key(" ".join(lasting))
    for lesson in lessons.changes:
        if (quoted := name_key(lesson.quote)) and quoted in said:
            with suppress(UserFacingError):  # one bad value costs only itself
                made = _apply(ref, lesson, shown, symbols)
                feed.record(ref.user, made, run=ref.run, why=lesson.quote[:LONGEST_QUOTE])


def _apply(ref: RunRef, lesson: Lesson, shown: dict[str, Note], symbols: str) -> list[Change]:
    match lesson:
        case _Writing():
            keywords = f"{lesson.keywords[:LONGEST_KEYWORDS]} {symbols}".strip()
            note = Note(text=lesson.text, keywords=keywords, run=ref.run, is_learned=True)
            if old := shown.get(lesson.replaces or ""):
                note.id, note.is_learned = old.id, old.is_learned
            return write_notes(ref.user, put=[note])
        case _Removing():
            return write_notes(ref.user, remove=shown.keys() & {lesson.id})
        case _Setting():
            wanted = Constraint(field=lesson.field, value=lesson.value, lifted=lesson.do == "lift")
            return amend_profile(ref.user, as_held([wanted], read_profile(ref.user)))
