"""Splits a streamed reply into text for the user and `<fs_think>` blocks, which stay private.

When in doubt, text is kept private: a lost answer can be asked for again, but a leak is for good.
"""

import re

from pydantic import ValidationError

from finsense.agent.records import Call
from finsense.events import ResearchPlan
from finsense.model import Model

# Reasoning models put their own thinking in <think> on some servers, and Qwen has <tool_call>.
_NAMES = r"fs[_-]think|think(?:ing)?|tool_call"
_TAG = rf"<\s?(?P<closing>/)?\s?(?P<name>{_NAMES})(?:\s[^<>]{{0,40}})?>"
_UNTAGGED = r'(?P<untagged>\{\s{0,16}"(?:thought|say|calls)")'
_FENCE = r"(?P<fence>```\w{0,8}\s{1,4})?"
_OPENER = re.compile(rf"{_FENCE}(?:{_TAG}|{_UNTAGGED})", re.IGNORECASE)
_MAYBE_TAG = rf"<[\s/\w-]{{0,12}}|<[\s/]{{0,3}}(?:{_NAMES})\s[^<>]{{0,40}}"
_MAYBE_UNTAGGED = r'\{\s{0,16}(?:"\w{0,7})?'
_MAYBE_OPENER = re.compile(
    rf"(?:`{{1,3}}|```\w{{0,8}}\s{{0,4}})?(?:{_MAYBE_TAG}|{_MAYBE_UNTAGGED})?\Z", re.IGNORECASE
)
_INSIDE = re.compile(rf'{_TAG}|\\.|["{{}}]', re.IGNORECASE | re.DOTALL)
_CLOSING_FENCE = re.compile(r"\A\s*```")
_MEANT_TO_CALL = re.compile(r'calls\W+\{|"(?:tool|args|arguments)"\s*:')
_LONGEST_OPENER = 80


class Thinking(Model):
    thought: str = ""
    say: str = ""
    calls: list[Call] = []
    then: list[str] = []
    plan: ResearchPlan | None = None


class ProtocolError(Exception):
    """Its message tells the model what to change."""


def _is_reasoning(tag: str | None) -> bool:
    return (tag or "").lower().startswith("think")


class _Block:
    """One private stretch. Inside a JSON string, a closing tag is only text."""

    def __init__(self, name: str | None) -> None:
        self.is_reasoning = _is_reasoning(name)
        self.text = ""
        self.closed = False
        self._tags = 1 if name else 0
        self._braces = 0
        self._quoted = False
        self._scanned = 0

    def feed(self, chunk: str) -> str:
        """Take a chunk, and return what lies beyond the end of the block."""
        self.text += chunk
        for token in _INSIDE.finditer(self.text, self._scanned):
            self._scanned = token.end()
            if self._ends_at(token):
                rest = self.text[token.end() :]
                self.text = self.text[: token.start() if token["name"] else token.end()]
                self.closed = True
                return rest
        self._scanned = max(self._scanned, len(self.text) - _LONGEST_OPENER)
        return ""

    def _ends_at(self, token: re.Match[str]) -> bool:
        if token[0] == '"' and self._braces and not self.is_reasoning:
            self._quoted = not self._quoted
        elif self._quoted:
            pass
        elif token["name"]:
            if self._tags and _is_reasoning(token["name"]) == self.is_reasoning:
                self._tags += -1 if token["closing"] else 1
                return not self._tags
        elif token[0] in "{}":
            self._braces = max(0, self._braces + (1 if token[0] == "{" else -1))
            return not (self._tags or self._braces)
        return False


class ReplyParser:
    def __init__(self) -> None:
        self.text = ""
        """All that was meant for the user."""
        self.retractions = 0
        """How often the text so far turned out to be a thought, and `text` began again."""
        self._blocks: list[_Block] = []
        self._held = ""
        self._fenced = False

    def feed(self, chunk: str) -> str:
        """Take the next chunk, and return what is now safe to show."""
        before, retractions = len(self.text), self.retractions
        self._held += chunk
        while self._held and self._advance():
            pass
        return self.text[before:] if self.retractions == retractions else self.text

    def finish(self) -> str:
        held, self._held = self._held, ""
        before = len(self.text)
        self._show(held)
        return self.text[before:]

    @property
    def private(self) -> str:
        return "\n".join(block.text.strip() for block in self._blocks)

    def thinking(self) -> Thinking:
        """The blocks, read as one. Raises ProtocolError when the reply cannot be acted on."""
        parts = [self._read(block) for block in self._blocks if not block.is_reasoning]
        whole = Thinking(
            say=next((part.say for part in parts if part.say), ""),
            plan=next((part.plan for part in parts if part.plan), None),
            calls=[call for part in parts for call in part.calls],
            then=[item for part in parts for item in part.then],
        )
        if not whole.calls and not self.text.strip():
            raise ProtocolError(
                "Your reply had no calls and no text for the user. "
                "Close the tag with </fs_think>, then write the answer after it."
            )
        return whole

    def _advance(self) -> bool:
        if self._blocks and not self._blocks[-1].closed:
            self._held = self._blocks[-1].feed(self._held)
            return True
        if self._fenced:
            if self._held.lstrip() in {"", "`", "``"}:
                return False
            self._held, self._fenced = _CLOSING_FENCE.sub("", self._held), False
        if opener := _OPENER.search(self._held):
            self._open(opener)
            return True
        doubtful = _MAYBE_OPENER.search(self._held, max(0, len(self._held) - _LONGEST_OPENER))
        safe = doubtful.start() if doubtful else len(self._held)
        self._show(self._held[:safe])
        self._held = self._held[safe:]
        return False

    def _open(self, opener: re.Match[str]) -> None:
        self._show(self._held[: opener.start()])
        self._held = (opener["untagged"] or "") + self._held[opener.end() :]
        # A fence that wraps the block goes with it; one that ends the user's code block stays.
        if opener["fence"] and self.text.count("```") % 2:
            self._show(opener["fence"])
        elif opener["fence"]:
            self._fenced = True
        if not opener["closing"]:
            self._blocks.append(_Block(opener["name"]))
        elif self.text:  # some servers put the opening tag in the prompt
            thought = _Block("think")
            thought.text, thought.closed = self.text, True
            self._blocks.append(thought)
            self.text, self.retractions = "", self.retractions + 1

    def _show(self, text: str) -> None:
        self.text += text if self.text else text.lstrip()

    def _read(self, block: _Block) -> Thinking:
        body = block.text.strip().strip("`").removeprefix("json").strip()
        try:
            thinking = Thinking.model_validate_json(body or "{}")
        except ValidationError as invalid:
            if block.closed and not _MEANT_TO_CALL.search(body) and self.text.strip():
                return Thinking()  # only a thought was garbled, and the answer is there
            problem = invalid.errors()[0]
            where = ".".join(map(str, problem["loc"]))
            raise ProtocolError(
                "<fs_think> must hold one JSON object and end with </fs_think>. "
                f"{where + ': ' if where else ''}{problem['msg']}."
            ) from None
        if not thinking.calls and _MEANT_TO_CALL.search(body):
            raise ProtocolError(
                'Write calls as <fs_think>{"calls": [{"tool": "name", "args": {}}]}</fs_think>.'
            )
        return thinking
