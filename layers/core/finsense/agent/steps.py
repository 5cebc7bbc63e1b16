"""One step of an agent: from what is stored to more calls, or to the answer."""

from contextlib import suppress

from finsense.agent import ending
from finsense.agent.calling import announce
from finsense.agent.context import turn_context
from finsense.agent.conversation import Conversation, saving_step
from finsense.agent.guards import guard_calls, warnings
from finsense.agent.records import ROOT, Exchange, Step
from finsense.agent.roles import is_research
from finsense.agent.states import Outcome
from finsense.agent.streaming import TextStream
from finsense.agent.summaries import guidance, summary
from finsense.clock import ms_since, now
from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.store.log import EventLog, RunEndedError
from finsense.store.runs import RunRef
from finsense.store.table import ConflictError
from finsense.tools.tool import Context


def take_step(ref: RunRef, number: int, agent: str = ROOT) -> Outcome:
    started = now()
    with suppress(RunEndedError):
        log = EventLog.open(ref)
        log.check()
        conversation = Conversation.load(ref)
        step = conversation.current.step(number, agent) or _take(log, conversation, number, agent)
        return Outcome.of(ref, step, ms_since(started))
    return Outcome(ref=ref, agent=agent, step=number, ms=ms_since(started))


def _take(log: EventLog, conversation: Conversation, number: int, agent: str) -> Step:
    exchange = conversation.current
    context = turn_context(log.ref, exchange.turn)
    try:
        step = _write(log, conversation, context, Step(agent=agent, number=number))
    except UserFacingError as failure:
        if agent != ROOT:  # a failed sub-agent costs only its part
            return announce(log, Step(agent=agent, number=number, written=str(failure)))
        ending.fail(log, exchange, str(failure), context.language)
        raise RunEndedError from None
    log.catch_up()  # the chat may have been deleted while the model wrote
    calls = list(step.calls.values())
    step.answered = not calls
    if agent != ROOT:
        return announce(log, step)
    # With no calls at all, the text is FinSense's own guidance, whose examples need no check.
    text = step.written if step.usage.model_calls or exchange.calls() else ""
    step.calls = conversation.label(calls + guard_calls(exchange, calls, text, context))
    return announce(log, step) if step.calls else _finish(log, conversation, context, step)


def _write(log: EventLog, conversation: Conversation, context: Context, step: Step) -> Step:
    exchange = conversation.current
    if any(earlier.answered for earlier in exchange.steps_of(step.agent)):
        return step
    if _needs_model(exchange):
        from finsense.agent.asking import ask_model  # the client takes a second to import

        return ask_model(log, conversation, context, step)
    found, notes = summary(exchange, context.language)
    if not found and not notes:
        notes = guidance(exchange.turn, context)
    rest = f"\n\n{notes}" if found and notes else notes
    step.written = found + rest
    step.shown = TextStream(log, conversation, step.number).finish(found, unchecked=rest)
    return step


def _needs_model(exchange: Exchange) -> bool:
    return settings().has_model and (is_research(exchange) or not exchange.turn.is_command)


def _finish(log: EventLog, conversation: Conversation, context: Context, step: Step) -> Step:
    exchange = conversation.current
    last = [step]
    if warned := warnings(exchange, context):
        shown = TextStream(log, conversation, step.number + 1).finish(warned)
        last.append(Step(number=step.number + 1, written=warned, shown=shown))
    exchange.steps += last
    try:
        ending.answer(log, exchange, *(saving_step(log.ref, each) for each in last))
    except ConflictError:  # a twin of this step chose to make calls, and got there first
        return announce(log, step)
    return step
