"""The forecast of a company's next earnings per share."""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

from finsense.cards import Amount
from finsense.cards.forecast import Accounting, EarningsBasis, Forecast
from finsense.errors import NotFoundError, UserFacingError
from finsense.evidence.facts import Source
from finsense.finance.intervals import Interval
from finsense.providers.company_data import Earnings, Estimate, Profile, Reported
from finsense.providers.yahoo.profile import profile
from finsense.providers.yahoo.statements import statements
from finsense.tools.forecasts.draft import Draft, at_prior, identity
from finsense.tools.forecasts.spans import as_levels, as_moves, cuts_of
from finsense.tools.freshness import say_how_old
from finsense.tools.market.lookup import about
from finsense.tools.result import Result

SAME_QUARTER = timedelta(days=20)  # a fiscal quarter's end is now and then moved to a month's end
LATEST_REPORT = timedelta(days=100)
THREE_QUARTERS = timedelta(days=290)
USUAL_EPS = 1.0  # its size sets only how often a result ties to the cent

_ACCOUNTING: dict[Accounting, str] = {
    "GAAP": "The analysts count EPS as the accounts do (GAAP).",
    "adjusted": "The analysts count adjusted EPS, not that of the accounts.",
    "unknown": "Whether the analysts count GAAP or adjusted EPS could not be told.",
}


def earnings_draft(
    symbol: str, measure: Literal["surprise", "eps"], spans: Sequence[Interval], today: date
) -> Draft:
    from finsense.finance.earnings import BEAT_OR_MISS, Quarter, earnings_prior

    fetched = profile(symbol)
    company, known = fetched.value, fetched.value.earnings
    expected = _next_quarter(known)
    if not expected or expected.eps is None:
        if measure == "surprise" and company.security.kind == "stock":
            return _market_draft(company, spans, today)
        raise NotFoundError(f"{company.source} has no consensus for the next quarter of {symbol}.")
    unit, quarter = expected.eps_currency, f"fiscal quarter to {expected.ends:%b %Y}"
    record = [one for one in known.reported if one.currency == unit]
    prior = earnings_prior(expected.eps, [Quarter(one.estimate, one.eps) for one in record])
    if measure == "surprise":
        spans = _as_surprises(spans or BEAT_OR_MISS)
        chances = prior.chances(spans)
    else:
        spans = as_levels(spans, unit)
        chances = prior.chances_of_eps(spans)
    basis = EarningsBasis(
        measure=measure,
        symbol=symbol,
        quarter_end=expected.ends,
        report_date=_report_date(known, expected.ends),
        consensus=Amount(value=prior.consensus, unit=unit),
        accounting=_accounting(company, record),
        source=Source(name=company.source, url=company.url, as_of=fetched.fetched_at.date()),
        earlier_eps={one.quarter_end: one.eps for one in record[-1:]},
    )
    against = " against the consensus" if measure == "surprise" else ""
    forecast = Forecast(
        id=identity(symbol, measure, expected.ends, cuts_of(spans)),
        question=f"{company.security.name} ({symbol}): EPS{against}, {quarter}",
        rule=f"It settles on the EPS that {company.source} reports for that quarter, to the cent "
        f"and allowing for splits. {_ACCOUNTING[basis.accounting]}",
        made=today,
        closes=basis.report_date or expected.ends,
        scenarios=at_prior(spans, chances),
        basis=basis,
    )

    grounds = Result()
    fact = about(grounds, company).fact
    certainty = " (estimated)" if known.date_is_estimate else ""
    due = f"due on {basis.report_date}{certainty}" if basis.report_date else "not yet dated"
    consensus = fact("consensus_eps", prior.consensus, unit, period=quarter)
    grounds.say(f"The consensus is {consensus}, and the report is {due}.")
    if record:
        met = fact("quarters met or beaten", sum(one.eps >= one.estimate for one in record), "")
        grounds.say(
            f"It met or beat the consensus in {met} of its last "
            f"{fact('quarters on record', len(record), '')} reports. The prior is that record, "
            "shrunk toward that of large US companies."
        )
    else:
        grounds.say("It has no record here, so the prior is that of large US companies.")
    say_how_old(grounds, symbol, fetched)
    return Draft(
        forecast, symbol, company.security.name, grounds, "old_data" if fetched.stale else None
    )


def _market_draft(company: Profile, spans: Sequence[Interval], today: date) -> Draft:
    """With no consensus, all that can be said is how companies at large do."""
    from finsense.finance.earnings import BEAT_OR_MISS, earnings_prior

    symbol, spans = company.security.symbol, _as_surprises(spans or BEAT_OR_MISS)
    forecast = Forecast(
        id=identity(symbol, cuts_of(spans)),
        question=f"A typical large US company, in place of {symbol}: EPS against the consensus",
        rule=f"{company.source} has no consensus for the next quarter of {symbol}, so the prior "
        "is the market's, and says nothing about this company.",
        made=today,
        closes=today,
        scenarios=at_prior(spans, earnings_prior(USUAL_EPS, []).chances(spans)),
    )
    return Draft(forecast, barred="no_consensus")


def _as_surprises(spans: Sequence[Interval]) -> list[Interval]:
    return as_moves(spans, "%", "Beats", "Meets", "Misses")


def _next_quarter(known: Earnings) -> Estimate | None:
    """Just after a report, Yahoo may still list that quarter as the coming one."""
    quarters = [one for one in known.estimates if one.span == "quarter"]
    unreported = [one for one in quarters if not reported_for(known.reported, one.ends)]
    return min(unreported, key=lambda one: one.ends, default=None)


def reported_for(record: Sequence[Reported], end: date) -> Reported | None:
    return next((one for one in record if abs(one.quarter_end - end) <= SAME_QUARTER), None)


def _report_date(known: Earnings, quarter_end: date) -> date | None:
    """The date listed may be that of the report before, or the one after."""
    listed = known.next_date
    return listed if listed and quarter_end < listed <= quarter_end + LATEST_REPORT else None


def _accounting(company: Profile, record: Sequence[Reported]) -> Accounting:
    """By whether the results that the analysts counted are those in the company's accounts."""
    agree = _quarters_agree(company.security.symbol, record) or _year_agrees(company, record)
    if not agree:
        return "unknown"
    return "GAAP" if all(agree) else "adjusted"


def _quarters_agree(symbol: str, record: Sequence[Reported]) -> list[bool]:
    """For each quarter that the statements have too."""
    try:
        periods = statements(symbol, quarterly=True).value.periods
    except UserFacingError:
        return []
    return [
        is_same_eps(counted.eps, period.lines["eps"])
        for period in periods
        if "eps" in period.lines
        and (counted := reported_for(record, period.end))
        and counted.currency == period.currency
    ]


def _year_agrees(company: Profile, record: Sequence[Reported]) -> list[bool]:
    """Trailing EPS is the accounts' own. It may lag a quarter, so a modest gap shows nothing."""
    year, trailing = record[-4:], company.valuation.eps
    if (
        trailing is None
        or len(year) < 4
        or year[-1].quarter_end - year[0].quarter_end > THREE_QUARTERS
        or year[-1].currency != company.security.currency
    ):
        return []
    counted = sum(one.eps for one in year)
    if is_same_eps(counted, trailing, cents=3):
        return [True]
    return [] if math.isclose(counted, trailing, rel_tol=0.15) else [False]


def is_same_eps(one: float, other: float, cents: float = 1) -> bool:
    return math.isclose(one, other, abs_tol=0.0101 * cents)
