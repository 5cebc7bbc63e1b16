from collections.abc import Sequence
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from finsense.cards.forecast import Forecast, ForecastCard, ForecastScenario, Standing
from finsense.errors import UserFacingError
from finsense.providers.resolution import resolve
from finsense.tools.forecasts import cues
from finsense.tools.forecasts.draft import JUDGEMENT, PRIOR, Draft, identity
from finsense.tools.forecasts.earnings import earnings_draft
from finsense.tools.forecasts.judgement import Argument, Asked, Words, judged
from finsense.tools.forecasts.ledger import record
from finsense.tools.forecasts.levels import level_draft
from finsense.tools.forecasts.spans import read_span
from finsense.tools.market.lookup import Symbol
from finsense.tools.result import Result, plain
from finsense.tools.tool import Command, Context, tool

Measure = Literal["surprise", "eps", "level", "change", "touch"]

_STANDINGS: dict[Standing, str] = {
    "entered": "It is in your ledger, on the Forecasts page.",
    "earlier_stands": "Your ledger keeps the earlier forecast of this question.",
    "too_late": "It is not entered in your ledger, since the outcome could already be known.",
    "old_data": "It is not entered in your ledger, since it rests on a saved copy of the data.",
    "no_consensus": "It is not entered in your ledger, since nothing could settle it.",
}


@tool(
    executor="market",
    doing="Forecasting",
    commands=(
        Command("forecast", "The odds on earnings, a price or a rate", "AAPL", cues.commanded),
    ),
    cue=cues.cued,
    seconds=25,
)
def forecast(
    context: Context,
    symbol: Symbol | None = None,
    series: Symbol | None = None,
    measure: Measure = "surprise",
    event: Words | None = None,
    by: date | None = None,
    scenarios: Annotated[Sequence[Asked], Field(max_length=12)] = (),
    reasons: Annotated[Sequence[Argument], Field(max_length=6)] = (),
) -> Result:
    """Scored odds on next EPS (surprise in %), or a price or FRED series `by` a date. Each `when`
    is a range, as "(0, 10]" or ">10"; they cover every case once. Get the prior first; to move it,
    repeat with chances and reasons citing a fact id or URL. Any other `event`: `when` in words."""
    if sum(map(bool, (symbol, series, event))) != 1:
        raise UserFacingError("Give just one of `symbol`, `series` and `event`.")
    if event:
        draft = _event_draft(event, scenarios, by, context.today)
    else:
        draft = _measured_draft(symbol, series, measure, scenarios, by, context)
    made = draft.forecast
    if any(scenario.chance is not None for scenario in scenarios):
        made = judged(made, scenarios, reasons, context.gathered())
    standing = draft.barred or record(context.user, made, context.today)
    return _told(draft, made, standing)


def _measured_draft(
    symbol: str | None,
    series: str | None,
    measure: Measure,
    scenarios: Sequence[Asked],
    by: date | None,
    context: Context,
) -> Draft:
    spans = [read_span(scenario.when) for scenario in scenarios]
    subject = resolve(symbol, context.market) if symbol else str(series).upper()
    if measure == "surprise" or measure == "eps":
        if series:
            raise UserFacingError("For a series, the measure is level, change or touch.")
        return earnings_draft(subject, measure, spans, context.today)
    return level_draft(
        subject, measure, spans, _ahead(by, context.today), context.today, macro=bool(series)
    )


def _event_draft(event: str, asked: Sequence[Asked], by: date | None, today: date) -> Draft:
    names = sorted({" ".join(scenario.when.casefold().split()) for scenario in asked})
    if len(names) < max(2, len(asked)) or any(scenario.chance is None for scenario in asked):
        raise UserFacingError(
            "An event has no statistical prior. Give two or more different scenarios that cover "
            "every case, each with its chance."
        )
    closes = _ahead(by, today)
    return Draft(
        Forecast(
            id=identity(" ".join(event.casefold().rstrip("?.").split()), closes, names),
            question=event,
            rule=f"It has no statistical prior. You settle it, by what has happened on {closes}.",
            made=today,
            closes=closes,
            scenarios=[ForecastScenario(name=scenario.when, chance=0) for scenario in asked],
        )
    )


def _ahead(by: date | None, today: date) -> date:
    if not by or by < today:
        raise UserFacingError("This forecast needs a date in the future, `by`.")
    return by


def _told(draft: Draft, made: Forecast, standing: Standing) -> Result:
    source = JUDGEMENT if made.reasons else PRIOR
    card = ForecastCard(
        title=made.question, source=source, as_of=made.made, forecast=made, standing=standing
    )
    result = Result(facts=[*draft.grounds.facts], cards=[card])
    about = {
        origin: result.about(draft.subject, source=origin, as_of=made.made, name=draft.name)
        for origin in (PRIOR, JUDGEMENT)
    }
    result.say(f"**{plain(made.question)}**\n")
    for scenario in made.scenarios:
        # A figure in a fact's description counts as evidence, and an event's words are the model's.
        name = scenario.name if scenario.span else "the scenario"
        line = str(about[source].fact(f"chance: {name}", 100 * scenario.chance, "%"))
        if made.reasons and scenario.prior is not None:
            line += f" (prior {about[PRIOR].fact(f'prior: {name}', 100 * scenario.prior, '%')})"
        result.say(f"- {plain(scenario.name)}: {line}")
    if share := _meets_or_beats(made):
        result.say(f"\nIn all, meets or beats: {about[source].fact('chance: meets', share, '%')}.")
    result.say(f"\n{draft.grounds.text}\n" if draft.grounds.text else "")
    result.say(f"{plain(made.rule)} {_STANDINGS[standing]}")
    return result


def _meets_or_beats(made: Forecast) -> float | None:
    """In percent, if several scenarios make it up exactly."""
    if not made.basis or made.basis.measure != "surprise":
        return None
    spans = [(read_span(str(scenario.span)), scenario.chance) for scenario in made.scenarios]
    upper = [chance for span, chance in spans if span.low >= 0]
    is_exact = any(span.low == 0 and span.includes_low for span, _ in spans)
    return 100 * sum(upper) if is_exact and len(upper) > 1 else None
