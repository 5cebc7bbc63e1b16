"""One stored value. docs/storage.md has the format."""

import time
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pydantic import TypeAdapter

from finsense.errors import UserFacingError
from finsense.store.blobs import Item, body_of

FORMAT = 1
ABSENT = 0
"""The revision of a row that does not exist."""


class Key(NamedTuple):
    partition: str
    sort: str

    def attributes(self) -> dict[str, Any]:
        return {"pk": {"S": self.partition}, "sk": {"S": self.sort}}


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


@dataclass(frozen=True)
class Row:
    item: Item

    @property
    def key(self) -> Key:
        return Key(self.item["pk"]["S"], self.item["sk"]["S"])

    @property
    def revision(self) -> int:
        return int(self.item["revision"]["N"])

    @property
    def tag(self) -> str:
        return str(self.item["tag"]["S"])

    @property
    def expired(self) -> bool:
        return "expires" in self.item and int(self.item["expires"]["N"]) <= time.time()

    def read[Value](self, kind: type[Value]) -> Value:
        if int(self.item["format"]["N"]) > FORMAT:
            raise UserFacingError("This data was saved by a newer FinSense. Upgrade to open it.")
        value: Value = _adapter(kind).validate_json(body_of(self.item))  # type: ignore[arg-type]
        return value
