"""What the market tools share: resolving names, failing one at a time, and naming the source."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any, Generic, TypeVar

from pydantic import Field, StringConstraints

from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.providers.cache import Fetched
from finsense.providers.resolution import resolve
from finsense.providers.security import Report, Security
from finsense.tools.freshness import say_how_old
from finsense.tools.result import Result, Subject, plain

Symbol = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=100)]
Symbols = Annotated[list[Symbol], Field(min_length=1, max_length=20)]

Kind = TypeVar("Kind", bound=Report)


@dataclass(frozen=True)
class Found(Generic[Kind]):
    fetched: list[Fetched[Kind]]
    problems: list[str]

    @property
    def reports(self) -> list[Kind]:
        return [one.value for one in self.fetched]

    def with_caveats(self, result: Result, today: date | None = None) -> Result:
        """Say what failed and what is a saved copy. With `today`, also what is out of date."""
        for problem in self.problems:
            result.say(f"\n{plain(problem)}")
        for one in self.fetched:
            as_of = one.value.as_of if today else None
            say_how_old(result, one.value.security.symbol, one, as_of=as_of, today=today)
        return result


def look_up(
    names: Iterable[str], market: str | None, fetch: Callable[[str], Fetched[Kind]]
) -> Found[Kind]:
    """Resolve and fetch all at once. It fails only if every one of them does."""
    outcomes = in_parallel(lambda name: fetch(resolve(name, market)), dict.fromkeys(names))
    fetched = {one.value.security.symbol: one for one in outcomes if isinstance(one, Fetched)}
    problems = list(dict.fromkeys(str(one) for one in outcomes if not isinstance(one, Fetched)))
    if not fetched:
        raise UserFacingError(" ".join(problems))
    return Found(list(fetched.values()), problems)


def about(result: Result, report: Report) -> Subject:
    symbol, name = report.security.symbol, report.security.name
    return result.about(symbol, source=report.source, as_of=report.as_of, name=name, url=report.url)


def heading(security: Security) -> str:
    """**Apple Inc.** (AAPL, Nasdaq, USD)"""
    details = [security.symbol]
    if security.kind in ("stock", "fund"):
        details += filter(None, [security.exchange, security.currency])
    return f"**{plain(security.name)}** ({plain(', '.join(details))})"


def credit(*reports: Report) -> dict[str, Any]:
    """A card's source and date."""
    return {"source": reports[0].source, "as_of": max(report.as_of for report in reports)}
