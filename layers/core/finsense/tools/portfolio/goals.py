"""The chance of reaching a goal, or of the money lasting."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from pydantic import ConfigDict

from finsense.cards.portfolio import GoalCard
from finsense.errors import UserFacingError
from finsense.evidence.formatting import formatted
from finsense.finance.allocation import UNKNOWN, allocate
from finsense.finance.coverage import Coverage, too_little
from finsense.model import Model
from finsense.store.portfolios import Amount, Currency
from finsense.tools.portfolio.book import Book, in_whole_percent, listed
from finsense.tools.portfolio.home import past_inflation
from finsense.tools.portfolio.makeup import makeups
from finsense.tools.portfolio.prices import holdings_series
from finsense.tools.result import Result, plain

if TYPE_CHECKING:
    from finsense.finance.goals import Plan, Projection, Returns

HISTORY_YEARS = 20
LEAST_MEASURED = 75
"""Percent of the value. The rest is simulated too, as if it swung like this part."""
_VOLATILITY = "Volatility of {}, from the holdings' history."
_DRAG = "Swings this large slow compounding, so the typical path earns {} a year less."
_METHOD = (
    "History gives only the ups and downs: the return is an assumption, not the holdings' past. "
    "Amounts are in today's money, and payments rise with inflation."
)


class Goal(Model):
    model_config = ConfigDict(extra="forbid")

    years: int
    target: Amount | None = None
    monthly: Amount = 0
    start: Amount | None = None
    currency: Currency | None = None
    return_pct: float | None = None
    inflation_pct: float | None = None


class _Assumption(NamedTuple):
    measure: str
    percent: float
    sentence: str
    """With {} for the percentage."""


def describe_goal(book: Book, goal: Goal) -> Result:
    from finsense.finance.goals import Plan, assumed_return, project, volatility_drag

    if goal.currency not in (None, book.currency):
        raise UserFacingError(f"No rate to {goal.currency} is available. Use {book.currency}.")
    start = _start(book, goal)
    history, covered = _history(book)
    inflation, origin = _inflation(book, goal)
    yearly, drag = goal.return_pct, 0.0
    if yearly is None:
        yearly = assumed_return(_mix(book), inflation or 0)
        drag = volatility_drag(history, yearly)
    typical = max(yearly - drag, -50) if drag else yearly
    plan = Plan(start, goal.years, typical, inflation or 0, goal.monthly, target=goal.target)
    found, result = project(plan, history), Result()
    _say_outcome(result, book, goal, plan, found)

    real = " above inflation" if inflation is None else ""
    assumed = [
        _Assumption("return", yearly, f"A return of {{}} a year{real}."),
        _Assumption("volatility", found.volatility, _VOLATILITY),
    ]
    if drag:
        assumed.append(_Assumption("volatility_drag", yearly - typical, _DRAG))
    if inflation is not None:
        assumed.append(_Assumption("inflation", inflation, f"Inflation of {{}}, {origin}."))
    method = [_METHOD, origin] if inflation is None else [_METHOD]
    fact = result.about("goal", source="Assumption", as_of=book.today).fact
    said = [
        one.sentence.format(fact(f"assumed_{one.measure}", one.percent, "%")) for one in assumed
    ]
    result.say(f"\nAssumed: {' '.join(said + method)}")
    book.say_coverage(result, covered.share, {})
    if covered.left_out:
        book.notes.append(f"Taken to swing like the rest: {listed([*covered.left_out])}.")
    shown = [one.sentence.format(formatted(one.percent, "%")) for one in assumed]
    result.cards.append(_card(book, goal, found, shown + method))
    return result


def _start(book: Book, goal: Goal) -> float:
    start = goal.start
    if start is None:
        start = book.total if book.owned else 0
    if not (start or goal.monthly > 0):
        raise UserFacingError("Say how much there is to start with, or is paid in each month.")
    return start


def _history(book: Book) -> tuple[Returns, Coverage]:
    from finsense.finance.goals import monthly_returns

    if not book.positions:
        return [0.0] * 12, Coverage(100, book.total, {})
    history, covered = monthly_returns(book.values, holdings_series(book), cash=book.cash)
    if covered.share < LEAST_MEASURED:
        raise too_little(covered.left_out)
    return history, covered


def _card(book: Book, goal: Goal, found: Projection, assumptions: list[str]) -> GoalCard:
    return GoalCard(
        title=f"{book.title} over {goal.years} years",
        currency=book.currency,
        percentiles=[*found.fan],
        fan=[*found.fan.values()],
        target=goal.target,
        chance=found.chance if goal.target or goal.monthly >= 0 else found.chance_of_lasting,
        assumptions=assumptions,
        **book.credit,
    )


def _mix(book: Book) -> dict[str, float]:
    """By asset class. What is of no known class is taken to be like the rest."""
    splits = {label: made.assets for label, made in makeups(book, funds_only=True).items()}
    slices = allocate(book.values, splits, cash=book.cash).slices
    known = {one.name.lower(): one.value for one in slices if one.name != UNKNOWN}
    if sum(known.values()) < book.total / 2:
        raise UserFacingError("It is not known what most of these hold. Give a return to assume.")
    return known


def _inflation(book: Book, goal: Goal) -> tuple[float | None, str]:
    """The rate and where it is from; or None, and why. A plan in today's money can do without."""
    if goal.inflation_pct is not None:
        return goal.inflation_pct, "as given"
    if book.currency == book.home.currency:
        with suppress(UserFacingError):
            past = past_inflation(book.home)
            return past.yearly, f"the average of FRED's {past.series}, {past.start} to {past.end}"
    missing = f"Inflation in {book.currency} is unavailable for {book.home.country}."
    if goal.return_pct is not None:
        raise UserFacingError(f"{missing} Give the inflation to assume along with the return.")
    return None, missing


def _say_outcome(result: Result, book: Book, goal: Goal, plan: Plan, found: Projection) -> None:
    given = result.about("goal", source="The question", as_of=book.today)
    ends = result.about("goal", source="Simulation", as_of=book.today)
    line = f"**{plain(book.heading)}**, from {book.money(given, 'start', plan.start)}"
    if goal.monthly:
        verb = "paying in" if goal.monthly > 0 else "withdrawing"
        line += f", {verb} {book.money(given, 'monthly', abs(goal.monthly))} a month"
    result.say(f"{line}, after {given.fact('horizon', plan.years, 'years')}:\n")
    low, middle, high = (book.money(ends, f"balance_p{p}", found.fan[p][-1]) for p in (10, 50, 90))
    spread = f"; from {low} to {high} on eight paths in ten" if found.volatility else ""
    result.say(f"- Typically {middle} in today's money{spread}.")

    def odds(measure: str, chance: float) -> str:
        """What is nearly certain is never rounded to certain."""
        rounded = min(max(round(chance), 1), 99) if 0 < chance < 100 else chance
        return in_whole_percent(ends.fact(measure, rounded, "%"))

    if plan.target and found.chance is not None and found.chance_nominal is not None:
        target = book.money(given, "target", plan.target)
        line = f"- The chance of reaching {target} in today's money"
        line += f" is {odds('chance', found.chance)}"
        if plan.inflation:
            nominal = odds("chance_in_future_money", found.chance_nominal)
            line += f"; of that sum in the money of the day, {nominal}"
        result.say(f"{line}.")
    if goal.monthly < 0:
        lasting = odds("chance_of_lasting", found.chance_of_lasting)
        result.say(f"- The chance that the money lasts is {lasting}.")
