"""Asking the model for one step, and correcting it when its reply cannot be acted on."""

import time
from dataclasses import dataclass, field
from datetime import datetime

from finsense.agent.context import context_for
from finsense.agent.conversation import Call, Conversation, Step
from finsense.agent.prompt import Stage, build_prompt, estimate_tokens, require_fit
from finsense.agent.protocol import ProtocolError, ReplyParser, Thinking
from finsense.agent.streaming import TextStream
from finsense.clock import ms_since, now
from finsense.errors import UserFacingError
from finsense.events import PlanEvent, Usage
from finsense.evidence.rendering import Rendered
from finsense.providers import chat_model
from finsense.providers.chat_model import PromptTooLongError, StreamCutError
from finsense.providers.model_hosts import Message
from finsense.settings import settings
from finsense.store.log import EventLog
from finsense.store.traces import Span, add_span
from finsense.tools.registry import tool_named

MOST_CORRECTIONS = 2
MOST_CALLS = 12
MOST_REPLY_CHARACTERS = 60_000
MOST_PLAN_CHARACTERS = 200
STOP_CHECK_SECONDS = 0.5


@dataclass
class _Reply:
    parser: ReplyParser = field(default_factory=ReplyParser)
    raw: str = ""
    reasoning: str = ""
    shown: Rendered = field(default_factory=Rendered)
    usage: Usage = field(default_factory=lambda: Usage(model_calls=1))


def ask_model(log: EventLog, conversation: Conversation, number: int, stage: Stage) -> Step:
    messages = build_prompt(conversation, stage, context_for(log.ref.user, log.ref))
    usage = Usage(steps=1)
    for corrections_left in range(MOST_CORRECTIONS, -1, -1):
        require_fit(messages)
        reply, started, problem = _Reply(), now(), None
        try:
            _listen(log, conversation, number, messages, reply)
            thinking = _checked(reply.parser, stage)
            break
        except ProtocolError as mistake:
            problem = str(mistake)
        except StreamCutError as cut:
            problem = str(cut)
            if not corrections_left:
                raise
            continue
        except UserFacingError as failure:
            problem = str(failure)
            raise
        finally:
            usage += _count(messages, reply)
            if not log.ended:
                add_span(log.ref, _span(number, messages, reply, started, problem))
        correction = f"<correction>{problem} Reply again, in full.</correction>"
        messages += [Message("assistant", reply.raw or "…"), Message("user", correction)]
    else:
        raise UserFacingError(
            "The model could not keep to the reply format, even when corrected. "
            "Retry, or set FINSENSE_MODEL to a more capable model."
        )
    _show_plan(log, number, thinking)
    return Step(
        number=number,
        calls=conversation.label(thinking.calls),
        then=thinking.then,
        written=reply.parser.text.strip(),
        shown=reply.shown,
        usage=usage,
    )


def _listen(
    log: EventLog, conversation: Conversation, number: int, messages: list[Message], reply: _Reply
) -> None:
    stream = TextStream(log, conversation, number)
    next_check = time.monotonic() + STOP_CHECK_SECONDS
    try:
        for chunk in chat_model.stream(messages):
            reply.raw += chunk.text
            reply.reasoning += chunk.reasoning
            if chunk.input_tokens:
                reply.usage.input_tokens = chunk.input_tokens
                reply.usage.output_tokens = chunk.output_tokens
            stream.write(reply.parser.feed(chunk.text))
            if len(reply.raw) > MOST_REPLY_CHARACTERS or now() > conversation.current.turn.deadline:
                raise UserFacingError("The model went on for too long. Retry, or ask for less.")
            # Thinking writes no events, so it would not notice a stop by itself.
            if time.monotonic() > next_check:
                log.catch_up()
                log.check()
                next_check = time.monotonic() + STOP_CHECK_SECONDS
    except PromptTooLongError as refusal:
        raise UserFacingError(
            f"{refusal} Start a new chat, or use a model with a larger window "
            "and set FINSENSE_CONTEXT_TOKENS to match."
        ) from None
    reply.shown = stream.finish(reply.parser.finish())


def _checked(parser: ReplyParser, stage: Stage) -> Thinking:
    thinking = parser.thinking()
    if stage == "last_step" and thinking.calls:
        if not parser.text.strip():
            raise ProtocolError(
                "No more calls can be made. Answer from the evidence that you have."
            )
        return Thinking()
    thinking.calls = list({call.model_dump_json(): call for call in thinking.calls}.values())
    if len(thinking.calls) > MOST_CALLS:
        raise ProtocolError(f"Make at most {MOST_CALLS} calls in a step.")
    if problems := [problem for call in thinking.calls if (problem := _fault_in(call))]:
        raise ProtocolError(" ".join(problems))
    return thinking


def _fault_in(call: Call) -> str | None:
    try:
        tool_named(call.tool).check(call.args)
    except UserFacingError as fault:
        return str(fault)
    return None


def _show_plan(log: EventLog, number: int, thinking: Thinking) -> None:
    if thinking.calls and (thinking.say or thinking.then):
        say, *then = (text[:MOST_PLAN_CHARACTERS] for text in (thinking.say, *thinking.then))
        log.append(PlanEvent(step=number, say=say, then=then[:MOST_CALLS]))


def _count(messages: list[Message], reply: _Reply) -> Usage:
    if not reply.usage.input_tokens:  # not every server reports them
        reply.usage.input_tokens = estimate_tokens(*(message.content for message in messages))
        reply.usage.output_tokens = estimate_tokens(reply.raw, reply.reasoning)
    return reply.usage


def _span(
    number: int, messages: list[Message], reply: _Reply, started: datetime, problem: str | None
) -> Span:
    return Span(
        kind="model",
        name=settings().model or "model",
        step=number,
        started=started,
        ms=ms_since(started),
        input="\n\n".join(f"[{role}]\n{content}" for role, content in messages),
        output=reply.raw,
        thought="\n".join(filter(None, [reply.reasoning, reply.parser.private])),
        problem=problem,
        input_tokens=reply.usage.input_tokens,
        output_tokens=reply.usage.output_tokens,
    )
