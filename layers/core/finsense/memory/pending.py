"""Unfinished reflections. A new turn waits briefly, so that it knows what they learn."""

import time
from datetime import timedelta

from finsense.memory.disclosure import may_teach
from finsense.settings import settings
from finsense.store.runs import RunRef
from finsense.store.table import EVENTS, Key, Write

LONGEST_WAIT_SECONDS = 3
POLL_SECONDS = 0.05
# After this long, a reflection that hangs or has crashed holds nobody up.
LIFETIME = timedelta(seconds=20)


def is_due(ref: RunRef, message: str) -> bool:
    return settings().has_model and not ref.temporary and may_teach(message)


def beginning(ref: RunRef) -> Write:
    return EVENTS.write(Key(_partition(ref.user), ref.run), None, lifetime=LIFETIME)


def finish(ref: RunRef) -> None:
    EVENTS.delete(Key(_partition(ref.user), ref.run))


def wait(user: str) -> None:
    give_up = time.monotonic() + LONGEST_WAIT_SECONDS
    while any(EVENTS.query(_partition(user))) and time.monotonic() < give_up:
        time.sleep(POLL_SECONDS)


def _partition(user: str) -> str:
    return f"{user}#reflecting"
