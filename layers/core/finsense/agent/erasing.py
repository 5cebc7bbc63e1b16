"""Removing turns, chats and memories, with the logs and traces that quote them."""

from dataclasses import replace
from functools import partial

from finsense.agent import ending
from finsense.agent.conversation import exchanges, read_summary, saving_result, summary_key
from finsense.agent.records import Exchange
from finsense.deadline import in_parallel
from finsense.events import AnyEvent
from finsense.memory.forgetting import forget_turns
from finsense.memory.quotes import quotes
from finsense.store import chats, published, runs
from finsense.store.log import EventLog
from finsense.store.runs import RunRef
from finsense.store.table import CHATS, TRACES, commit
from finsense.tools.memory.recall_notes import recall_notes
from finsense.tools.memory.search_chats import search_chats
from finsense.tools.result import Result

_LAST_TURN = 999_999
_SINCE_DELETED = "Some of what this search found has since been deleted."


def erase_turns(user: str, chat: str, *, first: int, last: int) -> None:
    refs = [_ref(user, chat, each) for each in exchanges(user, chat, first=first, last=last)]
    # Copies go first, so that a deletion which is cut short can be repeated and still find them.
    _erase_copies(user, chat, refs, first)
    in_parallel(ending.erase, refs)
    _erase_copies(user, chat, refs, first)  # those that a closer made meanwhile


def erase_chat(user: str, chat: str) -> None:
    found, _ = chats.require_chat(user, chat)
    published.revoke(user, chat)
    ending.stop(found.latest)
    erase_turns(user, chat, first=0, last=found.latest.turn)
    chats.remove(user, chat)


def _erase_copies(user: str, chat: str, refs: list[RunRef], first: int) -> None:
    erase_quotes(user, forget_turns(user, refs))
    if read_summary(user, chat).last_turn >= first:
        CHATS.delete(summary_key(user, chat))


def erase_quotes(user: str, deleted: set[str]) -> None:
    """Remove the copies that other runs hold of deleted memories and turns."""
    if not deleted:
        return
    quoting = {quote.run for quote in quotes(user) if deleted.intersection(quote.sources)}
    earliest: dict[str, int] = {}
    for ref in in_parallel(lambda run: runs.require_run(user, run), quoting):
        if isinstance(ref, RunRef):
            earliest[ref.chat] = min(ref.turn, earliest.get(ref.chat, ref.turn))

    def erase_in_turn(chat: str, exchange: Exchange) -> None:
        ref = _ref(user, chat, exchange)
        TRACES.erase(ref.partition)  # every later prompt in the chat repeats the evidence
        if ref.run in quoting:
            _blank(ref, exchange, deleted)

    def erase_in_chat(chat: str) -> None:
        since = exchanges(user, chat, first=earliest[chat], last=_LAST_TURN)
        in_parallel(partial(erase_in_turn, chat), since)

    in_parallel(erase_in_chat, earliest)


def _blank(ref: RunRef, exchange: Exchange, deleted: set[str]) -> None:
    readers = {recall_notes.name, search_chats.name}
    labels = [label for label, call in exchange.calls().items() if call.tool in readers]

    def without_text(event: AnyEvent) -> AnyEvent:
        if event.type == "card" and event.id.partition("-")[0] in labels:
            emptied = event.card.model_copy(update={"rows": [], "note": _SINCE_DELETED})
            return event.model_copy(update={"card": emptied})
        if event.type == "memory" and event.memory in deleted:
            return event.model_copy(update={"text": "", "constraint": None, "why": ""})
        return event

    for label in labels:
        commit(replace(saving_result(ref, label, Result()), expect=None))
    EventLog.open(ref).revise(without_text)


def _ref(user: str, chat: str, exchange: Exchange) -> RunRef:
    return RunRef(user=user, chat=chat, turn=exchange.number, run=exchange.turn.run)
