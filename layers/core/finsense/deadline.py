"""One deadline for a piece of work and all that it starts, even in libraries with no timeout."""

import math
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from contextvars import ContextVar, copy_context
from threading import BoundedSemaphore, Thread

from finsense.errors import UserFacingError

MOST_AT_ONCE = 8

_ends_at: ContextVar[float] = ContextVar("ends_at", default=math.inf)


def time_left(at_most: float) -> float:
    """Seconds to allow one wait: `at_most`, or less when the deadline is nearer."""
    return max(0.0, min(at_most, _ends_at.get() - time.monotonic()))


def within[Value](seconds: float, work: Callable[[], Value]) -> Value:
    """Return what `work` returns, or raise TimeoutError and leave it behind."""
    allowed = time_left(seconds)
    ends_at = time.monotonic() + allowed

    def bounded() -> Value:
        _ends_at.set(ends_at)
        return work()

    return _start(bounded).result(allowed)


def in_parallel[Item, Value](
    work: Callable[[Item], Value], items: Iterable[Item]
) -> list[Value | UserFacingError]:
    """Do `work` on every item at once, in order. One item's failure stands in its place."""
    slots = BoundedSemaphore(MOST_AT_ONCE)

    def start(item: Item) -> Future[Value | UserFacingError]:
        def attempt() -> Value | UserFacingError:
            try:
                return work(item)
            except UserFacingError as failure:
                return failure
            finally:
                slots.release()

        slots.acquire()
        return _start(attempt)

    return [future.result() for future in [start(item) for item in items]]


def _start[Value](work: Callable[[], Value]) -> Future[Value]:
    future: Future[Value] = Future()

    def settle() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    # A pool would wait for a hung thread when the process ends; a daemon thread is dropped.
    Thread(target=copy_context().run, args=(settle,), daemon=True).start()
    return future
