"""The DynamoDB tables, and all that their users need to read and write rows."""

import os
import random
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from itertools import islice
from typing import Any

from pydantic_core import to_json

from finsense.store import aws
from finsense.store.blobs import EXPIRING, delete_blob
from finsense.store.row import ABSENT, FORMAT, Key, Row
from finsense.store.writes import ConflictError, Write, commit

__all__ = [
    "ABSENT",
    "BATCH_ITEMS",
    "CACHE",
    "CHATS",
    "EVENTS",
    "EXPIRING",
    "FILES",
    "FORMAT",
    "TRACES",
    "ConflictError",
    "Key",
    "Row",
    "Table",
    "Write",
    "commit",
]

BATCH_ITEMS = 25

_LAST_CHARACTER = "\U0010ffff"


@dataclass(frozen=True)
class Table:
    variable: str
    """The environment variable that holds the table's name."""

    @property
    def name(self) -> str:
        return os.environ[self.variable]

    def get(self, key: Key) -> Row | None:
        reply = aws.dynamodb().get_item(
            TableName=self.name, Key=key.attributes(), ConsistentRead=True
        )
        # DynamoDB goes on returning expired items until it gets round to deleting them.
        return Row(reply["Item"]) if "Item" in reply and not Row(reply["Item"]).expired else None

    def get_all(self, keys: Iterable[Key]) -> dict[Key, Row]:
        """The rows that exist, in one request for up to BATCH_ITEMS keys."""
        wanted = [key.attributes() for key in set(keys)]
        left: Any = {self.name: {"Keys": wanted, "ConsistentRead": True}}
        rows: list[Row] = []
        while True:
            reply = aws.dynamodb().batch_get_item(RequestItems=left)
            rows += map(Row, reply["Responses"].get(self.name, []))
            if not (left := reply["UnprocessedKeys"]):
                return {row.key: row for row in rows if not row.expired}
            time.sleep(random.uniform(0.05, 0.2))

    def query(
        self,
        partition: str,
        prefix: str = "",
        *,
        start: str | None = None,
        end: str | None = None,
        by_order: bool = False,
        descending: bool = False,
        page_size: int | None = None,
        include_expired: bool = False,
    ) -> Iterator[Row]:
        """Rows whose sort key, or `order`, begins with `prefix` and lies from `start` to `end`."""
        start, end = start or prefix or " ", end or prefix + _LAST_CHARACTER
        if start > end:  # DynamoDB refuses an empty range
            return
        request: dict[str, Any] = {
            "TableName": self.name,
            "KeyConditionExpression": "pk = :pk AND #sort BETWEEN :start AND :end",
            "ExpressionAttributeNames": {"#sort": "order" if by_order else "sk"},
            "ExpressionAttributeValues": {
                ":pk": {"S": partition},
                ":start": {"S": start},
                ":end": {"S": end},
            },
            "ScanIndexForward": not descending,
            "ConsistentRead": True,
        }
        if by_order:
            request["IndexName"] = "by-order"
        if page_size:
            request["Limit"] = page_size
        while True:
            page = aws.dynamodb().query(**request)
            yield from (r for r in map(Row, page["Items"]) if include_expired or not r.expired)
            if "LastEvaluatedKey" not in page:
                return
            request["ExclusiveStartKey"] = page["LastEvaluatedKey"]

    def write(
        self,
        key: Key,
        value: object,
        *,
        expect: int | None = None,
        lifetime: timedelta | None = None,
        order: str | None = None,
        tag: str = "",
    ) -> Write:
        """Describe a write, for `commit`. With `expect`, the row must be at that revision."""
        item = key.attributes() | {
            "format": {"N": str(FORMAT)},
            "revision": {"N": str((expect or ABSENT) + 1)},
            "tag": {"S": tag},
        }
        if lifetime:
            item["expires"] = {"N": str(int(time.time() + lifetime.total_seconds()))}
        if order:
            item["order"] = {"S": order}
        return Write(self.name, item, to_json(value), expect)

    def put(
        self,
        key: Key,
        value: object,
        *,
        expect: int | None = None,
        lifetime: timedelta | None = None,
        order: str | None = None,
    ) -> None:
        commit(self.write(key, value, expect=expect, lifetime=lifetime, order=order))

    def delete(self, key: Key) -> None:
        reply = aws.dynamodb().delete_item(
            TableName=self.name, Key=key.attributes(), ReturnValues="ALL_OLD"
        )
        delete_blob(reply.get("Attributes", {}))

    def erase(self, partition: str, prefix: str = "") -> None:
        """Delete every row under a prefix."""
        rows = self.query(partition, prefix, include_expired=True)
        while batch := list(islice(rows, BATCH_ITEMS)):
            left: Any = {self.name: [{"DeleteRequest": {"Key": r.key.attributes()}} for r in batch]}
            while left := aws.dynamodb().batch_write_item(RequestItems=left)["UnprocessedItems"]:
                time.sleep(random.uniform(0.05, 0.2))
            for row in batch:
                delete_blob(row.item)


CHATS = Table("FINSENSE_CHATS_TABLE")
EVENTS = Table("FINSENSE_EVENTS_TABLE")
TRACES = Table("FINSENSE_TRACES_TABLE")
FILES = Table("FINSENSE_FILES_TABLE")
CACHE = Table("FINSENSE_CACHE_TABLE")
