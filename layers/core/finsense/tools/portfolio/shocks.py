"""What shocks to rates, markets, currencies or single holdings would do."""

from finsense.cards.portfolio import Response, ScenarioCard, Shock
from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.finance.shocks import (
    FED_EXPECTED,
    FED_SURPRISE,
    RANGE_PERCENT,
    Outcome,
    Sensitivity,
    ShockModel,
)
from finsense.tools.portfolio.book import MOST_NAMED, WHOLE, Book, in_whole_percent
from finsense.tools.portfolio.direct_shocks import describe_direct
from finsense.tools.portfolio.factors import Cause, cause_of, named, with_third_currencies
from finsense.tools.portfolio.prices import holdings_series
from finsense.tools.result import Result, plain

WEAK_FIT = 0.1
LARGEST_SHOCK = 2000
_FED = (
    "The Fed's effect is from an event study of FOMC announcements (data: Jarociński and Karadi). "
    "Only the part of a move that markets did not expect moves prices: a fully expected one is "
    "priced in already, and has about no effect."
)


def describe_shocks(book: Book, asked: dict[str, float]) -> Result:
    if not book.positions:
        raise UserFacingError(
            "The portfolio is all cash, which no shock moves. Name a security to try it on."
        )
    sizes = dict(_checked(name, size, book) for name, size in asked.items())
    if len({cause.key for cause in sizes}) < len(asked):
        raise UserFacingError("Two of the shocks are to the same thing. Give it once.")
    try:
        model, channels = _fit(book, [*sizes])
    except UserFacingError:
        if direct := describe_direct(book, sizes):
            return direct
        raise
    outcome = model.outcome({cause.key: size for cause, size in sizes.items()})
    result, assumptions = Result(), _assumptions(model)
    _say_whole(result, book, sizes, model, outcome)
    _say_parts(result, book, channels, outcome)
    result.say(f"\n{' '.join(assumptions)}")
    book.say_coverage(result, model.coverage.share, model.coverage.left_out)
    result.cards.append(_card(book, sizes, model, assumptions))
    return result


def _checked(name: str, asked: float, book: Book) -> tuple[Cause, float]:
    if abs(asked) > LARGEST_SHOCK:
        raise UserFacingError(f"A shock can be at most {LARGEST_SHOCK} percent or basis points.")
    cause, size = cause_of(name, asked, book)
    if cause.unit == "bp" and (0 < abs(size) < 1 or name.lower().endswith("_pct")):
        raise UserFacingError(f"Give {cause.name} in basis points: a quarter point is 25.")
    if cause.unit == "%" and name.lower().endswith("_bp"):
        raise UserFacingError(f"Give {cause.name} in percent, not in basis points.")
    if cause.unit == "%" and asked < -100:
        raise UserFacingError(f"{cause.name} cannot fall by more than everything.")
    return cause, size


def _fit(book: Book, causes: list[Cause]) -> tuple[ShockModel, dict[str, Cause]]:
    """The model, and the channels through which a Fed move reaches it."""
    from finsense.finance.sensitivities import FED_CHANNELS, FED_NEEDS, shock_model

    keys = [cause.key for cause in causes]
    is_fed = FED_SURPRISE in keys or FED_EXPECTED in keys
    beside = [named(name, book) for name in FED_CHANNELS] if is_fed else []
    loads = {cause.key: cause.load for cause in [*beside, *causes] if cause.load}
    factors = {}
    for key, factor in zip(loads, in_parallel(lambda load: load(), loads.values()), strict=True):
        if not isinstance(factor, UserFacingError):
            factors[key] = factor
        elif key in keys or key in FED_NEEDS:
            raise factor
    if "USD" in factors:
        factors["USD"] = with_third_currencies(factors["USD"], book, keys)
    model = shock_model(book.values, holdings_series(book), factors, keys, cash=book.cash)
    return model, {cause.key: cause for cause in beside}


