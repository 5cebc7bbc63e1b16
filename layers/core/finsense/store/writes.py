"""Writing rows, on a condition and several at once."""

import random
import time
from dataclasses import dataclass
from typing import Any

from botocore.exceptions import ClientError

from finsense.store import aws
from finsense.store.blobs import Item, delete_blob, with_body
from finsense.store.row import ABSENT, Row

COMMIT_ATTEMPTS = 8


class ConflictError(Exception):
    """A row was not at the expected revision, so nothing was written."""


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
        item = with_body(self.item, self.body)
        return {"TableName": self.table, "Item": item, **self._condition()}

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
                    delete_blob(put["Item"])
                raise ConflictError from None
            if "TransactionConflict" not in reasons or attempt == COMMIT_ATTEMPTS - 1:
                raise
            time.sleep(random.uniform(0, 0.01 * 2**attempt))
    return None


def _send(puts: list[Any]) -> None:
    if len(puts) == 1:
        _put(puts[0])
    else:
        aws.dynamodb().transact_write_items(TransactItems=[{"Put": put} for put in puts])


def _put(request: Any) -> None:
    """boto3 sends a put again when its reply is lost, so what it replaces or meets may be itself.

    To take it for another's would delete the blob that the row now points to.
    """
    client, blob = aws.dynamodb(), request["Item"].get("blob")
    try:
        replaced = client.put_item(**request, ReturnValues="ALL_OLD").get("Attributes", {})
    except client.exceptions.ConditionalCheckFailedException:
        if blob and _stored(request).get("blob") == blob:
            return
        raise
    if replaced.get("blob") != blob:
        delete_blob(replaced)


def _stored(put: Any) -> Item:
    key = Row(put["Item"]).key.attributes()
    reply = aws.dynamodb().get_item(TableName=put["TableName"], Key=key, ConsistentRead=True)
    return reply.get("Item", {})
