"""A turn's budget of tokens, searches and time, sub-agents included, and the day's quotas."""

from collections.abc import Iterator
from datetime import timedelta
from typing import TYPE_CHECKING

from finsense.agent.records import Call, Exchange
from finsense.agent.roles import Role
from finsense.agent.window import estimate_tokens, tokens_in
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.providers.model_hosts import Message
from finsense.settings import settings
from finsense.store import counters, quotas
from finsense.store.runs import RunRef
from finsense.store.table import Key
from finsense.tools.probes import try_model
from finsense.tools.web_search import web_search

if TYPE_CHECKING:
    from finsense.providers.chat_model import Chunk

TRIAL_TOKENS = 1_000  # for a reply of one word, with room for the model to reason first


def must_answer(exchange: Exchange, role: Role, number: int) -> bool:
    limits, usage = settings(), exchange.usage
    allowed_time = timedelta(seconds=limits.turn_seconds) * role.budget_share
    return (
        number >= role.most_steps - 1
        or usage.input_tokens + usage.output_tokens >= limits.turn_tokens * role.budget_share
        or now() >= exchange.turn.asked + allowed_time
    )


def charge(ref: RunRef, call: Call) -> None:
    """Raises when the call would be one search too many."""
    if call.tool == web_search.name:
        used = counters.add(Key(f"{ref.user}#searches", ref.run))
        if used > settings().turn_searches:
            raise UserFacingError("This turn has used all its searches. Work with what you have.")
        quotas.spend(ref.user, "searches")


def charge_direct(user: str, tool: str) -> None:
    """For a call from outside any turn."""
    quotas.spend(user, "tool calls")
    if tool == web_search.name:
        quotas.spend(user, "searches")
    if tool == try_model.name:
        quotas.spend(user, "tokens", TRIAL_TOKENS)


def metered_reply(user: str, messages: list[Message]) -> Iterator["Chunk"]:
    """The model's reply. The prompt is paid for first, so parallel calls cannot all slip in."""
    from finsense.providers import chat_model  # the client takes a second to import

    spent = quotas.spend(user, "tokens", tokens_in(messages))
    pieces: list[str] = []
    reported = 0
    try:
        for chunk in chat_model.stream(messages):
            pieces += [chunk.text, chunk.reasoning]
            reported = chunk.input_tokens + chunk.output_tokens or reported
            yield chunk
    finally:
        # Not every server reports its tokens, and none does for a reply that is cut short.
        estimated = spent.amount + estimate_tokens("".join(pieces)) if pieces else 0
        spent.correct(reported or estimated)
