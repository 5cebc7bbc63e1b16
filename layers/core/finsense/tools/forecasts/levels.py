"""The forecast of a price or a macro series by a date."""

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import TYPE_CHECKING, Literal

from finsense.cards import Amount
from finsense.cards.forecast import Forecast, LevelBasis
from finsense.errors import UserFacingError
from finsense.finance.intervals import Interval, check_cover
from finsense.mentions.series import catalogue
from finsense.providers.price_data import UNLISTED_SPLIT
from finsense.tools.forecasts.draft import PRIOR, Draft, at_prior, identity
from finsense.tools.forecasts.readings import Readings, macro_readings, price_readings
from finsense.tools.forecasts.spans import as_levels, as_moves, cuts_of, spans_between
from finsense.tools.freshness import say_how_old
from finsense.tools.result import Result, plain

if TYPE_CHECKING:
    from finsense.finance.levels import LevelPrior

Measure = Literal["level", "change", "touch"]

PRICE_HISTORY = timedelta(days=3 * 366)
PENCE_LIKE = 30  # times the price


def level_draft(
    symbol: str, measure: Measure, spans: Sequence[Interval], by: date, today: date, *, macro: bool
) -> Draft:
    from finsense.finance.levels import level_prior
    from finsense.finance.series import Series

    past = macro_readings(symbol) if macro else price_readings(symbol, today - PRICE_HISTORY)
    year_on_year = macro and _means_yearly_rate(past, measure, spans)
    past = past.year_on_year() if year_on_year else past
    if measure != "change":
        _check_not_in_pence(past, spans)
    prior = level_prior(Series([*past.values], [*past.values.values()]), by, past.kind)
    weigh = {"level": _levels, "change": _changes, "touch": _touches}[measure]
    what, spans, chances = weigh(prior, spans, past.unit)

    is_a_fall = measure == "touch" and cuts_of(spans)[0] < past.latest
    when = past.frequency.label(by) if measure == "touch" else past.frequency.when(by)
    forecast = Forecast(
        id=identity(symbol, measure, past.last_day(by), cuts_of(spans), is_a_fall),
        question=f"{past.name} ({symbol}): {what} {when}",
        rule=f"It settles on the values that {past.source.name} publishes."
        if macro
        else f"It settles on the daily closes at {past.source.name}, allowing for splits.",
        made=today,
        closes=by if past.frequency.months else past.last_day(by),
        scenarios=at_prior(spans, chances),
        basis=LevelBasis(
            measure=measure,
            symbol=symbol,
            is_macro=macro,
            year_on_year=year_on_year,
            latest=Amount(value=past.latest, unit=past.unit),
            as_of=past.as_of,
            source=past.source,
            by=by,
        ),
    )
    grounds = _grounds(past, prior, by, today)
    return Draft(forecast, symbol, past.name, grounds, "old_data" if past.fetched.stale else None)


def _check_not_in_pence(past: Readings, spans: Sequence[Interval]) -> None:
    """London quotes shares in pence, and FinSense in pounds."""
    if past.unit == "GBP" and any(cut > PENCE_LIKE * past.latest for cut in cuts_of(spans)):
        raise UserFacingError(
            f"{past.symbol} is priced in pounds here, and that level looks like pence. "
            "Divide it by a hundred."
        )


def _means_yearly_rate(past: Readings, measure: Measure, spans: Sequence[Interval]) -> bool:
    """ "CPI above 3" means inflation, and "CPI above 330" the index."""
    series = catalogue().get(past.symbol)
    if not series or not series.yearly_change:
        return False
    return measure == "change" or all(abs(cut) < past.latest / 2 for cut in cuts_of(spans))


type Weighed = tuple[str, list[Interval], list[float]]
"""What is measured, in words; the scenarios, named; and their chances."""


def _levels(prior: LevelPrior, spans: Sequence[Interval], unit: str) -> Weighed:
    named = as_levels(spans, unit)
    return "where it stands", named, prior.chances(named)


def _changes(prior: LevelPrior, spans: Sequence[Interval], _: str) -> Weighed:
    """In percent, or for a rate in points."""
    usual = {10.0: False, 0: True, -10: True} if prior.proportional else {0.0: False}
    unit = "%" if prior.proportional else " pp"
    named = as_moves(spans or spans_between(usual), unit, "Rises", "Is unchanged", "Falls")
    check_cover(named, least=-100 if prior.proportional else -math.inf, unit=unit)
    step = prior.latest / 100 if prior.proportional else 1
    levels = [
        replace(span, low=prior.latest + span.low * step, high=prior.latest + span.high * step)
        for span in named
    ]
    return f"its change since {prior.as_of},", named, [prior.chance(span) for span in levels]


def _touches(prior: LevelPrior, spans: Sequence[Interval], unit: str) -> Weighed:
    """Of the highest value or the lowest, as the levels lie. To equal one is to reach it."""
    check_cover(spans, least=0 if prior.proportional else -math.inf)
    cuts = cuts_of(spans)
    rising = cuts[0] >= prior.latest
    if not rising and cuts[-1] > prior.latest:
        raise UserFacingError(
            "The levels to touch must all be above the latest value, or all below."
        )
    named = as_levels(
        [replace(s, includes_low=rising, includes_high=not rising) for s in spans], unit
    )
    check_cover(named, least=0 if prior.proportional else -math.inf)

    def reaches(level: float, otherwise: float) -> float:
        return prior.touches(level) if level in cuts else otherwise

    chances = [
        reaches(span.low, 1) - reaches(span.high, 0)
        if rising
        else reaches(span.high, 1) - reaches(span.low, 0)
        for span in named
    ]
    return f"its {'highest' if rising else 'lowest'} value from now to", named, chances


def _grounds(past: Readings, prior: LevelPrior, by: date, today: date) -> Result:
    result, source = Result(), past.source
    latest = result.about(
        past.symbol, source=source.name, as_of=past.as_of, name=past.name, url=source.url
    ).fact("latest value", past.latest, past.unit)
    fact = result.about(past.symbol, source=PRIOR, as_of=today, name=past.name).fact
    low, high = (
        fact(f"{end} of the 80% range", prior.level_at(percentile), past.unit, period=f"on {by}")
        for end, percentile in (("bottom", 10), ("top", 90))
    )
    result.say(
        f"It stood at {latest} {past.frequency.when(past.as_of)}. The prior comes from the size of "
        f"its past moves, and knows no news. Its 80% range {past.frequency.when(by)} is "
        f"{low} to {high}."
    )
    if past.unlisted_split:
        result.say(f"{UNLISTED_SPLIT}: {plain(past.symbol)}.")
    usual = past.frequency.usual_age
    say_how_old(result, past.symbol, past.fetched, as_of=past.as_of, today=today, usual=usual)
    return result
