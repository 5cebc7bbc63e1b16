"""Announcing a step's calls, and making one of them."""

from pydantic_core import to_json

from finsense.agent import budget
from finsense.agent.context import turn_context
from finsense.agent.conversation import exchange_of, saving_result, saving_step
from finsense.agent.records import FIRST_LOOK, Exchange, Step
from finsense.agent.states import CallOutcome, CallRef
from finsense.clock import ms_since, now
from finsense.errors import UserFacingError
from finsense.events import AnyEvent, CardEvent, StepEvent
from finsense.evidence.references import annotated
from finsense.profile import Language
from finsense.settings import settings
from finsense.store.log import EventLog, RunEndedError
from finsense.store.runs import RunRef
from finsense.store.table import ConflictError
from finsense.store.traces import Span, add_span
from finsense.tools.registry import tool_named
from finsense.tools.result import Result, unescaped
from finsense.tools.tool import Context, subjects_of
from finsense.wording.text import worded

FIRST_LOOK_SECONDS = 6


def announce(log: EventLog, step: Step) -> Step:
    """Store a step and show its calls. If it was taken twice, the first to get here stands."""
    step.taken = now()
    events = [_event(step, label) for label in step.calls]
    try:
        log.append(*events, along_with=lambda: [saving_step(log.ref, step)])
    except ConflictError:
        exchange = exchange_of(log.ref)
        if not exchange or not (first := exchange.step(step.number, step.agent)):
            raise RunEndedError from None
        return first
    return step


def make_call(wanted: CallRef) -> CallOutcome:
    ref, label = wanted.ref, wanted.label
    exchange = exchange_of(ref)
    step = exchange and next((step for step in exchange.steps if label in step.calls), None)
    if not exchange or not step or exchange.turn.status != "running":
        return CallOutcome(tool=wanted.tool, ok=False)
    if made_before := exchange.results.get(label):
        return CallOutcome(tool=wanted.tool, ok=made_before.ok, facts=len(made_before.facts))

    started, context = now(), turn_context(ref, exchange.turn)
    if wanted.executor == "agent":
        started, result = step.taken, _findings(exchange, label)
    else:
        result = _run(ref, exchange, step, label, context)
    span = Span(
        kind="tool",
        name=wanted.tool,
        agent=step.agent,
        call=label,
        step=step.number,
        started=started,
        ms=ms_since(started),
        input=to_json(step.calls[label].args).decode(),
        output="\n\n".join(
            [annotated(result.text, result.facts), *(p.text for p in result.passages)]
        ),
        problem=None if result.ok else unescaped(result.text),
    )
    try:
        _report(ref, step, label, result, span, context.language)
    except RunEndedError, ConflictError:  # stopped, or a twin of this call has reported
        return CallOutcome(tool=wanted.tool, ok=False, ms=span.ms)
    add_span(ref, span)
    return CallOutcome(tool=wanted.tool, ok=result.ok, ms=span.ms, facts=len(result.facts))


def _run(ref: RunRef, exchange: Exchange, step: Step, label: str, context: Context) -> Result:
    call, turn = step.calls[label], exchange.turn
    try:
        budget.charge(ref, call)
    except UserFacingError as refusal:
        return Result.failure(str(refusal))
    tool = tool_named(call.tool)
    # A guess must not keep the model waiting. With no model to wait, it is the whole answer.
    is_guess = step.number == FIRST_LOOK and not (
        turn.is_command or turn.attachments or tool.guards
    )
    seconds = FIRST_LOOK_SECONDS if is_guess and settings().has_model else None
    return tool.run(call.args, context, seconds).labelled(label)


def _findings(exchange: Exchange, agent: str) -> Result:
    """Close a sub-agent whose execution has ended, however it went."""
    steps = exchange.steps_of(agent)
    if steps and steps[-1].answered:
        return Result(text=steps[-1].written)
    gathered = [exchange.result(label) for label in exchange.calls(agent)]
    cause = steps[-1].written if steps and not steps[-1].calls else "It crashed."
    so_far = [result.text for result in gathered if result.ok]
    return Result(ok=False, text="\n".join([f"The sub-agent did not finish. {cause}", *so_far]))


def _report(
    ref: RunRef, step: Step, label: str, result: Result, span: Span, language: Language
) -> None:
    ended = _event(step, label)
    ended.ms, ended.status = span.ms, "ok" if result.ok else "failed"
    ended.problem = span.problem and worded(span.problem.partition("\n")[0], language)
    events: list[AnyEvent] = [
        CardEvent(id=f"{label}-{index}", card=card, language=language)
        for index, card in enumerate(result.cards)
    ]
    # The log has the cards. Later steps need only the links on them.
    warnings = [worded(warning, language) for warning in result.warnings]  # they join the answer
    evidence = result.model_copy(update={"cards": result.link_cards, "warnings": warnings})
    EventLog.open(ref).append(
        *events, ended, along_with=lambda: [saving_result(ref, label, evidence)]
    )


def _event(step: Step, label: str) -> StepEvent:
    call = step.calls[label]
    return StepEvent(
        id=label,
        agent=step.agent,
        step=step.number,
        say=tool_named(call.tool).doing,
        tool=call.tool,
        subjects=subjects_of(call.args),
        status="running",
    )
