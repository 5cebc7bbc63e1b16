"""From a request's bearer token to its user: Cognito's access token, or a visitor's secret."""

import hmac
import os
import re
from datetime import UTC, datetime
from functools import cache
from hashlib import sha256
from ipaddress import IPv6Address, ip_address, ip_network

import jwt

from finsense.accounts.cognito import OPERATORS
from finsense.accounts.sessions import VISITOR, Session
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.identity import NotSignedInError, access, require_active
from finsense.store import users
from finsense.store.sockets import LONGEST_CONNECTION

_VISITORS_SECRET = re.compile(rf"{VISITOR}[0-9a-f]{{64}}")
_CLOCK_SKEW_SECONDS = 5


def sign_in(token: str, address: str) -> Session:
    if access() == "public" and _VISITORS_SECRET.fullmatch(token):
        session = Session(user=visitors_id(token), expires=now() + LONGEST_CONNECTION)
        network = _network(address)
    else:
        session, network = _verified(token), None
    account = require_active(session.user)
    if (account.is_operator, account.network) != (session.is_operator, network):
        users.update_account(session.user, is_operator=session.is_operator, network=network)
    return session


def visitors_id(secret: str) -> str:
    return VISITOR + sha256(secret.encode()).hexdigest()[:32]


def _verified(token: str) -> Session:
    issuer = os.environ["FINSENSE_ISSUER"]
    try:
        claims = jwt.decode(
            token,
            _keys(issuer).get_signing_key_from_jwt(token),
            algorithms=["RS256"],
            issuer=issuer,
            leeway=_CLOCK_SKEW_SECONDS,
            options={"require": ["exp", "sub", "token_use", "client_id"]},
        )
    except jwt.PyJWKClientConnectionError:
        raise UserFacingError("Your sign-in could not be checked just now. Try again.") from None
    except jwt.PyJWTError:
        raise NotSignedInError("Sign in first.") from None
    # An access token names its audience in `client_id`, not in `aud`.
    if (claims["token_use"], claims["client_id"]) != ("access", os.environ["FINSENSE_CLIENT_ID"]):
        raise NotSignedInError("Sign in first.")
    return Session(
        user=claims["sub"],
        expires=datetime.fromtimestamp(claims["exp"], UTC),
        is_operator=OPERATORS in claims.get("cognito:groups", []),
    )


@cache
def _keys(issuer: str) -> jwt.PyJWKClient:
    return jwt.PyJWKClient(f"{issuer}/.well-known/jwks.json", lifespan=3600, timeout=5)


def _network(address: str) -> str:
    """One IPv6 subscriber has a whole /64. The hash is keyed, or it could be undone by trial."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        address = str(parsed.ipv4_mapped or ip_network((parsed, 64), strict=False))
    key = os.environ["FINSENSE_EDGE_SECRET"].encode()
    return hmac.new(key, address.encode(), sha256).hexdigest()[:24]
