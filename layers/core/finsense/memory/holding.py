"""Constraints that hold in one chat, from the turn in which they are stated, saved or not."""

from finsense.memory.naming import as_held, constraints_called
from finsense.memory.profiles import read_profile
from finsense.memory.statements import statements_in
from finsense.profile import Constraint, Profile
from finsense.store.runs import RunRef


def saved_profile(ref: RunRef) -> Profile:
    return Profile() if ref.temporary else read_profile(ref.user)


def held_after(ref: RunRef, message: str, earlier: list[Constraint]) -> list[Constraint]:
    """How the chat differs from the saved profile, once this message is taken in."""
    command, _, words = message.partition(" ")
    stated = [] if message.startswith("/") else statements_in(message)
    if command.lower() in {"/research", "/remember"}:
        stated = statements_in(words)
    new = [constraint for statement in stated for constraint in statement.constraints]
    if not (earlier or new or command.lower() == "/forget"):
        return []
    saved = saved_profile(ref)
    so_far = saved.amended(earlier)
    if command.lower() == "/forget":
        new = [one.reversed() for one in constraints_called(words, so_far)]
    return saved.changes_to(so_far.amended(as_held(new, so_far)))
