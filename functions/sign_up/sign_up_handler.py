"""Cognito asks this before it lets anyone sign themselves up."""

import os
from typing import Any


def handle(event: dict[str, Any], _: object) -> dict[str, Any]:
    domain = os.environ.get("FINSENSE_SIGN_UP_DOMAIN", "").lower().removeprefix("@")
    is_invited = event["triggerSource"] == "PreSignUp_AdminCreateUser"
    email = event["request"]["userAttributes"].get("email", "")
    if domain and not is_invited and email.lower().rpartition("@")[2] != domain:
        raise PermissionError(f"Sign-up is open only to addresses at {domain}")  # shown to the user
    return event
