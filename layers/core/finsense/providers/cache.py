"""The one cache in front of every data service. docs/data-sources.md explains its rules."""

import hashlib
import inspect
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import batched
from typing import Any, get_type_hints

from aws_lambda_powertools.metrics import MetricUnit
from botocore.exceptions import ClientError
from pydantic import ValidationError
from pydantic_core import to_json

from finsense.deadline import in_parallel, time_left, within
from finsense.errors import NotFoundError, UserFacingError
from finsense.observability import record
from finsense.providers.service import PausedError, Service, Throttled, Unavailable
from finsense.settings import settings
from finsense.store.table import ABSENT, BATCH_ITEMS, CACHE, ConflictError, Key, Row

__all__ = ["Fetched", "Service", "Throttled", "Unavailable", "cached"]


KEPT_FOR_OUTAGES = timedelta(days=7)
NOT_FOUND_LIFETIME = timedelta(minutes=10)
FIRST_BACKOFF_SECONDS = 5
LONGEST_BACKOFF_SECONDS = 300
RETRY_AFTER_SECONDS = 0.2
PATIENCE_SECONDS = 25
PATIENCE_WITH_OLD_VALUE_SECONDS = 5
SHARE_OF_TIME_LEFT = 0.85  # the rest is the tool's, to make an answer from an old value


@dataclass(frozen=True)
class Fetched[Value]:
    value: Value
    fetched_at: datetime
    stale: bool = False
    """The service failed, and this is the last good value."""


@dataclass(frozen=True)
class _Entry[Value]:
    """What the latest attempt left behind."""

    good: Fetched[Value] | None = None
    problem: str | None = None
    not_found: bool = False
    failures: int = 0
    holds_until: float = 0
    """Until then, nobody asks the service again."""

    def outcome(self) -> Fetched[Value]:
        if self.good:
            return replace(self.good, stale=self.problem is not None)
        raise (NotFoundError if self.not_found else Unavailable)(self.problem)


def cached[**Arguments, Value](
    service: Service, *, lifetime: timedelta
) -> Callable[[Callable[Arguments, Value]], Cached[Arguments, Value]]:
    """Share a function's results between all users and Lambdas, by its arguments.

    The function raises NotFoundError for no such thing, Throttled for a 429, and Unavailable for
    an outage or a bad reply. Any other error passes through and is not remembered.
    """
    return lambda fetch: Cached(service, lifetime, fetch)


class Cached[**Arguments, Value]:
    def __init__(
        self, service: Service, lifetime: timedelta, fetch: Callable[Arguments, Value]
    ) -> None:
        self._service, self._lifetime = service, lifetime
        self._fetch: Callable[..., Value] = fetch
        self._signature = inspect.signature(fetch)

    def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Fetched[Value]:
        lookup = self._lookup(*args, **kwargs)
        return lookup.run(CACHE.get(lookup.key))

    def each(self, calls: Iterable[tuple[Any, ...]]) -> list[Fetched[Value] | UserFacingError]:
        """As `in_parallel`, but it reads the cache in batches: a read costs more than its row."""
        lookups = [self._lookup(*args) for args in calls]
        batches = batched((one.key for one in lookups), BATCH_ITEMS, strict=False)
        read = (one for one in in_parallel(CACHE.get_all, batches) if isinstance(one, dict))
        rows = {key: row for batch in read for key, row in batch.items()}
        return in_parallel(lambda one: one.run(rows.get(one.key)), lookups)

    def _lookup(self, *args: Any, **kwargs: Any) -> _Lookup[Value]:
        fetch, call = self._fetch, self._signature.bind(*args, **kwargs)
        call.apply_defaults()
        # What one gateway served must not outlive a switch to another.
        identity = [fetch.__module__, fetch.__qualname__, call.arguments, settings().data_proxy]
        name = f"{self._service.name}#{hashlib.sha256(to_json(identity)).hexdigest()}"
        kind = _entry_type(fetch)
        return _Lookup(self._service, self._lifetime, name, kind, lambda: fetch(*args, **kwargs))


