"""Where each user's profile is kept."""

from finsense.profile import Profile
from finsense.store.table import CHATS, Key


def find_profile(user: str) -> Profile | None:
    """None until the user has saved one, or skipped the first-run card."""
    row = CHATS.get(_key(user))
    return row.read(Profile) if row else None


def read_profile(user: str) -> Profile:
    return find_profile(user) or Profile()


def save_profile(user: str, profile: Profile) -> None:
    CHATS.put(_key(user), profile)


def _key(user: str) -> Key:
    return Key(f"{user}#memory", "profile")
