"""A user's notes. They are one value, so that recall costs one read however many there are."""

from collections.abc import Collection, Sequence

from finsense.errors import UserFacingError
from finsense.memory import rows, vectors
from finsense.memory.feed import Change
from finsense.memory.note import Note
from finsense.mentions.spelling import fold
from finsense.model import Model
from finsense.store.table import Key

MOST_NOTES = 5_000


class _Notebook(Model):
    notes: dict[str, Note] = {}


def read_notes(user: str) -> dict[str, Note]:
    """By id, in the order in which they were last written."""
    return rows.read(_key(user), _Notebook).notes


def write_notes(
    user: str, *, put: Sequence[Note] = (), remove: Collection[str] = ()
) -> list[Change]:
    """Add or replace some notes and remove others. What is already noted is not noted twice."""

    def edit(book: _Notebook) -> _Notebook:
        kept = {key: note for key, note in book.notes.items() if key not in remove}
        for note in put:
            if note.id in kept and kept[note.id].text != note.text:
                del kept[note.id]  # even if another note already says what replaces it
        known = {_gist(note) for note in kept.values()}
        for note in put:
            if _gist(note) not in known:
                kept[note.id] = note
                known.add(_gist(note))
        if len(kept) > MOST_NOTES:
            raise UserFacingError(f"Memory is full, at {MOST_NOTES:,} notes. Delete some first.")
        return _Notebook(notes=kept)

    before, after = (book.notes for book in rows.update(_key(user), _Notebook, edit))
    touched = dict.fromkeys([*remove, *(note.id for note in put)])
    changes = [
        Change(memory=key, before=before.get(key), after=after.get(key))
        for key in touched
        if before.get(key) != after.get(key)
    ]
    vectors.discard(vectors_key(user), [str(change.before) for change in changes if change.before])
    return changes


def vectors_key(user: str) -> Key:
    return Key(f"{user}#memory", "vectors")


def _gist(note: Note) -> str:
    return fold(note.text).casefold().rstrip(".")


def _key(user: str) -> Key:
    return Key(f"{user}#memory", "notes")