@cache
def _entry_type(fetch: Callable[..., Any]) -> Any:
    return _Entry[get_type_hints(fetch)["return"]]  # type: ignore[misc]


@dataclass(frozen=True)
class _Lookup[Value]:
    service: Service
    lifetime: timedelta
    name: str
    kind: type[_Entry[Value]]
    fetch: Callable[[], Value]

    @property
    def key(self) -> Key:
        return Key(self.name, "entry")

    def run(self, row: Row | None) -> Fetched[Value]:
        entry = self._entry_in(row)
        patience = PATIENCE_WITH_OLD_VALUE_SECONDS if entry.good else PATIENCE_SECONDS
        gives_up_at = time.monotonic() + time_left(patience) * SHARE_OF_TIME_LEFT
        nap = 0.01
        while entry.holds_until <= time.time():
            seconds = gives_up_at - time.monotonic()
            if seconds <= 0:
                return replace(entry, problem=self._too_slow, not_found=False).outcome()
            if self._take_lease(entry, seconds):
                return self._refresh(entry, seconds).outcome()
            time.sleep(min(nap, seconds))
            nap = min(nap * 1.5, 0.25)
            entry = self._entry_in(CACHE.get(self.key))
        return entry.outcome()

    def _entry_in(self, row: Row | None) -> _Entry[Value]:
        try:
            return row.read(self.kind) if row else _Entry()
        except ValidationError, ClientError:
            # An earlier release wrote another shape, or a large body has just left the bucket.
            return _Entry()

    def _take_lease(self, entry: _Entry[Value], seconds: float) -> bool:
        """The right to replace this very entry. Replacing it ends the lease, with no delete."""
        lease = Key(self.name, f"lease#{entry.holds_until}")
        try:
            CACHE.put(lease, None, expect=ABSENT, lifetime=timedelta(seconds=seconds + 1))
        except ConflictError:
            return False
        return True

    def _refresh(self, old: _Entry[Value], seconds: float) -> _Entry[Value]:
        # If the attempt raises, this is what is saved, so that those who wait take their turn.
        entry = replace(old, holds_until=time.time())
        try:
            entry = self._attempt(old, seconds)
            return entry
        finally:
            age = datetime.now(UTC) - entry.good.fetched_at if entry.good else timedelta()
            kept = self.lifetime + KEPT_FOR_OUTAGES - age
            CACHE.put(self.key, entry, lifetime=kept)

    def _attempt(self, old: _Entry[Value], seconds: float) -> _Entry[Value]:
        backoff = min(FIRST_BACKOFF_SECONDS * 2**old.failures, LONGEST_BACKOFF_SECONDS)
        try:
            value = within(seconds, self._ask if old.good else self._ask_twice)
        except NotFoundError as absent:
            until = time.time() + min(self.lifetime, NOT_FOUND_LIFETIME).total_seconds()
            return _Entry(problem=str(absent), not_found=True, holds_until=until)
        except PausedError as unsent:
            problem, backoff = str(unsent), 0
        except Unavailable as failure:
            record(MetricUnit.Count, ProviderFailures=1)
            problem = str(failure)
            if isinstance(failure, Throttled):
                self.service.pause(failure)
        except TimeoutError:
            problem = self._too_slow
            if not old.good:
                backoff = 0  # this caller may have been in a hurry; the next may have longer
        else:
            until = time.time() + self.lifetime.total_seconds()
            return _Entry(Fetched(value, datetime.now(UTC)), holds_until=until)
        failures = old.failures + bool(backoff)
        problem = settings().without_keys(problem)
        return _Entry(old.good, problem, failures=failures, holds_until=time.time() + backoff)

    def _ask(self) -> Value:
        self.service.wait_for_turn()
        return self.fetch()

    def _ask_twice(self) -> Value:
        try:
            return self._ask()
        except Throttled, PausedError:
            raise
        except Unavailable:
            if time_left(RETRY_AFTER_SECONDS) < RETRY_AFTER_SECONDS:
                raise
            time.sleep(RETRY_AFTER_SECONDS)
            return self._ask()

    @property
    def _too_slow(self) -> str:
        return f"{self.service.name} did not answer in time. Try again shortly."
