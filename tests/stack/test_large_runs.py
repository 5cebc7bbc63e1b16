"""A run whose log or trace is larger than a Lambda's reply may be."""

import json

import pytest
from pydantic_core import to_json

from finsense.api import runs as api
from finsense.clock import now
from finsense.events import TextEvent
from finsense.store import runs
from finsense.store.log import EventLog
from finsense.store.runs import RunRef
from finsense.store.table import commit
from finsense.store.traces import Span, add_span
from finsense_local.stack.handlers import LAMBDA_PAYLOAD_BYTES

# Escaping makes it four times as long.
LONG = 'قیمت "x" ' * 50_000


@pytest.fixture
def ref(storage, monkeypatch):
    ref = RunRef(user="sana", chat="chat", turn=1, run="run")
    commit(runs.opening(ref))
    monkeypatch.setattr(api, "find_anyones_run", lambda run: ref)
    return ref


def fits(reply):
    return len(json.dumps({"body": to_json(reply).decode()})) < LAMBDA_PAYLOAD_BYTES


def test_a_large_log_is_replayed_in_parts(ref):
    EventLog(ref).append(*[TextEvent(step=0, attempt=0, text=LONG)] * 5)
    first = api.replay("sana", "run")
    rest = api.replay("sana", "run", after=first[-1].seq)
    assert [fits(first), fits(rest)] == [True, True]
    assert [event.seq for event in first + rest] == [1, 2, 3, 4, 5]


def test_a_large_trace_keeps_every_span_and_serves_each_whole(ref):
    for step in range(5):
        texts = {"input": f"Start {LONG} end", "output": "Short"}
        add_span(ref, Span(kind="model", name="model", step=step, started=now(), ms=1, **texts))
    trace = api.trace("sana", "run")
    assert fits(trace)
    assert [span.output for span in trace.spans] == ["Short"] * 5
    cut = trace.spans[3].input
    assert (cut[:5], "?span=3" in cut, cut[-3:]) == ("Start", True, "end")
    (whole,) = api.trace("sana", "run", span=3).spans
    assert (whole.step, whole.input) == (3, f"Start {LONG} end")
