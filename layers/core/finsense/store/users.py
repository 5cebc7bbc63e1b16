"""What FinSense itself knows of an account. Its email address and password stay in Cognito."""

from contextlib import suppress
from datetime import timedelta
from typing import Literal

from finsense.model import Model
from finsense.store.table import ABSENT, CHATS, ConflictError, Key

Resource = Literal["tokens", "searches", "turns", "uploads", "tool calls"]

# Cognito lets an access token last a day at most.
REMEMBER_DELETION = timedelta(days=1)


class Account(Model):
    status: Literal["active", "disabled", "deleted"] = "active"
    is_operator: bool = False
    """As of their latest request, for work that runs with no token at hand."""
    network: str | None = None
    """For a visitor to the public demo, a keyed hash of their latest network address."""
    limits: dict[Resource, int] = {}
    """Daily quotas that replace the site's defaults."""


def read_account(user: str) -> Account:
    row = CHATS.get(_key(user))
    return row.read(Account) if row else Account()


def update_account(user: str, **changes: object) -> None:
    """A deleted account stays deleted."""
    while True:
        row = CHATS.get(_key(user))
        before = row.read(Account) if row else Account()
        if before.status == "deleted":
            return None
        after = before.model_copy(update=changes)
        lifetime = REMEMBER_DELETION if after.status == "deleted" else None
        with suppress(ConflictError):
            revision = row.revision if row else ABSENT
            return CHATS.put(_key(user), after, expect=revision, lifetime=lifetime)


def _key(user: str) -> Key:
    return Key(f"{user}#account", "account")
