"""Counts that hold across parallel Lambdas."""

import time
from datetime import timedelta

from finsense.store import aws
from finsense.store.table import EVENTS, FORMAT, Key

LIFETIME = timedelta(days=2)


def add(key: Key, amount: int = 1) -> int:
    """Add atomically, and return the new total."""
    reply = aws.dynamodb().update_item(
        TableName=EVENTS.name,
        Key=key.attributes(),
        UpdateExpression="ADD #total :amount SET expires = :expires, #format = :format",
        ExpressionAttributeNames={"#total": "total", "#format": "format"},
        ExpressionAttributeValues={
            ":amount": {"N": str(amount)},
            ":expires": {"N": str(int(time.time() + LIFETIME.total_seconds()))},
            ":format": {"N": str(FORMAT)},
        },
        ReturnValues="UPDATED_NEW",
    )
    return int(reply["Attributes"]["total"]["N"])
