"""Failures that a user can understand and act on."""


class UserFacingError(Exception):
    """Its message is shown as it is, so it names the cause and never holds a key."""


class NotFoundError(UserFacingError):
    """What was asked for does not exist. Asking again will not help."""
