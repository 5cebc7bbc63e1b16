"""Where each user's profile is kept."""

from collections.abc import Sequence

from finsense.memory import rows
from finsense.memory.feed import Change
from finsense.profile import Constraint, Profile
from finsense.store.table import CHATS, Key


def read_profile(user: str) -> Profile:
    return rows.read(_key(user), Profile)


def is_first_run(user: str) -> bool:
    """Skipping the first-run card saves an empty profile."""
    return CHATS.get(_key(user)) is None


def save_profile(user: str, profile: Profile) -> list[Change]:
    return _changes(*rows.update(_key(user), Profile, lambda saved: saved.replaced_by(profile)))


def amend_profile(user: str, constraints: Sequence[Constraint]) -> list[Change]:
    return _changes(*rows.update(_key(user), Profile, lambda saved: saved.amended(constraints)))


def _changes(before: Profile, after: Profile) -> list[Change]:
    held = before.constraints()
    return [
        Change(memory=one.id, before=held.get(one.id), after=None if one.lifted else one)
        for one in before.changes_to(after)
    ]


def _key(user: str) -> Key:
    return Key(f"{user}#memory", "profile")
