"""Values that are read far more often than they change, and that two chats may change at once."""

import random
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any
from uuid import uuid4

from botocore.exceptions import ClientError

from finsense.model import Model
from finsense.store.table import ABSENT, CHATS, ConflictError, Key, Row, commit


@dataclass(frozen=True)
class _Version:
    """Every write has a tag of its own, so a warm Lambda parses each version once."""

    tag: str
    row: Row = field(compare=False)


def read[Value: Model](key: Key, kind: type[Value]) -> Value:
    """The default when there is no row. The value is shared, so it must not be changed."""
    return _read(key, kind)[0]


def update[Value: Model](
    key: Key, kind: type[Value], edit: Callable[[Value], Value]
) -> tuple[Value, Value]:
    """Returns the value before and after. When another writer wins, `edit` sees its work."""
    while True:
        before, revision = _read(key, kind)
        after = edit(before)
        try:
            if after != before or revision == ABSENT:
                commit(CHATS.write(key, after, expect=revision, tag=uuid4().hex))
            return before, after
        except ConflictError:
            time.sleep(random.uniform(0, 0.02))


def _read[Value: Model](key: Key, kind: type[Value]) -> tuple[Value, int]:
    while row := CHATS.get(key):
        try:
            return _parsed(_Version(row.tag, row), kind), row.revision
        except ClientError:
            # A large value lives in S3, and may have been replaced between the two reads.
            # A role that may not list the bucket is then told "denied", not "no such key".
            if CHATS.get(key) == row:
                raise
    return kind(), ABSENT


@lru_cache(maxsize=16)
def _parsed(version: _Version, kind: type[Model]) -> Any:
    return version.row.read(kind)
