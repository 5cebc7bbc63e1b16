"""Removing turns and chats, with their logs and traces."""

from finsense.agent import ending
from finsense.agent.conversation import exchanges, read_summary, summary_key
from finsense.store import chats
from finsense.store.runs import RunRef
from finsense.store.table import CHATS


def erase_turns(user: str, chat: str, *, first: int, last: int) -> None:
    for exchange in exchanges(user, chat, first=first, last=last):
        ending.erase(RunRef(user=user, chat=chat, turn=exchange.number, run=exchange.turn.run))
    if read_summary(user, chat).last_turn >= first:
        CHATS.delete(summary_key(user, chat))


def erase_chat(user: str, chat: str) -> None:
    found, _ = chats.require_chat(user, chat)
    ending.stop(found.latest)
    erase_turns(user, chat, first=0, last=found.latest.turn)
    chats.remove(user, chat)
