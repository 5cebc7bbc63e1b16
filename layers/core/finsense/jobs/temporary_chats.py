"""Deletes temporary chats a day after their last message."""

from datetime import datetime, timedelta

from finsense.agent.erasing import erase_chat
from finsense.clock import now
from finsense.store import chats

LIFETIME = timedelta(days=1)


def run(user: str) -> datetime | None:
    ends = {c.id: c.updated + LIFETIME for c in chats.recent_chats(user) if c.latest.temporary}
    for chat in [chat for chat, end in ends.items() if end <= now()]:
        erase_chat(user, chat)
        del ends[chat]
    return min(ends.values(), default=None)
