"""What the market tools share: resolving names, failing one at a time, and naming the source."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Any

from pydantic import Field, StringConstraints

from finsense.deadline import in_parallel
from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.securities import listing_of
from finsense.providers.cache import Fetched
from finsense.providers.company_data import Profile
from finsense.providers.resolution import resolve
from finsense.providers.security import Report, Security
from finsense.providers.yahoo.profile import profile
from finsense.tools.freshness import LONG_WEEKEND, say_how_old
from finsense.tools.result import Result, Subject, plain

Symbol = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Symbols = Annotated[list[Symbol], Field(min_length=1, max_length=20)]


@dataclass(frozen=True)
class Found[Data: Report]:
    fetched: list[Fetched[Data]]
    failures: list[UserFacingError]

    @property
    def reports(self) -> list[Data]:
        return [one.value for one in self.fetched]

    def with_caveats(
        self, result: Result, today: date | None = None, usual: timedelta = LONG_WEEKEND
    ) -> Result:
        """Say what failed and what is a saved copy. With `today`, also what is out of date."""
        for problem in dict.fromkeys(map(str, self.failures)):
            result.say(f"\n{plain(problem)}")
        for one in self.fetched:
            as_of = one.value.as_of if today else None
            say_how_old(
                result, one.value.security.symbol, one, as_of=as_of, today=today, usual=usual
            )
        _add_urdu_names(result)
        return result


def _add_urdu_names(result: Result) -> None:
    """For checking an Urdu answer. Companies only: "gold" and "dollar" are everyday words."""
    for fact in result.facts:
        if (listing := listing_of(fact.subject)) and listing.kind == "stock":
            fact.urdu_name = listing.urdu_name or None


def look_up[Data: Report](
    names: Iterable[str], market: str | None, fetch: Callable[[str], Fetched[Data]]
) -> Found[Data]:
    """Resolve and fetch all at once. It fails only if every one of them does."""
    found = fetch_each(dict.fromkeys(names), lambda name: fetch(resolve(name, market)))
    if not found.fetched:
        raise UserFacingError(" ".join(dict.fromkeys(map(str, found.failures))))
    return found


def fetch_each[Data: Report](
    names: Iterable[str], fetch: Callable[[str], Fetched[Data]]
) -> Found[Data]:
    outcomes = in_parallel(fetch, names)
    fetched = {one.value.security.symbol: one for one in outcomes if isinstance(one, Fetched)}
    return Found([*fetched.values()], [one for one in outcomes if not isinstance(one, Fetched)])


def profiles_with(
    what: str, has: Callable[[Profile], object], names: Iterable[str], market: str | None
) -> Found[Profile]:
    """The profiles that have a certain part; the others fail by naming it."""

    def fetch(symbol: str) -> Fetched[Profile]:
        fetched = profile(symbol)
        if not has(fetched.value):
            raise NotFoundError(f"{fetched.value.source} has no {what} for {symbol}.")
        return fetched

    return look_up(names, market, fetch)


def about(result: Result, report: Report) -> Subject:
    symbol, name = report.security.symbol, report.security.name
    return result.about(symbol, source=report.source, as_of=report.as_of, name=name, url=report.url)


def heading(security: Security) -> str:
    """**Apple Inc.** (AAPL, Nasdaq, USD)"""
    details = [security.symbol]
    if security.is_share:
        details += filter(None, [security.exchange, security.currency])
    elif security.priced_per:
        details.append(f"per {security.priced_per}")
    return f"**{plain(security.name)}** ({plain(', '.join(details))})"


def credit(*reports: Report) -> dict[str, Any]:
    """A card's source and date."""
    return {"source": reports[0].source, "as_of": max(report.as_of for report in reports)}


def begin(result: Result, security: Security, rest: str = "") -> None:
    """Start the paragraph about one security."""
    result.say(("\n" if result.text else "") + heading(security) + rest)
