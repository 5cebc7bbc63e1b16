"""Embeddings from any OpenAI-compatible server.

It is one POST, made without the `openai` package, whose import would add a second to a cold recall.
"""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from pydantic import ValidationError

from finsense.deadline import time_left
from finsense.errors import UserFacingError
from finsense.model import Model
from finsense.providers.model_hosts import OPENAI_URL
from finsense.settings import settings

if TYPE_CHECKING:
    import httpx2

BATCH = 10  # DashScope takes no more
SECONDS = 20


class _Item(Model):
    index: int
    embedding: list[float]


class _Reply(Model):
    data: list[_Item]


def embed(texts: Sequence[str]) -> list[list[float]]:
    import httpx2

    current = settings()
    chat_url = (current.openai_base_url or OPENAI_URL).rstrip("/")
    url = (current.embedding_url or chat_url).rstrip("/")
    # The key belongs to the chat model's server, and is shown to no other.
    key = current.openai_api_key if url == chat_url else None
    try:
        reply = _client().post(
            f"{url}/embeddings",
            json={"model": current.embedding_model, "input": texts, "encoding_format": "float"},
            headers={"Authorization": f"Bearer {key.get_secret_value()}"} if key else None,
            timeout=max(time_left(SECONDS), 0.01),
        )
        items = _Reply.model_validate_json(reply.raise_for_status().content).data
    except httpx2.HTTPError, httpx2.InvalidURL, ValidationError:
        items = []
    if len(items) != len(texts) or not all(any(item.embedding) for item in items):
        raise UserFacingError(
            "The embedding server gave no embeddings. "
            "Check FINSENSE_EMBEDDING_MODEL and FINSENSE_EMBEDDING_URL."
        )
    return [item.embedding for item in sorted(items, key=lambda item: item.index)]


@cache
def _client() -> httpx2.Client:
    import httpx2

    return httpx2.Client()
