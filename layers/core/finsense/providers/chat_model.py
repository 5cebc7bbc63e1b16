"""Plain streamed chat with any OpenAI-compatible server."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import cast

import httpx2
import openai
from aws_lambda_powertools.metrics import MetricUnit
from openai.types.chat import ChatCompletionChunk, ChatCompletionMessageParam

from finsense.errors import UserFacingError
from finsense.observability import record
from finsense.providers.model_hosts import OPENAI_URL, Message, host_of, model_name
from finsense.settings import Settings, settings

# A model on a laptop can take this long to read a prompt.
TIMEOUT = httpx2.Timeout(120, connect=5)

_TOO_LONG = re.compile(r"(?i)context.(length|size|window)|range of input length|too many tokens")


class StreamCutError(UserFacingError):
    """The reply broke off. Asking again may work."""

    def __init__(self) -> None:
        super().__init__("The model's reply kept breaking off. Check its server, then retry.")


class PromptTooLongError(UserFacingError):
    pass


@dataclass(frozen=True)
class Chunk:
    text: str = ""
    reasoning: str = ""
    input_tokens: int = 0
    output_tokens: int = 0


def stream(messages: list[Message]) -> Iterator[Chunk]:
    current = settings()
    key = current.openai_api_key.get_secret_value() if current.openai_api_key else "none"
    client = _client(current.openai_base_url or OPENAI_URL, key)
    try:
        # No temperature, stop or token cap: some current models refuse each of them.
        chunks = client.chat.completions.create(
            model=model_name(current),
            messages=[cast(ChatCompletionMessageParam, m._asdict()) for m in messages],
            stream=True,
            stream_options={"include_usage": True},
            extra_body=host_of(current).extra_body or None,
        )
    except openai.APIError as error:
        record(MetricUnit.Count, ProviderFailures=1)
        raise _explained(error, current) from None
    with chunks:
        yield from _read(chunks)


def _read(chunks: openai.Stream[ChatCompletionChunk]) -> Iterator[Chunk]:
    finished = False
    try:
        for chunk in chunks:
            for choice in chunk.choices or []:
                if choice.delta:
                    extra = choice.delta.model_extra or {}
                    reasoning = extra.get("reasoning") or extra.get("reasoning_content") or ""
                    yield Chunk(choice.delta.content or "", str(reasoning))
                if choice.finish_reason == "length":
                    raise UserFacingError(
                        "The model ran out of room before it finished. "
                        "Ask for less, or give it a larger context window."
                    )
                if choice.finish_reason == "content_filter":
                    raise UserFacingError(
                        "The model's content filter cut the answer. Reword the question."
                    )
                finished = finished or choice.finish_reason is not None
            if chunk.usage:
                finished = True
                yield Chunk("", "", chunk.usage.prompt_tokens, chunk.usage.completion_tokens)
    except openai.APIError, httpx2.HTTPError, ValueError:
        raise StreamCutError from None
    if not finished:
        raise StreamCutError


@cache
def _client(url: str, key: str) -> openai.OpenAI:
    return openai.OpenAI(base_url=url, api_key=key, timeout=TIMEOUT, max_retries=1)


def _explained(error: openai.APIError, current: Settings) -> UserFacingError:
    host = host_of(current).name
    match error:
        case openai.APITimeoutError():
            return UserFacingError(f"{host} did not answer in time. Retry, or use a faster model.")
        case openai.APIConnectionError():
            return UserFacingError(
                f"{host} cannot be reached. Check that it is running, and check OPENAI_BASE_URL."
            )
        case openai.AuthenticationError():
            return UserFacingError(f"{host} refused the key. Check OPENAI_API_KEY.")
        case openai.NotFoundError():
            return UserFacingError(
                f"{host} has no model named {model_name(current)}. "
                "Check FINSENSE_MODEL and OPENAI_BASE_URL."
            )
        case openai.RateLimitError():
            return UserFacingError(
                f"{host} says that the key is over its rate limit or out of credit. "
                "Wait a minute, or check your plan."
            )
    said = error.body.get("message") if isinstance(error.body, dict) else None
    detail = current.without_keys(str(said or error.message))[:300]
    if _TOO_LONG.search(error.message):
        return PromptTooLongError(
            f"{host} says that the prompt is too long: {detail} "
            "Use a model with a larger window, and set FINSENSE_CONTEXT_TOKENS to match it."
        )
    return UserFacingError(f"{host} could not answer: {detail}")
