"""A data service, and the pace that every Lambda together keeps with it."""

import random
import time
from dataclasses import dataclass, field
from datetime import timedelta

from finsense.deadline import time_left
from finsense.errors import UserFacingError
from finsense.store.table import ABSENT, CACHE, ConflictError, Key

# Over a second, because requests that leave evenly do not arrive evenly.
WINDOW_SECONDS = 1.1
LONGEST_QUEUE_SECONDS = 10


class Unavailable(UserFacingError):  # noqa: N818
    """The service is down or sent a bad reply. Asking again later may help."""


class Throttled(Unavailable):
    """The service said to slow down, so all lookups leave it alone for `pause` seconds."""

    def __init__(self, message: str, pause: float = 30) -> None:
        super().__init__(message)
        self.pause = pause


@dataclass
class _Pace:
    turns: list[float] = field(default_factory=list)
    """When the latest requests left, or are due to."""
    paused_until: float = 0
    reason: str = ""


@dataclass(frozen=True)
class Service:
    name: str
    """As a user would read it: "FRED"."""
    per_second: int | None = None

    def wait_for_turn(self) -> None:
        """Return when a request may leave. Up to `per_second` of them leave at once."""
        while True:
            try:
                return time.sleep(self._book_turn())
            except ConflictError:
                time.sleep(random.uniform(0, 0.01))

    def pause(self, refusal: Throttled) -> None:
        while True:
            pace, revision = self._read()
            pace.paused_until, pace.reason = time.time() + refusal.pause, str(refusal)
            try:
                return self._write(pace, revision)
            except ConflictError:
                continue

    def _book_turn(self) -> float:
        pace, revision = self._read()
        now = time.time()
        if pace.paused_until > now:
            raise PausedError(pace.reason)
        if not self.per_second:
            return 0
        recent = pace.turns[-self.per_second :]
        turn = max(now, recent[0] + WINDOW_SECONDS) if len(recent) == self.per_second else now
        if turn - now >= time_left(LONGEST_QUEUE_SECONDS):
            raise PausedError(f"Too many lookups are waiting for {self.name}. Try again shortly.")
        self._write(_Pace([*recent, turn]), revision)
        return max(0, turn - time.time())

    def _read(self) -> tuple[_Pace, int]:
        row = CACHE.get(self._key)
        return (row.read(_Pace), row.revision) if row else (_Pace(), ABSENT)

    def _write(self, pace: _Pace, revision: int) -> None:
        CACHE.put(self._key, pace, expect=revision, lifetime=timedelta(hours=1))

    @property
    def _key(self) -> Key:
        return Key(f"pace#{self.name}", "pace")


class PausedError(Unavailable):
    """The request was not sent: it was not its turn in time."""
