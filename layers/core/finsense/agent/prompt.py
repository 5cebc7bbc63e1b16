"""The prompt for a step. What never changes stands first, so that providers can cache it."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from textwrap import shorten

from finsense.agent import quoting
from finsense.agent.conversation import Conversation
from finsense.agent.records import ROOT, Exchange
from finsense.agent.roles import Role
from finsense.agent.tool_list import tool_list
from finsense.agent.window import excess_tokens, tokens_in
from finsense.evidence.references import annotated
from finsense.providers.model_hosts import Message
from finsense.tools.files.masking import masked_name
from finsense.tools.registry import usable_tools
from finsense.tools.tool import Context

# In a checkout the folder is at the root; a build copies it into the package.
PREAMBLES = next(filter(Path.is_dir, (folder / "preambles" for folder in Path(__file__).parents)))

FAILED_QUESTION_CHARACTERS = 300

_EXPLAIN = {
    "off": "Leave out say and then. Answer in as few words as will do.",
    "brief": "",
    "detailed": "Give say and then at each step. Explain your method and terms as to a beginner.",
}
_LANGUAGES = {"en": "English", "ur": "Urdu", "roman-ur": "Roman Urdu"}
_UNANSWERED = {"stopped": "(The user stopped this answer.)", "failed": "(This answer failed.)"}


@dataclass(frozen=True)
class Prompt:
    conversation: Conversation
    context: Context
    role: Role
    agent: str
    is_last: bool

    @cached_property
    def messages(self) -> list[Message]:
        """When they would not fit, old evidence shrinks first and then the list of tools."""
        earlier = self.conversation.exchanges[:-1] if self.agent == ROOT else []
        history = [_in_full(exchange) for exchange in earlier]
        system, last = self._system(terse=False), self._last()
        excess = excess_tokens([system, *_flat(history), last])
        for index, exchange in enumerate(earlier):
            if excess <= 0:
                break
            shorter = in_brief(exchange, self.conversation)
            excess -= tokens_in(history[index]) - tokens_in(shorter)
            history[index] = shorter
        return [self._system(terse=True) if excess > 0 else system, *_flat(history), last]

    def _system(self, *, terse: bool) -> Message:
        tools = "" if terse and self.is_last else tool_list(self.role.tools, terse=terse)
        parts = [preamble("root"), tools, preamble(self.role.preamble)]
        parts += [preamble("last_step")] if self.is_last else []
        if constraints := self.context.profile.model_dump_json(exclude_defaults=True).strip("{}"):
            parts.append(preamble("constraints") + "\n" + quoting.tagged("user", constraints))
        summary = self.conversation.summary
        if summary.text and self.agent == ROOT:
            parts.append(quoting.tagged("earlier_in_chat", annotated(summary.text, summary.facts)))
        return Message("system", _join(*parts))

    def _last(self) -> Message:
        exchange = self.conversation.current
        if self.role.task:
            opening = _join(self.role.task, quoting.tagged("user_asked", exchange.turn.question))
        else:
            opening = _question(exchange)
        agents = [ROOT] if self.role.sees_root_evidence and self.agent != ROOT else []
        evidence = quoting.evidence(exchange, [*agents, self.agent], self.conversation.facts)
        return Message("user", _join(opening, self._setting(), evidence))

    def _setting(self) -> str:
        context = self.context
        lines = [
            f"Today is {context.today:%A %Y-%m-%d}.",
            f"The user's home market is {context.market}." if context.market else "",
            *(tool.standing(context) for tool in usable_tools() if tool.standing),
        ]
        if self.agent == ROOT:
            lines.append(_EXPLAIN[self.conversation.current.turn.explain])
            if context.profile.language or context.language != "en":
                lines.append(f"Answer in {_LANGUAGES[context.language]}.")
        return quoting.tagged("setting", "\n".join(filter(None, lines)))


@cache
def preamble(name: str) -> str:
    return (PREAMBLES / f"{name}.md").read_text("utf-8").strip()


def in_brief(exchange: Exchange, conversation: Conversation) -> list[Message]:
    """Of the evidence, only the facts that the answer used."""
    used = quoting.facts_used(exchange.written(), conversation.facts)
    question = _question(exchange)
    if exchange.turn.status == "failed":  # perhaps for its length, which must not fail the rest
        question = shorten(question, FAILED_QUESTION_CHARACTERS)
    return [Message("user", _join(question, used)), _answer(exchange)]


def _in_full(exchange: Exchange) -> list[Message]:
    evidence = quoting.evidence(exchange, [ROOT], exchange.facts)
    return [Message("user", _join(_question(exchange), evidence)), _answer(exchange)]


def _question(exchange: Exchange) -> str:
    names = ", ".join(masked_name(attachment.name) for attachment in exchange.turn.attachments)
    return _join(exchange.turn.question, quoting.tagged("attached", names))


def _answer(exchange: Exchange) -> Message:
    return Message(
        "assistant", _join(exchange.written(), _UNANSWERED.get(exchange.turn.status, ""))
    )


def _flat(history: list[list[Message]]) -> list[Message]:
    return [message for pair in history for message in pair]


def _join(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
