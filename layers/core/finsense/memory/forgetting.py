"""Deleting memories for good. Each function returns ids for `agent.erasing.erase_quotes`."""

from collections import defaultdict
from collections.abc import Collection

from finsense.deadline import in_parallel
from finsense.memory import feed, history
from finsense.memory.feed import Change
from finsense.memory.history import Spoken
from finsense.memory.note import Note
from finsense.memory.notes import read_notes, write_notes
from finsense.memory.profiles import amend_profile, read_profile
from finsense.memory.quotes import quotes
from finsense.memory.words import content_words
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
    in_parallel(history.remove_turn, refs)
    runs = {ref.run for ref in refs}
    learned = {key: n for key, n in read_notes(user).items() if n.is_learned and n.run in runs}
    if learned:
        write_notes(user, remove=learned)

    def came_from_them(change: Change) -> bool:
        replaced = isinstance(change.before, Note) and change.before.run in runs
        return replaced or change.run in runs or change.memory in learned

    feed.drop(user, came_from_them)
    return {*runs, *learned, *_unindex(user, list(learned.values()))}


def _unindex(user: str, notes: list[Note]) -> list[str]:
    """Take out of search the turns that notes came from, and those that repeat them."""
    if not notes:
        return []
    origins = {note.run for note in notes}
    # A note of one word, such as "gold", would take every turn on the subject with it.
    sentences = {note.text for note in notes if " " in note.text}
    shown = _shown_to_runs(user, notes)

    def has_one(turn: Spoken) -> bool:
        said = " ".join(line.text for line in turn.lines)
        return (
            turn.ref.run in origins
            or any(sentence in said for sentence in sentences)
            or any(_retells(said, note) for note in shown[turn.ref.run])
        )

    return history.remove_where(user, has_one)


def _shown_to_runs(user: str, notes: list[Note]) -> defaultdict[str, list[Note]]:
    versions, shown = defaultdict[str, list[Note]](list), defaultdict[str, list[Note]](list)
    for note in notes:
        versions[note.id].append(note)
    for quote in quotes(user):
        shown[quote.run] += [note for source in quote.sources for note in versions[source]]
    return shown


def _retells(said: str, note: Note) -> bool:
    """An answer puts a note in its own words, but keeps most of those that matter."""
    words = set(content_words(note.text))
    return 2 * len(words.intersection(content_words(said))) > len(words)
