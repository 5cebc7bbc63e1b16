"""Reads each upload once, when S3 says that it has arrived."""

from urllib.parse import unquote_plus

from finsense.lambdas import Payload, lambda_handler
from finsense.uploads.reader import read_upload


@lambda_handler
def handle(event: Payload) -> None:
    for record in event["Records"]:
        read_upload(unquote_plus(record["s3"]["object"]["key"]))
