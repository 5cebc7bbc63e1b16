"""Learning from what the user said. The model sees their words, and never a tool's or a page's."""

from contextlib import suppress

from finsense.agent import quoting
from finsense.agent.conversation import exchanges
from finsense.agent.model_call import ModelCall
from finsense.agent.prompt import preamble
from finsense.agent.records import Exchange
from finsense.errors import UserFacingError
from finsense.memory import quotes
from finsense.memory.lessons import Lesson, learn, lessons_in
from finsense.memory.note import Note
from finsense.memory.notes import read_notes
from finsense.memory.profiles import read_profile
from finsense.memory.words import symbols_in
from finsense.providers.model_hosts import Message
from finsense.store.runs import RunRef

RELATED_NOTES = 8
NEWEST_NOTES = 8
EARLIER_CHARACTERS = 500


def reflect(ref: RunRef, exchange: Exchange) -> None:
    from finsense.memory.recall import recall  # it needs numpy

    message, profile = exchange.turn.question, read_profile(ref.user)
    symbols = symbols_in(message, exchange.turn.asked.date(), profile.market)
    # A contradiction may share no word with the note that it replaces, so the newest go too.
    newest = list(read_notes(ref.user).values())[-NEWEST_NOTES:]
    shown = {n.id: n for n in [*recall(ref.user, message, symbols, RELATED_NOTES), *newest]}
    quotes.record(ref.user, ref.run, shown)
    material = [
        quoting.tagged("profile", profile.model_dump_json(exclude_defaults=True)),
        quoting.tagged("notes", "\n".join(map(_listed, shown.values()))),
        quoting.tagged("previous_message", _previous_message(ref)),
        quoting.tagged("today", str(exchange.turn.asked.date())),
        quoting.tagged("message", message),
    ]
    messages = [
        Message("system", preamble("reflection")),
        Message("user", "\n".join(filter(None, material))),
    ]
    learn(ref, message, _ask(ref, messages, step=len(exchange.steps_of())), shown, symbols)


def _listed(note: Note) -> str:
    return f"{note.id}: {note.text}"


def _previous_message(ref: RunRef) -> str:
    before = exchanges(ref.user, ref.chat, first=ref.turn - 1, last=ref.turn - 1)
    return before[0].turn.question[:EARLIER_CHARACTERS] if before else ""


def _ask(ref: RunRef, messages: list[Message], step: int) -> list[Lesson]:
    """One try: a failure is in the trace, and nothing is learned."""
    with suppress(UserFacingError), ModelCall(ref, "reflection", step, messages) as call:
        return lessons_in(call.text())
    return []
