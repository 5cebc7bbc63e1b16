"""Which sockets follow a chat, and posting to them."""

from datetime import timedelta

from botocore.exceptions import BotoCoreError, ClientError

from finsense.observability import log_fault
from finsense.store import aws
from finsense.store.table import EVENTS, Key

# API Gateway ends every connection after two hours, and does not always say so.
LONGEST_CONNECTION = timedelta(hours=2)


def subscribe(user: str, chat: str, connection: str) -> None:
    EVENTS.put(Key(_partition(user, chat), connection), None, lifetime=LONGEST_CONNECTION)


def unsubscribe(user: str, chat: str, connection: str) -> None:
    EVENTS.delete(Key(_partition(user, chat), connection))


def subscribers(user: str, chat: str) -> list[str]:
    return [row.key.sort for row in EVENTS.query(_partition(user, chat))]


def post(connection: str, frame: bytes) -> bool:
    """Whether the socket is still there. A lost frame never fails a run: clients replay the log."""
    client = aws.sockets()
    try:
        client.post_to_connection(ConnectionId=connection, Data=frame)
    except client.exceptions.GoneException:
        return False
    except (BotoCoreError, ClientError) as fault:
        log_fault(fault)
    return True


def _partition(user: str, chat: str) -> str:
    return f"{user}#sockets#{chat}"
