"""Replaying a run, and reading its trace."""

import json
from itertools import accumulate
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
from finsense.store.runs import RunRef
from finsense.store.table import CHATS
from finsense.store.traces import Span

REPLY_BYTES = 5_500_000  # a Lambda's reply may be 6 MB

_TEXTS = ("input", "output", "thought")

router = APIRouter(prefix="/runs/{run}")


class Trace(Model):
    run: str
    chat: str
    spans: list[Span]


@router.get("/events")
def replay(user: User, run: Id, after: Annotated[int, Query(ge=0)] = 0) -> list[Event]:
    """What follows a number, up to about 5 MB: ask again from the last one for more.

    Once the log has expired, the events that were kept.
    """
    events = _events(runs.require_run(user, run), after)
    fitting = sum(size <= REPLY_BYTES for size in accumulate(map(_size, events)))
    return events[: max(fitting, 1)]


def _events(ref: RunRef, after: int) -> list[Event]:
    log = EventLog.open(ref)
    if not log.erased:
        return log.events(after)
    row = CHATS.get(chats.transcript_key(ref.user, ref.chat, ref.turn))
    kept = row.read(list[Event]) if row else []
    if not kept or kept[0].run != ref.run:
        raise NotFoundError("That run was deleted.")
    return [event for event in kept if event.seq > after]


@router.get("/trace")
def trace(operator: Operator, run: Id, span: Annotated[int | None, Query(ge=0)] = None) -> Trace:
    """Every span, or only the one at an index. Past about 5 MB, the longest texts are cut."""
    ref = find_anyones_run(run)
    log_reading(ref, operator)
    whole = dict(enumerate(traces.spans(ref)))
    if span is not None:
        whole = {at: one for at, one in whole.items() if at == span}
    found, longest = Trace(run=run, chat=ref.chat, spans=[*whole.values()]), REPLY_BYTES
    while longest and (size := _size(found)) > REPLY_BYTES:
        longest = min(longest, max(len(getattr(s, part)) for s in found.spans for part in _TEXTS))
        longest = int(longest * 0.95 * REPLY_BYTES / size)
        found.spans = [_cut(one, at, longest) for at, one in whole.items()]
    return found


def _cut(span: Span, at: int, longest: int) -> Span:
    """In the middle, since a prompt ends with what is new in it."""
    mark, half = f"\n[Cut to fit. GET this trace with ?span={at} for all of it.]\n", longest // 2
    texts = {part: text for part in _TEXTS if len(text := getattr(span, part)) > longest}
    cut = {part: text[:half] + mark + text[len(text) - half :] for part, text in texts.items()}
    return span.model_copy(update=cut)


def _size(value: Model) -> int:
    """As it leaves a Lambda: JSON, quoted in JSON."""
    return len(json.dumps(value.model_dump_json()))
