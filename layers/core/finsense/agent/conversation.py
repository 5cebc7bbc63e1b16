"""What the agent stores as it works. Each prompt is derived from these records."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from finsense.events import AskedEvent, Usage
from finsense.evidence.rendering import Rendered, Renderer
from finsense.messages import Explain
from finsense.model import Model
from finsense.store import chats
from finsense.store.log import RunEndedError
from finsense.store.runs import RunRef
from finsense.store.table import ABSENT, CHATS, Key, Row, Write
from finsense.tools.result import Result

FIRST_LOOK = -1
"""The step that comes before step 0."""

LONGEST_RUN = timedelta(minutes=15)

_URL = re.compile(r"https?://[^\s<>\"]*[^\s<>\".,;:!?)\]'۔،؟]")


class Turn(Model):
    run: str
    question: str
    explain: Explain
    asked: datetime
    status: Literal["running", "done", "stopped", "failed"] = "running"

    @property
    def deadline(self) -> datetime:
        """Also the end of the turn's lease on its chat."""
        return self.asked + LONGEST_RUN

    @property
    def is_command(self) -> bool:
        return self.question.startswith("/")

    def opening_event(self, number: int, replaces_from: int | None = None) -> AskedEvent:
        return AskedEvent(
            turn=number, question=self.question, at=self.asked, replaces_from=replaces_from
        )


class Call(Model):
    tool: str
    args: dict[str, Any] = {}


class Step(Model):
    number: int
    calls: dict[str, Call] = {}
    """By label. Labels are unique within the chat, and begin the ids of the call's facts."""
    then: list[str] = []
    written: str = ""
    """The text for the user as it was written, references and all."""
    shown: Rendered = Rendered()
    usage: Usage = Usage()


@dataclass
class Exchange:
    """One turn with all that was done for it."""

    number: int
    turn: Turn
    steps: list[Step] = field(default_factory=list)
    results: dict[str, Result] = field(default_factory=dict)

    def step(self, number: int) -> Step | None:
        return next((step for step in self.steps if step.number == number), None)

    def result(self, label: str) -> Result:
        return self.results.get(label) or Result.failure("The lookup crashed. Try it again.")


@dataclass
class Conversation:
    exchanges: list[Exchange]

    @classmethod
    def load(cls, ref: RunRef) -> "Conversation":
        """The chat as far as this run's turn."""
        found = exchanges(ref.user, ref.chat, last=ref.turn)
        if not found or found[-1].turn.run != ref.run:
            raise RunEndedError
        return cls(found)

    @property
    def current(self) -> Exchange:
        return self.exchanges[-1]

    @property
    def results(self) -> list[Result]:
        return [result for exchange in self.exchanges for result in exchange.results.values()]

    @property
    def questions(self) -> list[str]:
        return [exchange.turn.question for exchange in self.exchanges]

    def renderer(self) -> Renderer:
        """Renders and checks figures against all the evidence in the chat."""
        facts = [fact for result in self.results for fact in result.facts]
        passages = [passage for result in self.results for passage in result.passages]
        return Renderer(facts, passages, self.questions)

    def known_urls(self) -> set[str]:
        typed = {url for question in self.questions for url in _URL.findall(question)}
        cards = [card for result in self.results for card in result.link_cards]
        return typed | {link.url for card in cards for link in card.links}

    def label(self, calls: list[Call]) -> dict[str, Call]:
        used = sum(len(step.calls) for exchange in self.exchanges for step in exchange.steps)
        return {_letters(used + index): call for index, call in enumerate(calls)}


def exchanges(user: str, chat: str, *, first: int = 0, last: int) -> list[Exchange]:
    rows = CHATS.query(chats.partition(user, chat), start=_sort(first), end=_sort(last) + "~")
    found: dict[int, Exchange] = {}
    for row in rows:
        _add(found, row)
    return list(found.values())


def exchange_of(ref: RunRef) -> Exchange | None:
    found = exchanges(ref.user, ref.chat, first=ref.turn, last=ref.turn)
    return found[0] if found and found[0].turn.run == ref.run else None


def saving_turn(ref: RunRef, turn: Turn) -> Write:
    # A turn is written twice: when it is asked and when it ends.
    return _saving(ref, "", turn, "turn", expect=ABSENT if turn.status == "running" else 1)


def saving_step(ref: RunRef, step: Step) -> Write:
    return _saving(ref, f"#1#{step.number - FIRST_LOOK:02}", step, "step")


def saving_result(ref: RunRef, label: str, result: Result) -> Write:
    return _saving(ref, f"#2#{label}", result, "result")


def erase_turn(ref: RunRef) -> None:
    CHATS.delete(chats.transcript_key(ref.user, ref.chat, ref.turn))
    CHATS.erase(chats.partition(ref.user, ref.chat), _sort(ref.turn))


def _add(found: dict[int, Exchange], row: Row) -> None:
    _, number, *rest = row.key.sort.split("#")
    if row.tag == "turn":
        found[int(number)] = Exchange(int(number), row.read(Turn))
    elif exchange := found.get(int(number)):
        if row.tag == "step":
            exchange.steps.append(row.read(Step))
        else:
            exchange.results[rest[-1]] = row.read(Result)


def _saving(ref: RunRef, suffix: str, value: Model, tag: str, expect: int = ABSENT) -> Write:
    key = Key(chats.partition(ref.user, ref.chat), _sort(ref.turn) + suffix)
    return CHATS.write(key, value, expect=expect, tag=tag)


def _sort(turn: int) -> str:
    return f"turn#{turn:06}"


def _letters(index: int) -> str:
    """a, b … z, aa, ab …"""
    higher, last = divmod(index, 26)
    return (_letters(higher - 1) if higher else "") + chr(ord("a") + last)