def _say_whole(
    result: Result, book: Book, sizes: dict[Cause, float], model: ShockModel, outcome: Outcome
) -> None:
    given = result.about("scenario", source="The question", as_of=book.today)
    whole = book.about(result)
    shocks = [f"{plain(c.name)} {given.fact(c.name, size, c.unit)}" for c, size in sizes.items()]
    effect, fit = outcome.portfolio, model.portfolio.r_squared
    expected = whole.fact("expected_return", effect.expected, "%")
    amount = f" ({book.money(whole, 'expected_change', effect.amount)})" if book.owned else ""
    low, high = whole.fact("range_low", effect.low, "%"), whole.fact("range_high", effect.high, "%")
    span = "on the day" if model.horizon_days == 1 else "over a month"
    mover = plain(book.title_of(model.coverage.share))
    odds = in_whole_percent(given.fact("range_probability", RANGE_PERCENT, "%"))
    result.say(
        f"**{' and '.join(shocks)}:** {mover} would move by about {expected}{amount}. "
        f"The {odds} range {span} is {low} to {high}. "
        f"The fit (R²) is {whole.fact('r_squared', round(fit, 2), '')}"
        + (", which is weak: other things matter far more." if fit < WEAK_FIT else ".")
    )


def _say_parts(result: Result, book: Book, channels: dict[str, Cause], outcome: Outcome) -> None:
    if book.subject == WHOLE:
        result.say("\n|Holding|Effect|Low|High|" + "Amount|" * book.owned)
        result.say("|-|" + "-:|" * (3 + book.owned))
        largest = sorted(outcome.holdings.items(), key=lambda item: -abs(item[1].amount))
        for label, effect in largest[: MOST_NAMED if book.owned else None]:
            one = book.about(result, label)
            figures = {
                "expected_return": effect.expected,
                "range_low": effect.low,
                "range_high": effect.high,
            }
            cells = [one.fact(measure, percent, "%") for measure, percent in figures.items()]
            cells += [book.money(one, "expected_change", effect.amount)] if book.owned else []
            result.say(f"|{plain(label)}|{'|'.join(map(str, cells))}|")
    along = []
    for key, cause in channels.items():
        if (move := outcome.factors.get(key)) and cause.name != book.positions[0].name:
            fact = book.about(result, cause.name).fact("expected_move", move, cause.unit)
            along.append(f"{cause.name} {fact}")
    if along:
        result.say(f"\nMoving along: {', '.join(along)}.")


def _assumptions(model: ShockModel) -> list[str]:
    is_fed = {FED_SURPRISE, FED_EXPECTED} & {*model.widening}
    return [
        *([_FED] if is_fed else []),
        f"Sensitivities are from weekly returns, {model.start} to {model.end}.",
        "What is not shocked moves as it has tended to, and effects are linear.",
    ]


def _card(
    book: Book, sizes: dict[Cause, float], model: ShockModel, assumptions: list[str]
) -> ScenarioCard:
    keys = [cause.key for cause in sizes]

    def response(name: str, value: float, one: Sensitivity) -> Response:
        per_unit = [one.per_unit[key] for key in keys]
        return Response(
            name=name, value=value, per_unit=per_unit, noise=one.noise, r_squared=one.r_squared
        )

    return ScenarioCard(
        title=f"{book.title}: what if",
        currency=book.currency if book.owned else None,
        covered=model.coverage.share,
        shocks=[Shock(name=c.name, size=size, unit=c.unit) for c, size in sizes.items()],
        whole=response(book.title, model.coverage.value, model.portfolio),
        holdings=[response(s, model.values[s], one) for s, one in model.holdings.items()],
        widening=[[model.widening[a][b] for b in keys] for a in keys],
        most_stretch=model.most_stretch,
        horizon_days=model.horizon_days,
        range_percent=RANGE_PERCENT,
        assumptions=assumptions,
        **book.credit,
    )
