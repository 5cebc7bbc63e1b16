"""Loading and saving a chat's records."""

import re
from dataclasses import dataclass
from string import ascii_lowercase

from finsense.agent.records import FIRST_LOOK, ROOT, Call, Exchange, Step, Summary, Turn
from finsense.evidence.facts import Fact, Passage
from finsense.evidence.rendering import Renderer
from finsense.mentions.securities import companies_named
from finsense.model import Model
from finsense.store import chats
from finsense.store.log import RunEndedError
from finsense.store.runs import RunRef
from finsense.store.table import ABSENT, CHATS, Key, Row, Write
from finsense.tools.result import Result

_URL = re.compile(r"https?://(?:[^\s<>\"()]|\([^\s<>\"()]*\))+(?<![.,;:!?\]'۔،؟])")

# The last letter is kept to join a sub-agent's label to those of its own calls.
_LETTERS, _JOINER = ascii_lowercase[:-1], ascii_lowercase[-1]


@dataclass
class Conversation:
    summary: Summary
    exchanges: list[Exchange]
    """Those that came after the summary."""

    @classmethod
    def load(cls, ref: RunRef) -> Conversation:
        """The chat as far as this run's turn."""
        summary = read_summary(ref.user, ref.chat) if ref.turn > 1 else Summary()
        found = exchanges(
            ref.user, ref.chat, first=min(summary.last_turn + 1, ref.turn), last=ref.turn
        )
        if not found or found[-1].turn.run != ref.run:
            raise RunEndedError
        return cls(summary, found)

    @property
    def current(self) -> Exchange:
        return self.exchanges[-1]

    @property
    def results(self) -> list[Result]:
        return [result for exchange in self.exchanges for result in exchange.results.values()]

    @property
    def facts(self) -> list[Fact]:
        return self.summary.facts + [fact for result in self.results for fact in result.facts]

    @property
    def passages(self) -> list[Passage]:
        return [passage for result in self.results for passage in result.passages]

    @property
    def questions(self) -> list[str]:
        return [exchange.turn.question for exchange in self.exchanges]

    def renderer(self) -> Renderer:
        """Renders and checks figures against all the evidence in the chat."""
        return Renderer(self.facts, self.passages, self.questions, companies_named)

    def known_urls(self) -> set[str]:
        typed = {url for question in self.questions for url in _URL.findall(question)}
        cards = [card for result in self.results for card in result.link_cards]
        return typed | {link.url for card in cards for link in card.links}

    def label(self, calls: list[Call], agent: str = ROOT) -> dict[str, Call]:
        if agent == ROOT:
            prefix = ""
            used = self.summary.labels_used + sum(len(each.calls()) for each in self.exchanges)
        else:
            prefix, used = agent + _JOINER, len(self.current.calls(agent))
        return {prefix + _letters(used + index): call for index, call in enumerate(calls)}


def exchanges(user: str, chat: str, *, first: int = 0, last: int) -> list[Exchange]:
    rows = CHATS.query(chats.partition(user, chat), start=_sort(first), end=_sort(last) + "~")
    found: dict[int, Exchange] = {}
    for row in rows:
        _add(found, row)
    return list(found.values())


def exchange_of(ref: RunRef) -> Exchange | None:
    found = exchanges(ref.user, ref.chat, first=ref.turn, last=ref.turn)
    return found[0] if found and found[0].turn.run == ref.run else None


def summary_key(user: str, chat: str) -> Key:
    return Key(chats.partition(user, chat), "summary")


def read_summary(user: str, chat: str) -> Summary:
    row = CHATS.get(summary_key(user, chat))
    return row.read(Summary) if row else Summary()


def saving_turn(ref: RunRef, turn: Turn) -> Write:
    # A turn is written twice: when it is asked and when it ends.
    return _saving(ref, "", turn, "turn", expect=ABSENT if turn.status == "running" else 1)


def saving_step(ref: RunRef, step: Step) -> Write:
    return _saving(ref, f"#1#{step.agent}#{step.number - FIRST_LOOK:02}", step, "step")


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
    """a, b … y, aa, ab …"""
    higher, last = divmod(index, len(_LETTERS))
    return (_letters(higher - 1) if higher else "") + _LETTERS[last]
