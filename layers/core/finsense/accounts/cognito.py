"""The user pool. A user's id is their `sub`, which its admin calls accept as a user name."""

import os
from functools import cache
from typing import TYPE_CHECKING

import boto3

if TYPE_CHECKING:
    from mypy_boto3_cognito_idp import CognitoIdentityProviderClient

OPERATORS = "operators"


@cache
def client() -> CognitoIdentityProviderClient:
    return boto3.client("cognito-idp")


def pool() -> str:
    return os.environ["FINSENSE_USER_POOL"]
