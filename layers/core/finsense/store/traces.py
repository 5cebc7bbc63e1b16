"""What a run did, for the operator: prompts, thoughts, arguments, results, times and tokens."""

from datetime import datetime, timedelta
from typing import Literal
from uuid import uuid4

from finsense.model import Model
from finsense.store.runs import RunRef
from finsense.store.table import TRACES, Key

LIFETIME = timedelta(days=30)


class Span(Model):
    kind: Literal["first_look", "model", "tool"]
    name: str
    agent: str = ""
    """For a sub-agent's span, the `call` that started it."""
    call: str | None = None
    step: int
    started: datetime
    ms: int
    input: str
    output: str
    thought: str = ""
    problem: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0


def add_span(ref: RunRef, span: Span) -> None:
    if ref.temporary:  # times and tokens only
        span = span.model_copy(update={"input": "", "output": "", "thought": "", "problem": None})
    key = Key(ref.partition, f"{span.started:%Y%m%d%H%M%S%f}#{uuid4().hex[:8]}")
    TRACES.put(key, span, lifetime=LIFETIME)


def spans(ref: RunRef) -> list[Span]:
    return [row.read(Span) for row in TRACES.query(ref.partition)]
