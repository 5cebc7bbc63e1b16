"""Before any model call, fetch what the question plainly names."""

from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches

from pydantic_core import to_json

from finsense.agent.calling import announce
from finsense.agent.context import turn_context
from finsense.agent.conversation import Conversation
from finsense.agent.guards import guard_calls
from finsense.agent.records import FIRST_LOOK, Call, Step
from finsense.agent.states import Outcome
from finsense.clock import ms_since, now
from finsense.errors import UserFacingError
from finsense.memory import pending
from finsense.mentions.extension import Extend, Extension
from finsense.mentions.question import Question
from finsense.mentions.reading import read_arguments, read_request
from finsense.providers.psx_directory import notice_extension
from finsense.settings import settings
from finsense.store.log import EventLog, RunEndedError
from finsense.store.runs import RunRef
from finsense.store.traces import Span, add_span
from finsense.tools.registry import all_commands, usable_tools
from finsense.tools.tool import Args, Context, Tool, securities_of, subjects_of

HELP = "help"


def look(ref: RunRef) -> Outcome:
    started = now()
    with suppress(RunEndedError):
        conversation = Conversation.load(ref)
        step = conversation.current.step(FIRST_LOOK) or _look(ref, conversation)
        return Outcome.of(ref, step, ms_since(started))
    return Outcome(ref=ref, step=FIRST_LOOK)


def _look(ref: RunRef, conversation: Conversation) -> Step:
    if not ref.temporary:
        pending.wait(ref.user)
    step, exchange, started = Step(number=FIRST_LOOK), conversation.current, now()
    question, context = exchange.turn.question, turn_context(ref, exchange.turn)
    try:
        calls = plan(question, context, notice_extension)
    except UserFacingError:
        return step  # the router explains a bad command
    # A command has read its securities already, and may spell them otherwise.
    is_read = exchange.turn.is_command and any(securities_of(call.args) for call in calls)
    calls += guard_calls(exchange, calls, "" if is_read else question, context)
    if not calls:
        return step
    step.calls = conversation.label(calls)
    step = announce(EventLog.open(ref), step)
    span = Span(
        kind="first_look",
        name="first look",
        step=FIRST_LOOK,
        started=started,
        ms=ms_since(started),
        input=question,
        output=to_json(calls).decode(),
    )
    add_span(ref, span)
    return step


def plan(text: str, context: Context, extend: Extend = Extension) -> list[Call]:
    """The calls that a message asks for beyond doubt. Raises on a command that cannot be run."""
    calls = _commanded(text, context) if text.startswith("/") else _cued(text, context, extend)
    always = [
        (tool, tool.at_first_look(text, context)) for tool in usable_tools() if tool.at_first_look
    ]
    return calls + [Call(tool=tool.name, args=args) for tool, args in always if args is not None]


def _cued(text: str, context: Context, extend: Extend) -> list[Call]:
    question = read_request(text, today=context.today, market=context.market, extend=extend)
    cued = [(tool, tool.cue(question)) for tool in usable_tools() if tool.cue]
    found = [(tool, args) for tool, args in cued if args is not None]
    found.sort(key=lambda call: not securities_of(call[1]))  # securities lead the summary
    taken = _taken(question, found)
    return [
        Call(tool=tool.name, args=args)
        for tool, args in found
        if not (tool.cue_is_fallback and taken and taken.issuperset(subjects_of(args)))
    ]


def _taken(question: Question, found: list[tuple[Tool, Args]]) -> set[str]:
    """The subjects that fallbacks leave alone. A chart of 2019 is no answer to "P/E in 2019"."""
    if question.period:
        timeless = replace(question, period={})
        found = found + [(tool, tool.cue(timeless) or {}) for tool in usable_tools() if tool.cue]
    return {name for tool, args in found if not tool.cue_is_fallback for name in subjects_of(args)}


def _commanded(text: str, context: Context) -> list[Call]:
    word, *rest = text.split(maxsplit=1)
    name = word[1:].lower() or HELP
    if name == HELP:
        return []
    if name not in all_commands():
        near = get_close_matches(name, [*all_commands(), HELP], n=1)
        hint = f"Did you mean /{near[0]}?" if near else "/help lists the commands."
        raise UserFacingError(f"There is no command /{name[:40]}. {hint}")
    command, tool = all_commands()[name]
    if missing := tool.missing(settings()):
        raise UserFacingError(missing)
    args = command.read(read_arguments("".join(rest), today=context.today, market=context.market))
    if args is None:
        raise UserFacingError(f"/{name} needs more. For example: /{name} {command.example}")
    return [Call(tool=tool.name, args=args)]
