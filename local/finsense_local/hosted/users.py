"""Managing a deployed stack's users. Make a Deployment first."""

from collections.abc import Iterator
from dataclasses import dataclass

import boto3

from finsense.accounts import deletion
from finsense.accounts.cognito import OPERATORS, client, pool
from finsense.accounts.readings import log_reading
from finsense.errors import NotFoundError
from finsense.store import users
from finsense.store.runs import RunRef
from finsense.store.users import Resource

NEVER_SIGNED_IN = "FORCE_CHANGE_PASSWORD"


@dataclass(frozen=True)
class Member:
    user: str
    email: str
    status: str
    is_operator: bool


def invite(email: str, operator: bool = False) -> bool:
    """Whether the account is new. One that exists is sent nothing, but can become an operator."""
    attributes = {"email": email, "email_verified": "true"}  # verified, to reset a lost password
    try:
        client().admin_create_user(
            UserPoolId=pool(),
            Username=email,
            UserAttributes=[{"Name": name, "Value": value} for name, value in attributes.items()],
            DesiredDeliveryMediums=["EMAIL"],
        )
        is_new = True
    except client().exceptions.UsernameExistsException:
        is_new = False
    if operator:
        client().admin_add_user_to_group(UserPoolId=pool(), Username=email, GroupName=OPERATORS)
    return is_new


def invite_again(email: str) -> bool:
    """A temporary password lasts a week. False if they have signed in, and so need no new one."""
    if client().admin_get_user(UserPoolId=pool(), Username=email)["UserStatus"] != NEVER_SIGNED_IN:
        return False
    client().admin_create_user(
        UserPoolId=pool(), Username=email, MessageAction="RESEND", DesiredDeliveryMediums=["EMAIL"]
    )
    return True


def members() -> Iterator[Member]:
    in_group = client().get_paginator("list_users_in_group")
    pages = in_group.paginate(UserPoolId=pool(), GroupName=OPERATORS)
    operators = {found["Username"] for page in pages for found in page["Users"]}
    for page in client().get_paginator("list_users").paginate(UserPoolId=pool()):
        for found in page["Users"]:
            attributes = {each["Name"]: each["Value"] for each in found["Attributes"]}
            status = "active" if found["UserStatus"] == "CONFIRMED" else "invited"
            yield Member(
                user=attributes["sub"],
                email=attributes["email"],
                status=status if found["Enabled"] else "disabled",
                is_operator=found["Username"] in operators,
            )


def user_of(email: str) -> str:
    try:
        found = client().admin_get_user(UserPoolId=pool(), Username=email)
    except client().exceptions.UserNotFoundException:
        raise NotFoundError(f"Nobody has an account as {email}.") from None
    return next(each["Value"] for each in found["UserAttributes"] if each["Name"] == "sub")


def disable(email: str) -> None:
    """Cognito stops new tokens. The account's row stops those that are already out."""
    users.update_account(user_of(email), status="disabled")
    client().admin_disable_user(UserPoolId=pool(), Username=email)


def enable(email: str) -> None:
    users.update_account(user_of(email), status="active")
    client().admin_enable_user(UserPoolId=pool(), Username=email)


def delete(email: str) -> None:
    user = user_of(email)
    deletion.close_account(user)
    deletion.erase_data(user)


def set_limits(user: str, limits: dict[Resource, int | None], *, keep_others: bool) -> None:
    kept = users.read_account(user).limits if keep_others else {}
    given = {resource: limit for resource, limit in limits.items() if limit is not None}
    users.update_account(user, limits=kept | given)


def log_trace_reading(ref: RunRef) -> None:
    """Under the operator's AWS identity. Call it before printing the trace."""
    log_reading(ref, boto3.client("sts").get_caller_identity()["Arn"])
