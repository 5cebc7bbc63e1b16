"""Where a user's data is. A feature that adds a partition lists it here, or a test fails."""

from finsense.store.runs import RunRef
from finsense.store.table import CACHE, CHATS, EVENTS, FILES, TRACES, Row, Table

# Each of these is the partition "USER#NAME".
EXPORTED = {
    "brief": CHATS,
    "chats": CHATS,
    "files": FILES,
    "forecasts": CHATS,
    "memory": CHATS,
    "portfolio": CHATS,
    "published": CHATS,
    "readings": CHATS,
}
DERIVED = {
    "quotes": CHATS,
    "reflecting": EVENTS,
    "runs": CHATS,
    "said": CHATS,
    "said-vectors": CHATS,
    "searches": EVENTS,
    "spent": EVENTS,
}
# "USER#NAME#CHAT", and "USER#NAME#RUN".
OF_EACH_CHAT = {"chat": [CHATS], "sockets": [EVENTS], "told": [CACHE]}
OF_EACH_RUN = {"run": [EVENTS, TRACES]}


def rows_in(table: Table, user: str, name: str) -> list[Row]:
    return list(table.query(f"{user}#{name}"))


def runs_of(user: str) -> list[RunRef]:
    """They outlast their chats, so they lead to every partition of a chat or of a run."""
    return [row.read(RunRef) for row in rows_in(CHATS, user, "runs")]
