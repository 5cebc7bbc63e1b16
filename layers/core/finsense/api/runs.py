"""Replaying a run, and reading its trace."""

from typing import Annotated

from fastapi import APIRouter, Query

from finsense.accounts.readings import find_anyones_run, log_reading
from finsense.api.caller import Operator, User
from finsense.errors import NotFoundError
from finsense.events import Event
from finsense.messages import Id
from finsense.model import Model
from finsense.store import chats, runs, traces
from finsense.store.log import EventLog
from finsense.store.table import CHATS
from finsense.store.traces import Span

router = APIRouter(prefix="/runs/{run}")


class Trace(Model):
    run: str
    chat: str
    spans: list[Span]


@router.get("/events")
def replay(user: User, run: Id, after: Annotated[int, Query(ge=0)] = 0) -> list[Event]:
    """Everything after a number. Once the log has expired, the events that were kept."""
    ref = runs.require_run(user, run)
    log = EventLog.open(ref)
    if not log.erased:
        return log.events(after)
    row = CHATS.get(chats.transcript_key(user, ref.chat, ref.turn))
    kept = row.read(list[Event]) if row else []
    if not kept or kept[0].run != run:
        raise NotFoundError("That run was deleted.")
    return [event for event in kept if event.seq > after]


@router.get("/trace")
def trace(operator: Operator, run: Id) -> Trace:
    ref = find_anyones_run(run)
    log_reading(ref, operator)
    return Trace(run=run, chat=ref.chat, spans=traces.spans(ref))
