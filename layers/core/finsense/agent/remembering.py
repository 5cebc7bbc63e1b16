"""What memory does after an answer: learn from the turn, index it, and show what it did."""

from finsense.agent.conversation import exchange_of
from finsense.agent.erasing import erase_quotes
from finsense.agent.records import Exchange
from finsense.agent.reflection import reflect
from finsense.events import DoneEvent, MemoryEvent
from finsense.memory import feed, history, pending, quotes
from finsense.memory.feed import Change
from finsense.memory.forgetting import forget_turns
from finsense.memory.naming import as_held
from finsense.memory.notes import read_notes
from finsense.memory.profiles import read_profile
from finsense.memory.statements import statements_in
from finsense.settings import settings
from finsense.store import traces
from finsense.store.log import EventLog
from finsense.store.runs import RunRef
from finsense.tools.memory.commands import forget, remember
from finsense.tools.memory.recall_notes import recall_notes
from finsense.tools.memory.search_chats import search_chats

MOST_LINES_A_TURN = 200
MOST_EVENTS = 50  # a transaction takes a hundred writes


def remember_turn(ref: RunRef, exchange: Exchange) -> history.Spoken | None:
    """Safe to repeat. Returns the turn as indexed, if it was."""
    log, called = EventLog.open(ref), {call.tool for call in exchange.calls().values()}
    quoted = _quoted(ref) if called & {recall_notes.name, forget.name} else []
    is_dictated = bool(called & {remember.name, forget.name})
    will_reflect = exchange.turn.status == "done" and pending.is_due(ref, exchange.turn.question)
    if forget.name in called:
        erase_quotes(ref.user, set(quoted))
    if will_reflect:
        _reflect_once(ref, exchange)
    changes = _changes(ref) if will_reflect or is_dictated else []
    events = [*_recalled(ref, quoted), *(one.event() for one in changes), *_offers(ref, exchange)]
    quotes.record(ref.user, ref.run, {event.memory for event in events})
    if events and exchange.turn.status == "done" and not log.of_kind(MemoryEvent):
        log.append_after_answer(*events[:MOST_EVENTS])
    if exchange.usage.model_calls:  # the profile was in the prompt
        quotes.record(ref.user, ref.run, read_profile(ref.user).constraints(), traces.LIFETIME)
    is_only_a_search = exchange.turn.is_command and search_chats.name in called
    spoken = None if is_dictated or is_only_a_search else _index(log, exchange)
    return spoken if still_exists(ref) else None


def embed_what_is_new(ref: RunRef, spoken: history.Spoken | None) -> None:
    if settings().embedding_model:
        from finsense.memory.recall import embed_notes  # it needs numpy

        embed_notes(ref.user)
        if spoken:
            history.embed_turns([spoken], {}, MOST_LINES_A_TURN)
            still_exists(ref)


def still_exists(ref: RunRef) -> bool:
    """If the turn was deleted meanwhile, what has been written for it since goes too."""
    if not (exchange := exchange_of(ref)):
        forget_turns(ref.user, [ref])
    return exchange is not None


def _reflect_once(ref: RunRef, exchange: Exchange) -> None:
    try:
        if not _changes(ref):
            reflect(ref, exchange)
    finally:
        pending.finish(ref)


def _quoted(ref: RunRef) -> list[str]:
    return [source for quote in quotes.quotes(ref.user, ref.run) for source in quote.sources]


def _changes(ref: RunRef) -> list[Change]:
    return [change for change in feed.changes(ref.user) if change.run == ref.run]


def _recalled(ref: RunRef, ids: list[str]) -> list[MemoryEvent]:
    notes = read_notes(ref.user) if ids else {}
    return [
        MemoryEvent(action="recalled", memory=key, text=notes[key].text)
        for key in dict.fromkeys(ids)
        if key in notes
    ]


def _offers(ref: RunRef, exchange: Exchange) -> list[MemoryEvent]:
    """What this message stated, and the profile still lacks."""
    if not exchange.turn.held or exchange.turn.is_command:
        return []
    saved = read_profile(ref.user)
    unsaved = saved.changes_to(saved.amended(exchange.turn.held))
    return [
        MemoryEvent(
            action="offered", memory=one.id, text=one.in_words(), constraint=one, why=said.words
        )
        for said in statements_in(exchange.turn.question)
        for one in as_held(said.constraints, saved)
        if one in unsaved
    ]


def _index(log: EventLog, exchange: Exchange) -> history.Spoken:
    has_own_answer = exchange.usage.model_calls or exchange.calls()  # and not just /help's text
    answers = [_checked(done) for done in log.of_kind(DoneEvent) if has_own_answer]
    messages = [("User", exchange.turn.question), *(("FinSense", text) for text in answers)]
    return history.add_turn(log.ref, exchange.turn.asked, messages, settings().market)


def _checked(done: DoneEvent) -> str:
    """What a search finds counts as evidence, so a figure with no support must not be in it."""
    text = done.answer
    for figure in reversed(done.figures):
        if not figure.verified:
            text = f"{text[: figure.start]}(unverified figure){text[figure.end :]}"
    return text
