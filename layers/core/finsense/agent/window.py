"""Whether a prompt fits the model's context window."""

import re
from collections.abc import Iterable

from finsense.errors import UserFacingError
from finsense.providers.model_hosts import Message, context_tokens, host_of
from finsense.settings import settings

REPLY_TOKENS = 600

# Tokenizers differ, so this counts a little high for all of them.
_TOKEN = re.compile(r"[A-Za-z]{1,8}|[^\w\s]{1,2}|\w")


def estimate_tokens(*texts: str) -> int:
    return sum(len(_TOKEN.findall(text)) for text in texts)


def tokens_in(messages: Iterable[Message]) -> int:
    return estimate_tokens(*(message.content for message in messages))


def room() -> int:
    """The tokens that a prompt may take."""
    return context_tokens(settings()) - REPLY_TOKENS


def excess_tokens(messages: list[Message]) -> int:
    """Zero if they fit."""
    allowed = room()
    if sum(len(message.content) for message in messages) <= allowed:
        return 0  # no token is shorter than a character, so there is no need to count
    return max(tokens_in(messages) - allowed, 0)


def require_fit(messages: list[Message]) -> None:
    if excess_tokens(messages) > 0:
        needed, current = tokens_in(messages) + REPLY_TOKENS, settings()
        larger = max(16_384, 1 << needed.bit_length())
        raise UserFacingError(
            f"This question needs about {needed:,} tokens, but the model's window is "
            f"{context_tokens(current):,}. To go on, "
            f"{host_of(current).widen.format(tokens=larger)}, and restart FinSense."
        )
