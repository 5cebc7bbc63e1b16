"""Who made a request."""

import os
from collections.abc import Mapping
from typing import Any

from finsense.errors import UserFacingError


class NotSignedInError(UserFacingError):
    pass


class NotAllowedError(UserFacingError):
    pass


def user_of(request_context: Mapping[str, Any]) -> str:
    """Only the local stack names a user in the environment. Elsewhere nobody is assumed."""
    if user := os.environ.get("FINSENSE_LOCAL_USER"):
        return user
    raise NotSignedInError("Sign in first.")


def is_operator(user: str) -> bool:
    return user == os.environ.get("FINSENSE_LOCAL_USER")
