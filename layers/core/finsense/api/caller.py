"""The signed-in user, as a parameter of a route."""

from typing import Annotated

from fastapi import Depends, Request

from finsense.identity import NotAllowedError, is_operator, user_of


async def _user(request: Request) -> str:
    return user_of(request.scope["aws.event"]["requestContext"])


User = Annotated[str, Depends(_user)]


async def _operator(user: User) -> str:
    if not is_operator(user):
        raise NotAllowedError("Only this site's operator can do that.")
    return user


Operator = Annotated[str, Depends(_operator)]
