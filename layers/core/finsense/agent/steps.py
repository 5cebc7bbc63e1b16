"""One step of the agent: from what is stored to more calls, or to the answer."""

from contextlib import suppress
from datetime import timedelta

from finsense.agent import ending
from finsense.agent.calling import announce
from finsense.agent.conversation import Conversation, Step, saving_step
from finsense.agent.prompt import Stage
from finsense.agent.states import Outcome
from finsense.agent.streaming import TextStream
from finsense.agent.summaries import guidance, summary
from finsense.clock import ms_since, now
from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.store.log import EventLog, RunEndedError
from finsense.store.runs import RunRef
from finsense.store.table import ConflictError

MOST_STEPS = 25
TIME_TO_ANSWER = timedelta(minutes=3)


def take_step(ref: RunRef, number: int) -> Outcome:
    started = now()
    with suppress(RunEndedError):
        log = EventLog.open(ref)
        log.check()
        conversation = Conversation.load(ref)
        try:
            step = conversation.current.step(number) or _take(log, conversation, number)
        except UserFacingError as failure:
            ending.fail(log, conversation.current, str(failure))
        else:
            return Outcome.of(ref, step, ms_since(started))
    return Outcome(ref=ref, step=number, ms=ms_since(started))


def _take(log: EventLog, conversation: Conversation, number: int) -> Step:
    exchange = conversation.current
    if exchange.turn.is_command or not settings().has_model:
        stream = TextStream(log, conversation, number)
        if written := summary(exchange):
            shown = stream.finish(written)
        else:
            written = guidance(log.ref.user, exchange.turn)
            shown = stream.finish_unchecked(written)
        step = Step(number=number, written=written, shown=shown)
    else:
        from finsense.agent.asking import ask_model  # the client takes a second to import

        step = ask_model(log, conversation, number, _stage(conversation, number))
    if step.calls:
        return announce(log, step)
    exchange.steps.append(step)
    try:
        ending.answer(log, exchange, saving_step(log.ref, step))
    except ConflictError:  # a twin of this step chose to make calls, and got there first
        return announce(log, step)
    return step


def _stage(conversation: Conversation, number: int) -> Stage:
    nearly_due = now() > conversation.current.turn.deadline - TIME_TO_ANSWER
    if number >= MOST_STEPS - 1 or nearly_due:
        return "last_step"
    return "later_steps" if number else "first_step"
