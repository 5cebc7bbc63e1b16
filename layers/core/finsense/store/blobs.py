"""The bodies of rows that are too large for DynamoDB, in S3."""

from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from finsense.store import aws

type Item = Mapping[str, Any]

EXPIRING = "expiring/"  # the folder that the bucket's lifecycle rule clears
LARGEST_INLINE_BYTES = 300_000  # DynamoDB's limit is 400 KB an item


def with_body(item: Item, body: bytes) -> Item:
    """The item with its body or, when that is large, with the key that it was put under."""
    copies = 2 if "order" in item else 1  # the index's copy counts against the same limit
    if len(body) * copies <= LARGEST_INLINE_BYTES:
        return {**item, "body": {"S": body.decode()}}
    folder = f"{EXPIRING}{item['expires']['N']}" if "expires" in item else "rows"
    key = f"{folder}/{uuid4().hex}"
    aws.s3().put_object(Bucket=aws.bucket(), Key=key, Body=body)
    return {**item, "blob": {"S": key}}


def body_of(item: Item) -> str | bytes:
    if "blob" in item:
        return aws.s3().get_object(Bucket=aws.bucket(), Key=item["blob"]["S"])["Body"].read()
    return str(item["body"]["S"])


def delete_blob(item: Item) -> None:
    if "blob" in item:
        aws.s3().delete_object(Bucket=aws.bucket(), Key=item["blob"]["S"])
