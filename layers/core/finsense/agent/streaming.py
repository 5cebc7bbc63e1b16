"""Sends a step's text to the user: the first piece at once, the rest in small batches."""

import time

from aws_lambda_powertools.metrics import MetricUnit

from finsense.agent.conversation import Conversation
from finsense.clock import ms_since
from finsense.events import TextEvent
from finsense.evidence.rendering import Rendered
from finsense.observability import record
from finsense.store.log import EventLog

BATCH_SECONDS = 0.06


class TextStream:
    """One attempt at one step."""

    def __init__(self, log: EventLog, conversation: Conversation, step: int) -> None:
        self._log, self._step = log, step
        self._asked = conversation.current.turn.asked
        self._renderer = conversation.renderer()
        self._whole, self._batch = Rendered(), Rendered()
        self._due = 0.0
        pieces = log.of_kind(TextEvent)
        self._is_first = not pieces
        earlier = [piece.attempt for piece in pieces if piece.step == step]
        self._attempt = max(earlier, default=0) + 1
        if earlier:
            self._send()  # empty, to take the earlier attempt off the screen

    def write(self, text: str) -> None:
        if text:
            self._add(self._renderer.feed(text))
        if self._batch.text and time.monotonic() >= self._due:
            self._send()

    def finish(self, text: str = "", *, unchecked: str = "") -> Rendered:
        """`unchecked` is for FinSense's own words, whose numbers are limits and examples."""
        self._add(self._renderer.feed(text))
        self._add(self._renderer.finish())
        self._add(Rendered(text=unchecked))
        if self._batch.text or self._batch.figures:
            self._send()
        return self._whole

    def _add(self, piece: Rendered) -> None:
        for gathered in (self._whole, self._batch):
            gathered.text += piece.text
            gathered.figures += piece.figures

    def _send(self) -> None:
        batch, self._batch = self._batch, Rendered()
        self._log.append(
            TextEvent(
                step=self._step, attempt=self._attempt, text=batch.text, figures=batch.figures
            )
        )
        if batch.text:
            if self._is_first and not self._due:
                record(MetricUnit.Milliseconds, FirstWord=ms_since(self._asked))
            self._due = time.monotonic() + BATCH_SECONDS
