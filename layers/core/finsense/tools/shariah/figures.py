"""Gathers what a calculation needs from Yahoo or an uploaded report, in one currency."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from statistics import fmean
from typing import Any

from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.finance.periods import add_months
from finsense.finance.shariah.ratios import LOW_RATE_CURRENCIES, Figures, most_interest
from finsense.providers.cache import Fetched
from finsense.providers.company_data import FiscalPeriod, Profile
from finsense.providers.exchange_rates import exchange_rate
from finsense.providers.prices import daily_history
from finsense.providers.yahoo.profile import profile
from finsense.providers.yahoo.statements import statements
from finsense.tools.market.psx import THIN_COVERAGE, is_psx
from finsense.tools.market.psx_reports import Uploaded


@dataclass(frozen=True)
class Gathered:
    profile: Profile | None
    figures: Figures = field(default_factory=Figures)
    notes: list[str] = field(default_factory=list)
    report: Uploaded | None = None
    """The user's file, if the figures are from that."""


def gather(
    symbol: str, today: date, months: Collection[int] = (), uploaded: Uploaded | None = None
) -> Gathered:
    """The latest statements. `months` are the spans to average market value over."""
    lookups: list[Callable[[str], Fetched[Any]]] = [profile, statements]
    found = in_parallel(lambda look_up: look_up(symbol).value, lookups)
    notes = list(dict.fromkeys(str(one) for one in found if isinstance(one, UserFacingError)))
    company, accounts = (None if isinstance(one, Exception) else one for one in found)
    years = [one for one in accounts.periods if "total_assets" in one.lines] if accounts else []
    if uploaded and uploaded.report.position and not (years and years[-1].end > uploaded.end):
        end, currency, lines = uploaded.end, "PKR", _reported_lines(uploaded)
        notes = [uploaded.credit]
    elif years:
        end, currency, lines, uploaded = years[-1].end, years[-1].currency, _lines(years), None
    else:
        if is_psx(symbol):
            notes.append(uploaded.credit if uploaded else THIN_COVERAGE)
        return Gathered(company, notes=notes)
    try:
        values = _market_values(company, currency, today, months) if company else {}
    except UserFacingError as failure:
        values, notes = {}, [*notes, str(failure)]
    figures = Figures(end, lines, values, company and company.price)
    return Gathered(company, figures, notes, uploaded)


def _lines(years: list[FiscalPeriod]) -> dict[str, float]:
    """Of the last year. Without its long-term securities, Apple would seem to hold few."""
    year = years[-1]
    lines = _plain(year)
    if "cash" in lines:
        at_hand = lines["cash"] + lines.get("short_term_investments", 0)
        at_hand = lines.get("cash_and_short_term_investments", at_hand)
        lines["cash_and_securities"] = at_hand + _long_term_securities(lines)
    if lines.get("interest_income", 0) < 0:  # net of interest paid
        del lines["interest_income"]
    if "interest_income" not in lines and year.currency in LOW_RATE_CURRENCIES:
        opening_and_closing = [_plain(one) for one in years[-2:] if one.currency == year.currency]
        lines["most_interest"] = most_interest(opening_and_closing)
    return lines


def _long_term_securities(lines: dict[str, float]) -> float:
    """Yahoo does not class every company's. For a bank, its total repeats the short-term ones."""
    total = lines.get("investments_and_advances", 0) if "current_assets" in lines else 0
    return max(lines.get("long_term_investments", 0), total - lines.get("stakes_in_associates", 0))


def _plain(year: FiscalPeriod) -> dict[str, float]:
    return {str(name): value for name, value in year.lines.items()}


def _reported_lines(uploaded: Uploaded) -> dict[str, float]:
    lines: dict[str, float] = {}
    for statement in uploaded.statements:
        lines |= statement.lines
    # Most Pakistani companies print their interest inside "other income".
    if "other_income" in lines:
        lines["most_interest"] = lines["other_income"]
    return lines


def _market_values(
    company: Profile, currency: str, today: date, months: Collection[int]
) -> dict[int, float]:
    value, listed_in = company.valuation.market_cap, company.security.currency
    if not value or not currency:
        return {}
    if listed_in != currency:
        value *= exchange_rate(listed_in, currency).value.price
    values = {0: value}
    if any(months) and company.price:
        with suppress(UserFacingError):
            since = add_months(today, -max(months))
            history = daily_history(company.security.symbol, since).value
            for span in filter(None, months):
                start = history.index_on(add_months(today, -span))
                if 0 <= start < len(history.closes) - 1:
                    values[span] = value * fmean(history.closes[start + 1 :]) / company.price
    return values
