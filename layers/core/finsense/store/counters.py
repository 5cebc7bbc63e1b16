"""Counts that hold across parallel Lambdas."""

import time
from datetime import timedelta
from typing import Any

from finsense.store import aws
from finsense.store.table import EVENTS, FORMAT, Key

LIFETIME = timedelta(days=2)


def add(key: Key, amount: int = 1) -> int:
    """Add atomically, and return the new total."""
    reply = aws.dynamodb().update_item(**_adding(key, amount), ReturnValues="UPDATED_NEW")
    return int(reply["Attributes"]["total"]["N"])


def add_within(key: Key, amount: int, limit: int) -> bool:
    """Add atomically, unless that would pass the limit."""
    if amount > limit:
        return False
    client, request = aws.dynamodb(), _adding(key, amount)
    request["ConditionExpression"] = "attribute_not_exists(#total) OR #total <= :most"
    request["ExpressionAttributeValues"][":most"] = {"N": str(limit - amount)}
    try:
        client.update_item(**request)
    except client.exceptions.ConditionalCheckFailedException:
        return False
    return True


def total(key: Key) -> int:
    row = EVENTS.get(key)
    return int(row.item["total"]["N"]) if row else 0


def _adding(key: Key, amount: int) -> dict[str, Any]:
    return {
        "TableName": EVENTS.name,
        "Key": key.attributes(),
        "UpdateExpression": "ADD #total :amount SET expires = :expires, #format = :format",
        "ExpressionAttributeNames": {"#total": "total", "#format": "format"},
        "ExpressionAttributeValues": {
            ":amount": {"N": str(amount)},
            ":expires": {"N": str(int(time.time() + LIFETIME.total_seconds()))},
            ":format": {"N": str(FORMAT)},
        },
    }
