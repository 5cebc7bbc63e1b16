"""Who may do what. finsense.accounts.sign_in works out who made a request."""

import os
from typing import Literal, cast

from finsense.errors import UserFacingError
from finsense.store import users

Access = Literal["local", "invite", "open", "public"]


class NotSignedInError(UserFacingError):
    pass


class NotAllowedError(UserFacingError):
    pass


def local_user() -> str | None:
    """Only the local stack names a user in the environment. Elsewhere nobody is assumed."""
    return os.environ.get("FINSENSE_LOCAL_USER") or None


def access() -> Access:
    return "local" if local_user() else cast(Access, os.environ.get("FINSENSE_ACCESS", "invite"))


def is_operator(user: str) -> bool:
    return user == local_user() or users.read_account(user).is_operator


def require_active(user: str) -> users.Account:
    """A token outlives the disabling or deletion of its account, so each use asks again."""
    account = users.read_account(user)
    if account.status == "deleted":
        raise NotSignedInError("This account was deleted.")
    if account.status == "disabled":
        raise NotAllowedError("This account is disabled. Ask the site's operator.")
    return account
