"""The signed-in user, as a parameter of a route."""

from typing import Annotated

from fastapi import Depends, Request

from finsense.identity import user_of


async def _user(request: Request) -> str:
    return user_of(request.scope["aws.event"]["requestContext"])


User = Annotated[str, Depends(_user)]
