"""A run's event log, which is also its cancel flag.

Every append takes the next number, so a writer cannot pass the event that ended the run without
colliding with it.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from pydantic_core import to_json

from finsense.events import AnyEvent, ClosedEvent, Event
from finsense.messages import FRAME_BYTES, Oversized
from finsense.store import chats, runs, sockets
from finsense.store.runs import RunRef
from finsense.store.table import ABSENT, EVENTS, ConflictError, Key, Row, Write, commit

LIFETIME = timedelta(days=1)
SUBSCRIBERS_FRESH_SECONDS = 0.5


class RunEndedError(Exception):
    """The run was finished, stopped or deleted, so its work is no longer wanted."""


class EventLog:
    def __init__(self, ref: RunRef) -> None:
        self.ref = ref
        self._rows: list[Row] = []
        self.erased = False
        self._subscribers: list[str] = []
        self._subscribers_expire = 0.0

    @classmethod
    def open(cls, ref: RunRef) -> EventLog:
        log = cls(ref)
        log.catch_up()
        return log

    @property
    def ended(self) -> bool:
        return self.erased or any(row.tag in {"done", "error"} for row in self._rows)

    @property
    def closed(self) -> bool:
        return self.erased or any(row.tag == "closed" for row in self._rows[-1:])

    def events(self, after: int = 0) -> list[AnyEvent]:
        return [row.read(Event) for row in self._rows[after:]]  # type: ignore[arg-type]

    def of_kind[Kind: AnyEvent](self, kind: type[Kind]) -> list[Kind]:
        tag = kind.model_fields["type"].default
        return [row.read(kind) for row in self._rows if row.tag == tag]

    def catch_up(self) -> None:
        known = len(self._rows)
        self._rows += EVENTS.query(self.ref.partition, start=_number(known + 1))
        # Only the first row shows that the log still stands: a late step may have written others.
        if known:
            self.erased = not EVENTS.get(Key(self.ref.partition, _number(1)))
        else:
            self.erased = not self._rows or self._rows[0].key.sort != _number(1)

    def check(self) -> None:
        if self.ended:
            raise RunEndedError

    def append(self, *events: AnyEvent, along_with: Callable[[], list[Write]] = list) -> None:
        """Log and deliver events, in one transaction with any other writes."""
        while True:
            self.check()
            if self._try_append(events, along_with()):
                return

    def append_after_answer(self, *events: AnyEvent) -> None:
        """Between `done` and `closed`. They join the transcript, so that they outlast the log."""
        if not self.closed and self._try_append(events, []):
            late = self.events(after=len(self._rows) - len(events))
            chats.revise_transcript(self.ref, lambda kept: kept + late)

    def revise(self, edit: Callable[[AnyEvent], AnyEvent]) -> None:
        """Rewrite events where they stand, in the log and in the transcript."""
        for event in self.events():
            if (edited := edit(event)) != event:
                commit(replace(self._write(edited), expect=1))
        chats.revise_transcript(self.ref, lambda kept: [edit(event) for event in kept])

    def close(self) -> None:
        while not self.closed:
            self._try_append((ClosedEvent(),), [runs.closing(self.ref)])

    def stamped(self, event: AnyEvent, offset: int = 1) -> AnyEvent:
        """The event as it would stand if appended now."""
        place = {"run": self.ref.run, "chat": self.ref.chat, "seq": len(self._rows) + offset}
        return event.model_copy(update=place)

    def _try_append(self, events: tuple[AnyEvent, ...], others: list[Write]) -> bool:
        """False when another writer took the number. Any other conflict is raised."""
        known = len(self._rows)
        stamped = [self.stamped(event, offset) for offset, event in enumerate(events, 1)]
        writes = [self._write(event) for event in stamped]
        try:
            commit(*writes, *others)
        except ConflictError:
            if not known:
                raise
            self.catch_up()
            if len(self._rows) == known and not self.erased:
                raise
            return False
        self._rows += [write.row for write in writes]
        for event, write in zip(stamped, writes, strict=True):
            self._deliver(event, write.body)
        return True

    def _write(self, event: AnyEvent) -> Write:
        key = Key(self.ref.partition, _number(event.seq))
        return EVENTS.write(key, event, expect=ABSENT, lifetime=LIFETIME, tag=event.type)

    def _deliver(self, event: AnyEvent, frame: bytes) -> None:
        user, chat = self.ref.user, self.ref.chat
        # A socket that joins unseen notices the gap at a later event. `closed` has none after it.
        if time.monotonic() > self._subscribers_expire or event.type == "closed":
            self._subscribers = sockets.subscribers(user, chat)
            self._subscribers_expire = time.monotonic() + SUBSCRIBERS_FRESH_SECONDS
        if len(frame) > FRAME_BYTES:
            frame = to_json(Oversized(chat=chat, run=event.run, seq=event.seq))
        for connection in list(self._subscribers):
            if not sockets.post(connection, frame):
                self._subscribers.remove(connection)
                sockets.unsubscribe(user, chat, connection)


def _number(seq: int) -> str:
    return f"{seq:06}"
