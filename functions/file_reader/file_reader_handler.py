"""Reads each upload once, when S3 says that it has arrived."""

from urllib.parse import unquote_plus

from finsense.lambdas import Payload, lambda_handler


@lambda_handler
def handle(event: Payload) -> list[str]:
    return [unquote_plus(record["s3"]["object"]["key"]) for record in event["Records"]]
