"""Where a user's data is. A feature that adds a partition lists it here, or a test fails."""

from finsense.store.runs import RunRef
from finsense.store.table import CACHE, CHATS, EVENTS, FILES, TRACES, Row

# Each of these is the partition "USER#NAME", in any of these tables.
OWN_TABLES = (CHATS, FILES, EVENTS)
EXPORTED = ("brief", "chats", "files", "forecasts", "memory", "portfolio", "published", "readings")
DERIVED = ("quotes", "reflecting", "runs", "said", "said-vectors", "searches", "spent")

# "USER#NAME#CHAT", and "USER#NAME#RUN".
OF_EACH_CHAT = {"chat": [CHATS], "sockets": [EVENTS], "told": [CACHE]}
OF_EACH_RUN = {"run": [EVENTS, TRACES]}


def rows_in(user: str, name: str) -> list[Row]:
    return [row for table in OWN_TABLES for row in table.query(f"{user}#{name}")]


def runs_of(user: str) -> list[RunRef]:
    """They outlast their chats, so they lead to every partition of a chat or of a run."""
    return [row.read(RunRef) for row in rows_in(user, "runs")]
