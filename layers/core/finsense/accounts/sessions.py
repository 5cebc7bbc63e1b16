"""Carrying a sign-in over to the socket, on which a browser can set no header."""

import secrets
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from finsense.clock import now
from finsense.identity import NotSignedInError, local_user, require_active
from finsense.model import Model
from finsense.store.table import EVENTS, ConflictError, Key

VISITOR = "visitor-"
"""Begins a visitor's secret, and their id, which is a hash of it."""

TICKET_LIFETIME = timedelta(seconds=30)


class Session(Model):
    user: str
    expires: datetime = datetime.max.replace(tzinfo=UTC)
    is_operator: bool = False


def issue_ticket(session: Session) -> str:
    ticket = secrets.token_urlsafe(32)
    EVENTS.put(_ticket_key(ticket), session, lifetime=TICKET_LIFETIME)
    return ticket


def connect(connection: str, ticket: str) -> None:
    """Raises unless the ticket is fresh and unused."""
    if not local_user():
        session = _redeem(ticket)
        require_active(session.user)
        EVENTS.put(_connection_key(connection), session.user, lifetime=session.expires - now())


def user_on(connection: str) -> str:
    """Raises once the token behind the connection has expired, or its account is closed."""
    if user := local_user():
        return user
    if not (row := EVENTS.get(_connection_key(connection))):
        raise NotSignedInError("Sign in again.")
    require_active(user := row.read(str))
    return user


def _redeem(ticket: str) -> Session:
    if row := EVENTS.get(_ticket_key(ticket)):
        with suppress(ConflictError):  # only one connection can find it as it was first written
            EVENTS.put(row.key, None, expect=1, lifetime=TICKET_LIFETIME)
            return row.read(Session)
    raise NotSignedInError("That ticket is used or has expired.")


def _ticket_key(ticket: str) -> Key:
    return Key(f"#ticket#{sha256(ticket.encode()).hexdigest()}", "ticket")


def _connection_key(connection: str) -> Key:
    return Key(f"#connection#{connection}", "user")
