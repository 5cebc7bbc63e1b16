"""A turn's budget of tokens, searches and time, sub-agents included, and the day's quotas."""

from datetime import timedelta

from finsense.agent.records import Call, Exchange
from finsense.agent.roles import Role
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.store import counters, quotas
from finsense.store.runs import RunRef
from finsense.store.table import Key
from finsense.tools.probes import try_model
from finsense.tools.web_search import web_search

TRIAL_TOKENS = 1_000  # for a reply of one word, with room for the model to reason first


def must_answer(exchange: Exchange, role: Role, number: int) -> bool:
    limits, usage = settings(), exchange.usage
    allowed_time = timedelta(seconds=limits.turn_seconds) * role.budget_share
    return (
        number >= role.most_steps - 1
        or usage.tokens >= limits.turn_tokens * role.budget_share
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
