"""Gathers what a calculation needs from Yahoo, and brings it to the statements' currency."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import Any

from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.finance.periods import add_months
from finsense.finance.shariah.ratios import Figures
from finsense.providers.cache import Fetched
from finsense.providers.company_data import FiscalPeriod, Profile
from finsense.providers.exchange_rates import exchange_rate
from finsense.providers.prices import daily_history
from finsense.providers.yahoo.profile import profile
from finsense.providers.yahoo.statements import statements


@dataclass(frozen=True)
class Gathered:
    profile: Profile | None
    figures: Figures
    problems: list[str]


def gather(symbol: str, today: date, months: Collection[int] = ()) -> Gathered:
    """The latest fiscal year. `months` are the spans to average market value over."""
    lookups: list[Callable[[str], Fetched[Any]]] = [profile, statements]
    found = in_parallel(lambda look_up: look_up(symbol).value, lookups)
    problems = list(dict.fromkeys(str(one) for one in found if isinstance(one, UserFacingError)))
    company, accounts = (None if isinstance(one, Exception) else one for one in found)
    years = [one for one in accounts.periods if "total_assets" in one.lines] if accounts else []
    if not years:
        return Gathered(company, Figures(), problems)
    year, values = years[-1], {}
    try:
        values = _market_values(company, year.currency, today, months) if company else {}
    except UserFacingError as failure:
        problems.append(str(failure))
    figures = Figures(year.end, _lines(year), values, company and company.price)
    return Gathered(company, figures, problems)


def _lines(year: FiscalPeriod) -> dict[str, float]:
    """Without its long-term securities, Apple would seem to hold few."""
    lines = {str(name): value for name, value in year.lines.items()}
    if "cash" in lines:
        at_hand = lines["cash"] + lines.get("short_term_investments", 0)
        at_hand = lines.get("cash_and_short_term_investments", at_hand)
        lines["cash_and_securities"] = at_hand + lines.get("long_term_investments", 0)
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
