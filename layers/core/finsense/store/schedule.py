"""When each user's jobs are next due."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from finsense.model import Model
from finsense.store.table import ABSENT, CHATS, ConflictError, Key, Row

_PARTITION = "#schedule"  # one for everyone, so that one query finds all who are due
_NEVER = "never"


class Job(Model):
    user: str
    name: str


def schedule(job: Job, due: datetime | None) -> None:
    """None cancels it."""
    while True:
        row = CHATS.get(_key(job))
        with suppress(ConflictError):
            return _put(job, due, row.revision if row else ABSENT)


def due_jobs(at: datetime) -> Iterator[Row]:
    return CHATS.query(_PARTITION, end=_order(at), by_order=True)


def reschedule(row: Row, due: datetime | None) -> None:
    """After a job has run. A time that was set while it ran stands."""
    with suppress(ConflictError):
        _put(row.read(Job), due, row.revision)


def _put(job: Job, due: datetime | None, revision: int) -> None:
    CHATS.put(_key(job), job, expect=revision, order=_order(due) if due else _NEVER)


def _key(job: Job) -> Key:
    return Key(_PARTITION, f"{job.user}#{job.name}")


def _order(due: datetime) -> str:
    return f"{due.astimezone(UTC):%Y%m%d%H%M%S}"
