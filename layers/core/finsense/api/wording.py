"""Words every reply for its reader. What is stored, and what the socket carries, is English."""

import json
import re
from functools import cache
from typing import Any

from fastapi import Request
from fastapi.responses import Response
from pydantic import TypeAdapter
from pydantic_core import to_json
from starlette.concurrency import run_in_threadpool
from starlette.middleware.base import RequestResponseEndpoint

from finsense.accounts.snapshots import Draft
from finsense.api.setup import Check, CommandHelp, Service
from finsense.profile import Language
from finsense.store.files import File
from finsense.tools.result import Result
from finsense.wording.fields import OWN_WORDS, Fields, caption, reword
from finsense.wording.text import worded

_FIELDS: Fields = {
    **OWN_WORDS,
    Service: {"name": caption, "gives": worded, "missing": worded},
    CommandHelp: {"summary": worded, "missing": worded},
    Check: {"problem": worded},
    File: {"problem": worded, "warnings": worded},
    Result: {"warnings": worded},
    Draft: {"left_out": worded},
}
_CARD_OF_AN_URDU_TURN = re.compile(rb'"language":"(roman-)?ur"')
_adapter = cache(TypeAdapter[Any])


def _language_asked(request: Request) -> Language:
    """The first in Accept-Language, where browsers put the one that is preferred."""
    tags = re.split("[,;]", request.headers.get("accept-language", ""))[0].strip().lower()
    match tags.split("-"):
        case ["ur", "latn", *_]:
            return "roman-ur"
        case ["ur", *_]:
            return "ur"
    return "en"


async def word_reply(request: Request, call_next: RequestResponseEndpoint) -> Response:
    reply = await call_next(request)
    is_json = reply.headers.get("content-type") == "application/json"
    if "accept-language" not in request.headers or not is_json:
        return reply
    body = b"".join([piece async for piece in reply.body_iterator])  # type: ignore[attr-defined]
    language = _language_asked(request)
    if reply.status_code >= 400:
        body = _worded_error(body, language)
    elif language != "en" or _CARD_OF_AN_URDU_TURN.search(body):
        shape = getattr(request.scope.get("route"), "response_model", None)
        body = await run_in_threadpool(_worded_reply, body, shape, language) if shape else body
    return Response(body, reply.status_code, {**reply.headers, "content-length": str(len(body))})


def _worded_reply(body: bytes, shape: Any, language: Language) -> bytes:
    value = _adapter(shape).validate_json(body)
    if isinstance(value, Result):  # its text can be said only beside its facts
        value.text = worded(value.text, language, value.facts)
    reword(value, language, _FIELDS)
    return _adapter(shape).dump_json(value)


def _worded_error(body: bytes, language: Language) -> bytes:
    """A malformed request gets a list of problems, and any other error one message."""
    detail = json.loads(body)["detail"]
    if isinstance(detail, str):
        return to_json({"detail": worded(detail, language)})
    return to_json({"detail": [one | {"msg": worded(one["msg"], language)} for one in detail]})
