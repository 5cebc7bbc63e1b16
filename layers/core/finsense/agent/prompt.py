"""The prompt for a step. What never changes stands first, so that providers can cache it."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Literal

from finsense.agent.conversation import Call, Conversation, Exchange
from finsense.agent.tool_list import tool_list
from finsense.errors import UserFacingError
from finsense.evidence.facts import Passage
from finsense.evidence.references import annotated
from finsense.providers.model_hosts import Message, context_tokens, host_of
from finsense.settings import settings
from finsense.tools.result import Result, unescaped
from finsense.tools.tool import Context

Stage = Literal["first_step", "later_steps", "last_step"]

REPLY_TOKENS = 600
"""Room kept in the window for the reply."""

_EXPLAIN = {
    "off": "Leave out say and then. Answer in as few words as will do.",
    "brief": "",
    "detailed": "Give say and then at each step. Explain your method and terms as to a beginner.",
}
_UNANSWERED = {"stopped": "(The user stopped this answer.)", "failed": "(This answer failed.)"}

# Tokenizers differ, so this counts a little high for all of them.
_TOKEN = re.compile(r"[A-Za-z]{1,8}|[^\w\s]{1,2}|\w")


def build_prompt(conversation: Conversation, stage: Stage, context: Context) -> list[Message]:
    system = [preamble("root"), f"# Tools\n{tool_list()}", preamble(stage)]
    messages = [Message("system", "\n\n".join(system))]
    *earlier, current = conversation.exchanges
    for exchange in earlier:
        written = "\n\n".join(step.written for step in exchange.steps if step.written)
        messages += [
            Message("user", _join(exchange.turn.question, _evidence(exchange))),
            Message("assistant", _join(written, _UNANSWERED.get(exchange.turn.status, ""))),
        ]
    setting = _setting(current, context)
    messages.append(Message("user", _join(current.turn.question, setting, _evidence(current))))
    return messages


@cache
def preamble(name: str) -> str:
    # In a checkout the folder is at the root; a build copies it into the package.
    folders = (parent / "preambles" for parent in Path(__file__).parents)
    return (next(filter(Path.is_dir, folders)) / f"{name}.md").read_text("utf-8").strip()


def estimate_tokens(*texts: str) -> int:
    return sum(len(_TOKEN.findall(text)) for text in texts)


def require_fit(messages: list[Message]) -> None:
    needed = estimate_tokens(*(message.content for message in messages)) + REPLY_TOKENS
    if needed > (window := context_tokens(settings())):
        larger = max(16_384, 1 << needed.bit_length())
        raise UserFacingError(
            f"This chat needs about {needed:,} tokens, but the model's window is {window:,}. "
            f"To go on, {host_of(settings()).widen.format(tokens=larger)}, and restart FinSense."
            + (" Or start a new chat." if len(messages) > 2 else "")
        )


def _setting(exchange: Exchange, context: Context) -> str:
    lines = [
        f"Today is {context.today:%A %Y-%m-%d}.",
        f"The user's home market is {context.market}." if context.market else "",
        _EXPLAIN[exchange.turn.explain],
    ]
    return f"<setting>{' '.join(filter(None, lines))}</setting>"


def _evidence(exchange: Exchange) -> str:
    lines = []
    for step in exchange.steps:
        if step.calls and step.written:
            lines.append(f"<already_said>{_quoted(step.written)}</already_said>")
        lines += [_result(call, exchange.result(label)) for label, call in step.calls.items()]
        if step.then:
            lines.append(f"<planned_next>{_quoted('; '.join(step.then))}</planned_next>")
    return "\n".join(["<evidence>", *lines, "</evidence>"]) if lines else ""


def _result(call: Call, result: Result) -> str:
    asked = f"{call.tool} {json.dumps(call.args, ensure_ascii=False)}"
    parts = [
        asked if result.ok else f"{asked} FAILED",
        unescaped(annotated(result.text, result.facts)),
        *map(_passage, result.passages),
    ]
    return "<result>" + _quoted("\n".join(parts)) + "</result>"


def _passage(passage: Passage) -> str:
    source = passage.source
    origin = ", ".join(str(part) for part in (source.name, source.as_of, source.url) if part)
    return f"From {origin}:\n" + "\n".join(f"> {line}" for line in passage.text.splitlines())


def _quoted(text: str) -> str:
    """Outside text cannot open or close a tag."""
    return text.replace("<", "&lt;")


def _join(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
