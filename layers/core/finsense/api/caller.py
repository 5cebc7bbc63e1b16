"""The signed-in user, as a parameter of a route."""

import hmac
import os
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from finsense.accounts.sessions import Session
from finsense.accounts.sign_in import sign_in
from finsense.identity import NotAllowedError, local_user

_Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def _session(request: Request, bearer: _Bearer) -> Session:
    if user := local_user():
        return Session(user=user, is_operator=True)
    return sign_in(bearer.credentials if bearer else "", _address(request))


def _address(request: Request) -> str:
    """API Gateway can be called directly, with any header, but only CloudFront has the secret."""
    given = request.headers.get("x-finsense-edge", "").encode()
    is_from_edge = hmac.compare_digest(given, os.environ["FINSENSE_EDGE_SECRET"].encode())
    if is_from_edge and (viewer := request.headers.get("cloudfront-viewer-address")):
        return viewer.rpartition(":")[0].strip("[]")  # it ends in a port
    return str(request.scope["aws.event"]["requestContext"]["http"]["sourceIp"])


SignedIn = Annotated[Session, Depends(_session)]


async def _user(session: SignedIn) -> str:
    return session.user


async def _operator(session: SignedIn) -> str:
    if not session.is_operator:
        raise NotAllowedError("Only this site's operator can do that.")
    return session.user


User = Annotated[str, Depends(_user)]
Operator = Annotated[str, Depends(_operator)]
