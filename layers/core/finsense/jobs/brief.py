"""Starts the day's brief, as a chat of its own."""

from contextlib import suppress
from datetime import date, datetime, timedelta

from finsense.agent.context import user_context
from finsense.agent.starting import start
from finsense.clock import now
from finsense.messages import Send
from finsense.store import briefs, chats, users
from finsense.store.table import ConflictError, commit
from finsense.wording.text import worded

COMMAND = "/brief"


def run(user: str) -> datetime | None:
    """However many days were missed, one brief is made, and it counts as today's."""
    chosen = briefs.read_settings(user)
    if not chosen.on:
        return None
    today = chosen.day_of(now())
    if users.read_account(user).status == "active":
        _start_brief(user, today)
    return chosen.due_on(today + timedelta(days=1))


def _start_brief(user: str, today: date) -> None:
    # The same ids always name the same run, so a repeat starts nothing.
    ref = start(user, Send(id="brief", chat=f"brief-{today}", text=COMMAND))
    chat, revision = chats.find_chat(user, ref.chat)
    if chat and chat.title == COMMAND:
        chat.title = worded(f"Daily brief, {today}", user_context(user).language)
        with suppress(ConflictError):
            commit(chats.saving(chat, revision))
