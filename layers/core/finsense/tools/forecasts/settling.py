"""What the data says of a forecast, measured against what was frozen when it was made."""

from collections.abc import Sequence
from datetime import date, timedelta

from finsense.cards import Amount
from finsense.cards.forecast import EarningsBasis, Forecast, LevelBasis, Settlement
from finsense.clock import now
from finsense.finance.intervals import Interval
from finsense.finance.returns import percent_change
from finsense.providers.yahoo.profile import profile
from finsense.tools.forecasts.earnings import is_same_eps, reported_for
from finsense.tools.forecasts.readings import macro_readings, price_readings
from finsense.tools.forecasts.spans import cuts_of, read_span

LONGEST_CLOSURE = timedelta(days=10)


def settlement_of(forecast: Forecast, today: date) -> Settlement | None:
    """None until the data leaves no doubt."""
    spans = [read_span(scenario.span) for scenario in forecast.scenarios if scenario.span]
    match basis := forecast.basis:
        case EarningsBasis() if today > basis.quarter_end:
            observed = _earnings(basis, forecast.made)
        case LevelBasis() if today > forecast.closes or basis.measure == "touch":
            observed = _level(basis, spans, forecast.made, today)
        case _:
            return None
    happened = [at for at, span in enumerate(spans) if observed and span.holds(observed.value)]
    return Settlement(scenario=happened[0], at=now(), observed=observed) if happened else None


def _earnings(basis: EarningsBasis, made: date) -> Amount | None:
    """The surprise or the EPS, in the shares of the day of the forecast."""
    from finsense.finance.earnings import surprise_percent

    record = profile(basis.symbol).value.earnings.reported
    reported = reported_for(record, basis.quarter_end)
    if not reported or reported.currency != basis.consensus.unit:
        return None
    shares = price_readings(basis.symbol, made).shares_since(made)
    for end, then in basis.earlier_eps.items():
        earlier = reported_for(record, end)
        if earlier and not is_same_eps(earlier.eps * shares, then, cents=max(shares, 1)):
            return None  # restated, or not yet restated for a split
    eps = round(reported.eps * shares, 2)
    if basis.measure == "eps":
        return Amount(value=eps, unit=reported.currency)
    return Amount(value=surprise_percent(basis.consensus.value, eps), unit="%")


def _level(basis: LevelBasis, spans: Sequence[Interval], made: date, today: date) -> Amount | None:
    found = macro_readings(basis.symbol) if basis.is_macro else price_readings(basis.symbol, made)
    if (found.unlisted_split or date.min) > basis.as_of:
        return None  # its ratio is not known
    found = found.year_on_year() if basis.year_on_year else found
    shares, last = found.shares_since(basis.as_of), found.last_day(basis.by)
    # The value for the day of the lookup is no close yet, and a saved copy may be days old.
    looked_up = min(today, found.fetched.fetched_at.date())
    values = {day: round(v * shares, 8) for day, v in found.values.items() if day < looked_up}
    days = [day for day in values if day <= last and (day > basis.as_of or day >= made)]
    if not days:
        return None
    is_over = max(values) >= last and last - days[-1] <= LONGEST_CLOSURE
    start, value, unit = basis.latest.value, values[days[-1]], basis.latest.unit
    if basis.measure == "touch":
        cuts = cuts_of(spans)
        furthest = max if cuts[0] >= start else min
        value = furthest(values[day] for day in days)
        is_over |= furthest(value, *cuts) == value
    elif basis.measure == "change" and found.kind == "rate":
        value, unit = round(value - start, 8), "pp"
    elif basis.measure == "change":
        value, unit = round(percent_change(start, value), 8), "%"
    return Amount(value=value, unit=unit) if is_over else None
