"""The actions that a client can take on the socket."""

from pydantic import TypeAdapter, ValidationError
from pydantic_core import to_json

from finsense.agent import ending, starting
from finsense.errors import UserFacingError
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
from finsense.store import runs, sockets

_REQUEST = TypeAdapter[Request](Request)


def receive(user: str, connection: str, frame: str) -> None:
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


def _attempt(user: str, connection: str, request: Request) -> Notice | None:
    sent = request.id if isinstance(request, Send) else None
    try:
        return _act(user, connection, request)
    except UserFacingError as refusal:
        return Refused(id=sent, message=str(refusal))
    except Exception as fault:
        log_fault(fault)
        return Refused(id=sent, message="FinSense could not take that request. Try again.")


def _act(user: str, connection: str, request: Request) -> Notice | None:
    match request:
        case Ping():
            return Pong()
        case Subscribe():
            sockets.subscribe(user, request.chat, connection)
            return Subscribed(chat=request.chat)
        case Send():
            sockets.subscribe(user, request.chat, connection)
            return Accepted(id=request.id, run=starting.start(user, request).run)
        case Stop():
            ending.stop(runs.require_run(user, request.run))
            return None
