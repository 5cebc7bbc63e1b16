"""The actions that a client can take on the socket."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from finsense.accounts import sessions
from finsense.agent import ending, starting
from finsense.errors import UserFacingError
from finsense.identity import NotAllowedError, NotSignedInError
from finsense.messages import (
    Accepted,
    Notice,
    Ping,
    Pong,
    Refused,
    Request,
    Send,
    Stop,
    Subscribe,
    Subscribed,
)
from finsense.observability import log_fault
from finsense.profile import Language
from finsense.store import aws, quotas, runs, sockets
from finsense.wording.text import worded

_REQUEST = TypeAdapter[Request](Request)


def receive(connection: str, frame: str) -> None:
    try:
        user = sessions.user_on(connection)
    except NotSignedInError, NotAllowedError:
        _hang_up(connection)  # the client comes back with a new ticket, or learns why it cannot
        return
    try:
        request = _REQUEST.validate_json(frame)
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        where = "".join(f"{part}: " for part in problem["loc"][1:])
        message = f"That is not a valid request. {where}{problem['msg'][:200]}."
        sockets.post(connection, to_json(Refused(id=None, message=message)))
        return
    if notice := _attempt(user, connection, request):
        sockets.post(connection, to_json(notice))


def _hang_up(connection: str) -> None:
    with suppress(aws.sockets().exceptions.GoneException):
        aws.sockets().delete_connection(ConnectionId=connection)


def _attempt(user: str, connection: str, request: Request) -> Notice | None:
    sent = request.id if isinstance(request, Send) else None
    language: Language = request.language if isinstance(request, Send) else "en"
    try:
        return _act(user, connection, request)
    except UserFacingError as refusal:
        message = str(refusal)
    except Exception as fault:
        log_fault(fault)
        message = "FinSense could not take that request. Try again."
    return Refused(id=sent, message=worded(message, language))


def _act(user: str, connection: str, request: Request) -> Notice | None:
    match request:
        case Ping():
            return Pong()
        case Subscribe():
            sockets.subscribe(user, request.chat, connection)
            return Subscribed(chat=request.chat)
        case Send():
            with _counted(user, request):
                sockets.subscribe(user, request.chat, connection)
                return Accepted(id=request.id, run=starting.start(user, request).run)
        case Stop():
            ending.stop(runs.require_run(user, request.run))
            return None


@contextmanager
def _counted(user: str, message: Send) -> Iterator[None]:
    """Only a message that runs counts as a turn: not one that is sent again, or is refused."""
    is_new = not runs.find_run(user, runs.run_id(user, message.chat, message.id))
    spent = quotas.spend(user, "turns") if is_new else None
    try:
        yield
    except UserFacingError:
        if spent:
            spent.correct(0)
        raise
