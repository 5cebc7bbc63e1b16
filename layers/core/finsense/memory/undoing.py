"""Taking back a change in the feed."""

from finsense.errors import NotFoundError, UserFacingError
from finsense.memory import feed
from finsense.memory.forgetting import forget
from finsense.memory.note import Note
from finsense.memory.notes import read_notes, write_notes
from finsense.memory.profiles import amend_profile, read_profile
from finsense.profile import Constraint


def undo(user: str, change_id: str) -> set[str]:
    """Returns the ids of whatever that deleted for good."""
    change = next((one for one in feed.changes(user) if one.id == change_id), None)
    if not change or change.action == "deleted":
        raise NotFoundError("That change can no longer be undone.")
    if change.undone:
        return set()
    now = read_notes(user).get(change.memory) or read_profile(user).constraints().get(change.memory)
    if now != change.after:
        raise UserFacingError("That memory has changed since. Edit it on the Memory page.")
    match change.before, change.after:
        case Note() as before, _:
            write_notes(user, put=[before])
        case Constraint() as before, _:
            amend_profile(user, [before])
        case None, Constraint() as added:
            amend_profile(user, [added.reversed()])
        case _:
            return forget(user, [change.memory])
    feed.mark_undone(user, change)
    return set()
