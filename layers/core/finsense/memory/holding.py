"""Constraints that hold in one chat, from the turn in which they are stated, saved or not."""

import re

from finsense.memory import feed
from finsense.memory.naming import as_held, constraints_called
from finsense.memory.profiles import read_profile
from finsense.memory.statements import stated_in
from finsense.profile import Constraint, Profile
from finsense.store import chats
from finsense.store.runs import RunRef

_COMMAND = re.compile(r"/\S*")


def saved_profile(ref: RunRef) -> Profile:
    return Profile() if ref.temporary else read_profile(ref.user)


def held_after(ref: RunRef, message: str, earlier: list[Constraint]) -> list[Constraint]:
    """How the chat differs from the saved profile, once this message is taken in."""
    command = found[0].lower() if (found := _COMMAND.match(message)) else ""
    words = message[len(command) :]
    new = stated_in(words) if command in {"", "/research", "/remember"} else []
    if not (earlier or new or command == "/forget"):
        return []
    saved = saved_profile(ref)
    so_far = saved.amended(_not_overruled(ref, earlier))
    if command == "/forget":
        new = [one.reversed() for one in constraints_called(words, so_far)]
    return saved.changes_to(so_far.amended(as_held(new, so_far)))


def _not_overruled(ref: RunRef, earlier: list[Constraint]) -> list[Constraint]:
    """What was saved, deleted or undone since the chat's last message is the user's later word."""
    chat = chats.find_chat(ref.user, ref.chat)[0] if earlier and not ref.temporary else None
    overruled = feed.touched_since(ref.user, chat.updated) if chat else set()
    return [one for one in earlier if one.id not in overruled]
