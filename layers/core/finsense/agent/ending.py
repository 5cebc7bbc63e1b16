"""The ways that a run ends. Each is safe to repeat, and only the first one counts."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Literal

from aws_lambda_powertools.metrics import MetricUnit

from finsense.agent.conversation import erase_turn, exchange_of, exchanges, saving_turn
from finsense.agent.records import Exchange
from finsense.clock import ms_since
from finsense.events import AnyEvent, DoneEvent, ErrorEvent, StepEvent, TextEvent
from finsense.evidence.facts import Figure, Source
from finsense.evidence.rendering import Rendered
from finsense.memory import pending
from finsense.memory.holding import saved_profile
from finsense.mentions.language import language_of
from finsense.observability import record
from finsense.profile import Language
from finsense.store import chats, runs
from finsense.store.log import EventLog, RunEndedError
from finsense.store.runs import RunRef
from finsense.store.table import EVENTS, TRACES, Write, commit
from finsense.wording.text import worded

INTERRUPTED = "This answer was interrupted before it finished. Retry to ask again."


def answer(log: EventLog, exchange: Exchange, *also: Write) -> None:
    done = _done(exchange, [step.shown for step in exchange.steps_of()])
    reflecting = [pending.beginning(log.ref)] * pending.is_due(log.ref, exchange.turn.question)
    _end(log, exchange, done, "done", *also, *reflecting)
    record(MetricUnit.Count, UnverifiedFigures=len(done.unverified))


def fail(log: EventLog, exchange: Exchange, message: str, language: Language) -> None:
    error = ErrorEvent(message=worded(message, language), interrupted=message == INTERRUPTED)
    _end(log, exchange, error, "failed")


def stop(ref: RunRef) -> None:
    """End the run now, keeping what it has said. Its steps find out at their next event."""
    log = EventLog.open(ref)
    if not log.ended and (exchange := exchange_of(ref)):
        done = _done(exchange, _streamed(log)).model_copy(update={"stopped": True})
        with suppress(RunEndedError):
            _end(log, exchange, done, "stopped")
        log.close()


def close(ref: RunRef) -> None:
    """The last thing that happens to every run, however it went."""
    exchange = exchange_of(ref)
    if not exchange:
        # It was deleted while it ran, and may have written more since.
        if not exchanges(ref.user, ref.chat, first=ref.turn, last=ref.turn):
            erase_turn(ref)
        _erase_log(ref)
        return
    log = EventLog.open(ref)
    if log.erased:  # it expired while the server was off
        _erase_log(ref)
        if exchange.turn.status == "running":
            log = EventLog(ref)
            log.append(exchange.turn.opening_event(ref))
    if exchange.turn.status == "running":
        # Not from the turn's context, which reads settings that the socket's role may not.
        chosen = saved_profile(ref).amended(exchange.turn.held).language
        with suppress(RunEndedError):
            fail(log, exchange, INTERRUPTED, chosen or language_of(exchange.turn.question))
    log.close()


def erase(ref: RunRef) -> None:
    # The turn is how a repeat finds the rest, so it outlasts them.
    TRACES.erase(ref.partition)
    EVENTS.erase(ref.partition)
    erase_turn(ref)
    _erase_log(ref)  # what a late step wrote meanwhile


def _erase_log(ref: RunRef) -> None:
    EVENTS.erase(ref.partition)
    TRACES.erase(ref.partition)
    commit(runs.closing(ref))


def _end(
    log: EventLog,
    exchange: Exchange,
    last: DoneEvent | ErrorEvent,
    status: Literal["done", "stopped", "failed"],
    *also: Write,
) -> None:
    turn = saving_turn(log.ref, exchange.turn.model_copy(update={"status": status}))

    def writes() -> list[Write]:
        return [turn, chats.keeping(log.ref, [*_lasting(log.events()), log.stamped(last)]), *also]

    log.append(last, along_with=writes)


def _lasting(events: list[AnyEvent]) -> list[AnyEvent]:
    """Without the streamed text, and with only the last word on each tool call."""
    latest = {event.id: event for event in events if isinstance(event, StepEvent)}
    return [
        event
        for event in events
        if event.type != "text" and (event.type != "step" or event is latest[event.id])
    ]


def _streamed(log: EventLog) -> list[Rendered]:
    pieces = log.of_kind(TextEvent)
    latest = dict(sorted({(piece.step, piece.attempt) for piece in pieces}))
    shown = {step: Rendered() for step in latest}
    for piece in pieces:
        if piece.attempt == latest[piece.step]:
            shown[piece.step].text += piece.text
            shown[piece.step].figures += piece.figures
    return list(shown.values())


def _done(exchange: Exchange, parts: Iterable[Rendered]) -> DoneEvent:
    text = ""
    figures: list[Figure] = []
    for part in parts:
        if part.text.strip():
            text += "\n\n" if text else ""
            figures += [_moved(figure, len(text)) for figure in part.figures]
            text += part.text.rstrip()
    figures.sort(key=lambda figure: figure.start)
    return DoneEvent(
        answer=text,
        figures=figures,
        unverified=[figure.text for figure in figures if not figure.verified],
        sources=_sources(figures),
        usage=exchange.usage,
        ms=ms_since(exchange.turn.asked),
    )


def _sources(figures: list[Figure]) -> list[Source]:
    """Each once, with its latest date."""
    found: dict[tuple[str, str | None], Source] = {}
    for source in (source for figure in figures for source in figure.sources):
        known = found.setdefault((source.name, source.url), source)
        if (source.as_of or date.min) > (known.as_of or date.min):
            found[source.name, source.url] = source
    return list(found.values())


def _moved(figure: Figure, by: int) -> Figure:
    return figure.model_copy(update={"start": figure.start + by, "end": figure.end + by})
