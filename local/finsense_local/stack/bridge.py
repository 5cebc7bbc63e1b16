"""Hands boto3's requests straight to the emulator, whose AWS API is therefore on no port at all."""

import asyncio
from io import BytesIO
from typing import Any
from urllib.parse import unquote, urlsplit

import boto3
from botocore import UNSIGNED
from botocore.awsrequest import AWSPreparedRequest, AWSResponse
from ministack.app import app as emulator
from urllib3 import HTTPResponse

from finsense.messages import FRAME_BYTES
from finsense_local.stack.seams import DurableDynamoDB, Reply


def connect_boto3(loop: asyncio.AbstractEventLoop, database: DurableDynamoDB) -> None:
    def send(request: AWSPreparedRequest, event_name: str, **_: object) -> AWSResponse:
        headers = {name.lower(): _text(value) for name, value in request.headers.items()}
        body = _bytes(request.body)
        if event_name.startswith("before-send.dynamodb."):
            reply = database.request(headers["x-amz-target"], body)
        elif event_name.endswith(".PostToConnection") and len(body) > FRAME_BYTES:
            reply = 413, {"x-amzn-errortype": "PayloadTooLargeException"}, b"{}"
        else:
            call = _ask_emulator(request.method, request.url, headers, body)
            reply = asyncio.run_coroutine_threadsafe(call, loop).result()
        status, reply_headers, content = reply
        raw = HTTPResponse(BytesIO(_bytes(content)), preload_content=False)
        return AWSResponse(request.url, status, reply_headers, raw)  # type: ignore[arg-type]

    boto3.setup_default_session()
    assert boto3.DEFAULT_SESSION
    boto3.DEFAULT_SESSION.events.register("before-send", send)  # type: ignore[arg-type]
    # Nothing checks these signatures, and making them is a twentieth of a turn's work.
    boto3.DEFAULT_SESSION.events.register("choose-signer.dynamodb", lambda **_: UNSIGNED)


async def _ask_emulator(method: str, url: str, headers: dict[str, str], body: bytes) -> Reply:
    address = urlsplit(url)
    scope = {
        "type": "http",
        "method": method,
        "path": unquote(address.path) or "/",
        "raw_path": address.path.encode() or b"/",
        "query_string": address.query.encode(),
        "headers": [
            (k.encode(), v.encode()) for k, v in {"host": address.netloc, **headers}.items()
        ],
    }
    sent: list[dict[str, Any]] = []

    async def receive() -> dict[str, Any]:
        return {"type": "http.request", "body": body}

    async def keep(message: dict[str, Any]) -> None:
        sent.append(message)

    await emulator(scope, receive, keep)
    start, *parts = sent
    reply_headers = {name.decode(): value.decode() for name, value in start["headers"]}
    return start["status"], reply_headers, b"".join(part.get("body", b"") for part in parts)


def _text(value: str | bytes) -> str:
    return value.decode() if isinstance(value, bytes) else value


def _bytes(body: Any) -> bytes:
    content = body.read() if hasattr(body, "read") else body or b""
    return content.encode() if isinstance(content, str) else bytes(content)
