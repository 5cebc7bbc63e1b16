"""Deleting memories for good. Each function returns ids for `agent.erasing.erase_quotes`."""

from collections.abc import Collection

from finsense.memory import feed, history
from finsense.memory.feed import Change
from finsense.memory.history import Spoken
from finsense.memory.note import Note
from finsense.memory.notes import read_notes, write_notes
from finsense.memory.profiles import amend_profile, read_profile
from finsense.store.runs import RunRef


def forget(user: str, ids: Collection[str], run: str | None = None) -> set[str]:
    """Unlike what reflection removes, these cannot be brought back."""
    if lifted := [c.reversed() for c in read_profile(user).constraints().values() if c.id in ids]:
        amend_profile(user, lifted)
    changes = write_notes(user, remove=ids) + [c for c in feed.changes(user) if c.memory in ids]
    versions = [one for c in changes for one in (c.before, c.after) if isinstance(one, Note)]
    feed.drop(user, lambda change: change.memory in ids)
    feed.record(user, [Change(memory=one) for one in ids], run=run)
    return {*ids, *_unindex(user, versions)}


def forget_everything(user: str) -> set[str]:
    lately = (change.memory for change in feed.changes(user))
    gone = forget(user, {*read_notes(user), *read_profile(user).constraints(), *lately})
    feed.drop(user, lambda _: True)
    return gone


def forget_turns(user: str, refs: list[RunRef]) -> set[str]:
    """With the notes that were learned from them. The profile stays."""
    for ref in refs:
        history.remove_turn(ref)
    runs = {ref.run for ref in refs}
    learned = {key for key, n in read_notes(user).items() if n.is_learned and n.run in runs}
    if learned:
        write_notes(user, remove=learned)

    def came_from_them(change: Change) -> bool:
        replaced = isinstance(change.before, Note) and change.before.run in runs
        return replaced or change.run in runs or change.memory in learned

    feed.drop(user, came_from_them)
    return runs | learned


def _unindex(user: str, notes: list[Note]) -> list[str]:
    """Take out of search the turns that notes came from, and those that repeat them."""
    runs, texts = {note.run for note in notes}, {note.text for note in notes}

    def has_one(turn: Spoken) -> bool:
        said = " ".join(line.text for line in turn.lines)
        return turn.ref.run in runs or any(text in said for text in texts)

    return history.remove_where(user, has_one) if notes else []
