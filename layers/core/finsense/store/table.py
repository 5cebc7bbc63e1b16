"""Rows of JSON in DynamoDB, with the large ones kept in S3. docs/storage.md has the format."""

import os
import random
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import cache
from itertools import islice
from typing import Any, NamedTuple, TypeVar
from uuid import uuid4

from botocore.exceptions import ClientError
from pydantic import TypeAdapter
from pydantic_core import to_json

from finsense.errors import UserFacingError
from finsense.store import aws

Value = TypeVar("Value")
Item = Mapping[str, Any]

FORMAT = 1
LARGEST_INLINE_BYTES = 300_000  # DynamoDB's limit is 400 KB an item
BATCH_ITEMS = 25
COMMIT_ATTEMPTS = 8
EXPIRING = "expiring/"  # the folder that the bucket's lifecycle rule clears
ABSENT = 0
"""The revision of a row that does not exist."""

_LAST_CHARACTER = "\U0010ffff"


class ConflictError(Exception):
    """A row was not at the expected revision, so nothing was written."""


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

    def read(self, kind: type[Value]) -> Value:
        if int(self.item["format"]["N"]) > FORMAT:
            raise UserFacingError("This data was saved by a newer FinSense. Upgrade to open it.")
        if "blob" in self.item:
            stored = aws.s3().get_object(Bucket=aws.bucket(), Key=self.item["blob"]["S"])
            body = stored["Body"].read()
        else:
            body = self.item["body"]["S"]
        value: Value = _adapter(kind).validate_json(body)  # type: ignore[arg-type]
        return value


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
        request: dict[str, Any] = {
            "TableName": self.name,
            "KeyConditionExpression": "pk = :pk AND #sort BETWEEN :start AND :end",
            "ExpressionAttributeNames": {"#sort": "order" if by_order else "sk"},
            "ExpressionAttributeValues": {
                ":pk": {"S": partition},
                ":start": {"S": start or prefix or " "},
                ":end": {"S": end or prefix + _LAST_CHARACTER},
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
    ) -> "Write":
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
        _delete_blob(reply.get("Attributes", {}))

    def erase(self, partition: str, prefix: str = "") -> None:
        """Delete every row under a prefix."""
        rows = self.query(partition, prefix, include_expired=True)
        while batch := list(islice(rows, BATCH_ITEMS)):
            left: Any = {self.name: [{"DeleteRequest": {"Key": r.key.attributes()}} for r in batch]}
            while left := aws.dynamodb().batch_write_item(RequestItems=left)["UnprocessedItems"]:
                time.sleep(random.uniform(0.05, 0.2))
            for row in batch:
                _delete_blob(row.item)


@dataclass(frozen=True)
class Write:
    table: str
    item: Item
    body: bytes
    expect: int | None

    @property
    def row(self) -> Row:
        """The row as it will read back."""
        return Row({**self.item, "body": {"S": self.body.decode()}})

    def stage(self) -> dict[str, Any]:
        """Move a large body to S3, and return the request that puts the row."""
        if len(self.body) > LARGEST_INLINE_BYTES:
            expires = self.item.get("expires", {}).get("N")
            blob = f"{EXPIRING}{expires}/{uuid4().hex}" if expires else f"rows/{uuid4().hex}"
            aws.s3().put_object(Bucket=aws.bucket(), Key=blob, Body=self.body)
            content = {"blob": {"S": blob}}
        else:
            content = {"body": {"S": self.body.decode()}}
        return {"TableName": self.table, "Item": {**self.item, **content}, **self._condition()}

    def _condition(self) -> dict[str, Any]:
        if self.expect is None:
            return {}
        if self.expect == ABSENT:
            return {
                "ConditionExpression": "attribute_not_exists(pk) OR expires <= :now",
                "ExpressionAttributeValues": {":now": {"N": str(int(time.time()))}},
            }
        return {
            "ConditionExpression": "revision = :revision",
            "ExpressionAttributeValues": {":revision": {"N": str(self.expect)}},
        }


def commit(*writes: Write) -> None:
    """Make all the writes, or none and raise ConflictError.

    A transaction cannot report what it replaced, so replace a large row in a commit of its own.
    """
    puts = [write.stage() for write in writes]
    for attempt in range(COMMIT_ATTEMPTS):
        try:
            return _send(puts)
        except ClientError as error:
            reasons = {reason["Code"] for reason in error.response.get("CancellationReasons", [])}
            reasons.add(error.response["Error"]["Code"].removesuffix("Exception"))
            if "ConditionalCheckFailed" in reasons:
                for put in puts:
                    _delete_blob(put["Item"])
                raise ConflictError from None
            if "TransactionConflict" not in reasons or attempt == COMMIT_ATTEMPTS - 1:
                raise
            time.sleep(random.uniform(0, 0.01 * 2**attempt))
    return None


def _send(puts: list[Any]) -> None:
    if len(puts) == 1:
        reply = aws.dynamodb().put_item(**puts[0], ReturnValues="ALL_OLD")
        _delete_blob(reply.get("Attributes", {}))
    else:
        aws.dynamodb().transact_write_items(TransactItems=[{"Put": put} for put in puts])


def _delete_blob(item: Item) -> None:
    if "blob" in item:
        aws.s3().delete_object(Bucket=aws.bucket(), Key=item["blob"]["S"])


CHATS = Table("FINSENSE_CHATS_TABLE")
EVENTS = Table("FINSENSE_EVENTS_TABLE")
TRACES = Table("FINSENSE_TRACES_TABLE")
FILES = Table("FINSENSE_FILES_TABLE")
CACHE = Table("FINSENSE_CACHE_TABLE")
