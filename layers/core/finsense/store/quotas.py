"""Daily quotas: a user's, their network address's in the public demo, and the whole site's."""

import math
import os
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple, get_args

from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.identity import local_user, require_active
from finsense.model import Model
from finsense.store import counters
from finsense.store.table import Key
from finsense.store.users import Account, Resource, read_account

# Of tokens and searches, an address gets as many as one user does.
NETWORK_LIMITS: dict[Resource, int] = {"turns": 200, "uploads": 20, "tool calls": 500}


class QuotaError(UserFacingError):
    pass


class Allowance(Model):
    resource: Resource
    used: int
    limit: int


class Quota(NamedTuple):
    whose: str
    counter: Key
    limit: int


@dataclass(frozen=True)
class Spent:
    quotas: list[Quota]
    amount: int

    def correct(self, actual: int) -> None:
        """An estimate gives way to the real cost, even past the limit."""
        for quota in self.quotas:
            counters.add(quota.counter, actual - self.amount)


def spend(user: str, resource: Resource, amount: int = 1) -> Spent:
    """Take it from every quota that applies, or from none and raise QuotaError."""
    spent = Spent([], amount)
    if local_user():
        return spent
    site = _quota("This site's", "#site", resource, _setting("SITE", resource))
    # One by one: transactions on the site's counter would keep cancelling each other.
    for quota in _own_quotas(user, require_active(user), resource) + site:
        if not counters.add_within(quota.counter, amount, quota.limit):
            spent.correct(0)
            raise QuotaError(
                f"{quota.whose} daily quota of {quota.limit:,} {resource} is used up. {_when()}"
            )
        spent.quotas.append(quota)
    return spent


def allowances(user: str) -> list[Allowance]:
    """For each resource, the user's or their network's quota, whichever has less left."""
    account, found = read_account(user), list[Allowance]()
    for resource in () if local_user() else get_args(Resource):
        own = [
            Allowance(resource=resource, used=counters.total(quota.counter), limit=quota.limit)
            for quota in _own_quotas(user, account, resource)
        ]
        found += sorted(own, key=lambda one: one.limit - one.used)[:1]
    return found


def next_reset() -> datetime:
    return datetime.combine(now().date() + timedelta(days=1), time(), UTC)


def _own_quotas(user: str, account: Account, resource: Resource) -> list[Quota]:
    usual = _setting("USER", resource)
    found = _quota("Your", user, resource, account.limits.get(resource, usual))
    if account.network:
        limit = NETWORK_LIMITS.get(resource, usual)
        found += _quota("Your network's", f"#{account.network}", resource, limit)
    return found


def _quota(whose: str, owner: str, resource: Resource, limit: int | None) -> list[Quota]:
    counter = Key(f"{owner}#spent", f"{now():%Y-%m-%d}#{resource}")
    return [] if limit is None else [Quota(whose, counter, limit)]


def _setting(scope: str, resource: Resource) -> int | None:
    value = os.environ.get(f"FINSENSE_{scope}_DAILY_{resource.upper()}")
    return int(value) if value else None


def _when() -> str:
    hours, minutes = divmod(math.ceil((next_reset() - now()) / timedelta(minutes=1)), 60)
    return f"It resets at midnight UTC, in {hours} h {minutes} min."
