"""Announcing a step's calls, and making one of them."""

from pydantic_core import to_json

from finsense.agent.context import context_for
from finsense.agent.conversation import (
    FIRST_LOOK,
    Call,
    Exchange,
    Step,
    exchange_of,
    saving_result,
    saving_step,
)
from finsense.agent.states import CallOutcome, CallRef
from finsense.clock import ms_since, now
from finsense.events import AnyEvent, CardEvent, StepEvent
from finsense.evidence.references import annotated
from finsense.settings import settings
from finsense.store.log import EventLog, RunEndedError
from finsense.store.table import ConflictError
from finsense.store.traces import Span, add_span
from finsense.tools.registry import tool_named
from finsense.tools.result import Result, unescaped
from finsense.tools.tool import subjects_of

FIRST_LOOK_SECONDS = 6


def announce(log: EventLog, step: Step) -> Step:
    """Store a step and show its calls. If it was taken twice, the first to get here stands."""
    events = [_event(step.number, label, call) for label, call in step.calls.items()]
    try:
        log.append(*events, along_with=lambda: [saving_step(log.ref, step)])
    except ConflictError:
        exchange = exchange_of(log.ref)
        if not exchange or not (first := exchange.step(step.number)):
            raise RunEndedError from None
        return first
    return step


def make_call(wanted: CallRef) -> CallOutcome:
    ref, label = wanted.ref, wanted.label
    exchange = exchange_of(ref)
    step = exchange and exchange.step(wanted.step)
    if not exchange or not step or exchange.turn.status != "running":
        return CallOutcome(tool=wanted.tool, ok=False)
    if made_before := exchange.results.get(label):
        return CallOutcome(tool=wanted.tool, ok=made_before.ok, facts=len(made_before.facts))

    call, started = step.calls[label], now()
    context = context_for(ref.user, ref)
    result = tool_named(call.tool).run(call.args, context, _seconds(exchange, step)).labelled(label)
    ms = ms_since(started)
    try:
        _report(wanted, call, result, ms)
    except (RunEndedError, ConflictError):  # stopped, or a twin of this call has reported
        return CallOutcome(tool=call.tool, ok=False, ms=ms)
    add_span(
        ref,
        Span(
            kind="tool",
            name=call.tool,
            step=step.number,
            started=started,
            ms=ms,
            input=to_json(call.args).decode(),
            output="\n\n".join(
                [annotated(result.text, result.facts), *(p.text for p in result.passages)]
            ),
            problem=None if result.ok else unescaped(result.text),
        ),
    )
    return CallOutcome(tool=call.tool, ok=result.ok, ms=ms, facts=len(result.facts))


def _seconds(exchange: Exchange, step: Step) -> float | None:
    """A guess must not keep the model waiting. With no model to wait, it is the whole answer."""
    is_guess = step.number == FIRST_LOOK and not exchange.turn.is_command
    return FIRST_LOOK_SECONDS if is_guess and settings().has_model else None


def _report(wanted: CallRef, call: Call, result: Result, ms: int) -> None:
    ended = _event(wanted.step, wanted.label, call)
    ended.ms = ms
    ended.status = "ok" if result.ok else "failed"
    ended.problem = None if result.ok else unescaped(result.text)
    events: list[AnyEvent] = [
        CardEvent(id=f"{wanted.label}-{index}", card=card)
        for index, card in enumerate(result.cards)
    ]
    # The log has the cards. Later steps need only the links on them.
    evidence = result.model_copy(update={"cards": result.link_cards})
    EventLog.open(wanted.ref).append(
        *events, ended, along_with=lambda: [saving_result(wanted.ref, wanted.label, evidence)]
    )


def _event(step: int, label: str, call: Call) -> StepEvent:
    return StepEvent(
        id=label,
        step=step,
        say=tool_named(call.tool).doing,
        tool=call.tool,
        subjects=subjects_of(call.args),
        status="running",
    )
