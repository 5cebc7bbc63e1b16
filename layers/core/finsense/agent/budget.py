"""One budget of tokens, searches and time for a turn, sub-agents included."""

from datetime import timedelta

from finsense.agent.records import Call, Exchange
from finsense.agent.roles import Role
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.store import counters
from finsense.store.runs import RunRef
from finsense.store.table import Key
from finsense.tools.web_search import web_search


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
