"""Asking the model for one step, and correcting it when its reply cannot be acted on."""

from dataclasses import replace

from finsense.agent.budget import must_answer
from finsense.agent.compaction import compact
from finsense.agent.conversation import Conversation
from finsense.agent.listening import listen
from finsense.agent.model_call import ModelCall
from finsense.agent.prompt import Prompt
from finsense.agent.protocol import ProtocolError, Thinking
from finsense.agent.records import ROOT, Call, Step
from finsense.agent.roles import role_of
from finsense.agent.tool_list import signature
from finsense.agent.window import excess_tokens
from finsense.errors import UserFacingError
from finsense.events import PlanEvent, ResearchPlan, Usage
from finsense.providers.chat_model import PromptTooLongError, StreamCutError
from finsense.providers.model_hosts import Message
from finsense.settings import settings
from finsense.store.log import EventLog
from finsense.tools.registry import all_tools
from finsense.tools.tool import Context, Tool

MOST_CORRECTIONS = 2
MOST_CALLS = 12
MOST_PLAN_CHARACTERS = 200


def ask_model(log: EventLog, conversation: Conversation, context: Context, step: Step) -> Step:
    role = role_of(conversation.current, step.agent, step.number)
    is_last = must_answer(conversation.current, role, step.number)
    prompt = _fitted(log, Prompt(conversation, context, role, step.agent, is_last))
    corrections: list[Message] = []
    step.usage = Usage(steps=int(step.agent == ROOT))
    for tries_left in range(MOST_CORRECTIONS, -1, -1):
        messages = prompt.messages + corrections
        call = ModelCall(log.ref, settings().model or "model", step.number, messages, step.agent)
        try:
            with call:
                step.shown = listen(call, log, conversation, step)
                thinking = _checked(call.parser.thinking(), call.parser.text, prompt)
            break
        except ProtocolError as mistake:
            correction = f"<correction>{mistake} Reply again, in full.</correction>"
            corrections += [Message("assistant", call.raw or "…"), Message("user", correction)]
        except StreamCutError:
            if not tries_left:
                raise
        except PromptTooLongError:
            if not tries_left or not _has_history(prompt):
                raise
            prompt = _compacted(log, prompt)
        finally:
            step.usage += call.usage
    else:
        raise UserFacingError(
            "The model could not keep to the reply format, even when corrected. "
            "Retry, or set FINSENSE_MODEL to a more capable model."
        )
    _show_plan(log, step, thinking)
    step.calls, step.then = conversation.label(thinking.calls, step.agent), thinking.then
    step.written = call.parser.text.strip()
    return step


def _fitted(log: EventLog, prompt: Prompt) -> Prompt:
    if excess_tokens(prompt.messages) <= 0:
        return prompt
    alone = replace(prompt.conversation, exchanges=[prompt.conversation.current])
    could_fit = excess_tokens(replace(prompt, conversation=alone, is_last=True).messages) <= 0
    if could_fit and _has_history(prompt):
        prompt = _compacted(log, prompt)
    # With the window full of evidence, an answer is still possible: it needs no list of tools.
    is_full = prompt.conversation.current.results and excess_tokens(prompt.messages) > 0
    return replace(prompt, is_last=True) if is_full else prompt


def _compacted(log: EventLog, prompt: Prompt) -> Prompt:
    compact(log.ref, prompt.conversation)
    return replace(prompt)  # a copy, whose messages are built anew


def _has_history(prompt: Prompt) -> bool:
    return prompt.agent == ROOT and len(prompt.conversation.exchanges) > 1


def _checked(thinking: Thinking, text: str, prompt: Prompt) -> Thinking:
    if prompt.is_last and thinking.calls:
        if not text.strip():
            raise ProtocolError("No more calls can be made. Answer from the evidence you have.")
        return Thinking()
    thinking.calls = list({call.model_dump_json(): call for call in thinking.calls}.values())
    if len(thinking.calls) > MOST_CALLS:
        raise ProtocolError(f"Make at most {MOST_CALLS} calls in a step.")
    if problems := [fault for call in thinking.calls if (fault := _fault(call, prompt.role.tools))]:
        raise ProtocolError(" ".join(problems))
    return thinking


def _fault(call: Call, offered: list[Tool]) -> str | None:
    tool = all_tools().get(call.tool)
    if tool and (missing := tool.missing(settings())):
        return f"{tool.name} is not set up. {missing}"
    if not tool or tool not in offered:
        names = ", ".join(each.name for each in offered)
        return f"There is no tool named {call.tool!r}. The tools are: {names}."
    try:
        tool.check(call.args)
    except UserFacingError as fault:
        return f"{fault} Call it as {signature(tool.name)}."
    return None


def _show_plan(log: EventLog, step: Step, thinking: Thinking) -> None:
    def short(lines: list[str]) -> list[str]:
        return [line[:MOST_PLAN_CHARACTERS] for line in lines[:MOST_CALLS]]

    if thinking.calls and (thinking.say or thinking.then or thinking.plan):
        plan = thinking.plan and ResearchPlan(
            **{part: short(lines) for part, lines in thinking.plan}
        )
        say, then = thinking.say[:MOST_PLAN_CHARACTERS], short(thinking.then)
        log.append(PlanEvent(agent=step.agent, step=step.number, say=say, then=then, plan=plan))
