from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from typing import Any

from finsense.cards import BarsCard, BarSeries
from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.finance.periods import add_months
from finsense.providers.cache import Fetched
from finsense.providers.company_data import Profile
from finsense.providers.price_data import History
from finsense.providers.prices import daily_history
from finsense.providers.security import Report
from finsense.providers.yahoo.profile import profile
from finsense.tools.market.cues import all_symbols, companies, on_words
from finsense.tools.market.lookup import Symbols, about, begin, credit, look_up
from finsense.tools.market.tables import in_words, recorded
from finsense.tools.reach import reaching_back
from finsense.tools.result import Result
from finsense.tools.tool import Command, Context, tool

YEARS = 5
PAYMENTS_LISTED = 8
_WORDS = r"(?<!with )(?<!including )dividends?|payouts?|ڈیو[یڈ]+نڈز?|منافع منقسمہ"


class _Dividends(Report):
    history: History
    company: Profile | None


@tool(
    executor="market",
    doing="Fetching dividends",
    commands=(Command("dividends", "Yield and recent payments", "KO", all_symbols),),
    cue=reaching_back(timedelta(days=YEARS * 365), on_words(_WORDS, companies)),
)
def dividends(context: Context, symbols: Symbols) -> Result:
    """Dividend yield, payout ratio, recent payments and splits."""
    since = add_months(context.today, -12 * YEARS)
    found = look_up(symbols, context.market, lambda symbol: _fetch(symbol, since))
    result = Result()
    for one in found.reports:
        begin(result, one.security, "\n")
        _say_yield(result, one)
        _say_payments(result, one.history, since)
    return found.with_caveats(result, context.today)


def _fetch(symbol: str, since: date) -> Fetched[_Dividends]:
    """Payments come with the prices. The declared rate is in the profile, where there is one."""
    lookups: list[Callable[[], Fetched[Any]]] = [
        lambda: daily_history(symbol, since),
        lambda: profile(symbol),
    ]
    prices, summary = in_parallel(lambda fetch: fetch(), lookups)
    if isinstance(prices, UserFacingError):
        raise prices
    history = prices.value
    both = _Dividends(
        security=history.security,
        source=history.source,
        as_of=history.as_of,
        history=history,
        company=summary.value if isinstance(summary, Fetched) else None,
    )
    return replace(prices, value=both)


def _say_yield(result: Result, one: _Dividends) -> None:
    history, company, currency = one.history, one.company, one.security.currency
    if company and company.payout.dividend_yield:
        payout = company.payout
        figures = {
            "dividend_yield": (payout.dividend_yield, "%"),
            "yearly_dividend": (payout.yearly_rate, currency),
            "payout_ratio": (payout.payout_ratio, "%"),
        }
        said = in_words(recorded(about(result, company), figures))
        ex_date = f"; ex-dividend date {payout.ex_date}" if payout.ex_date else ""
        result.say(f"- As of {company.as_of}: {said}{ex_date}.")
        return
    # A week short of a year, or a payment and its anniversary could both count.
    start = history.as_of - timedelta(weeks=51)
    if (history.unlisted_split() or date.min) > start:
        return  # the payments before it are for a larger share than today's price buys
    if paid := sum(amount for day, amount in history.dividends.items() if day > start):
        figures = {
            "dividends_paid": (paid, currency),
            "trailing_yield": (100 * paid / history.closes[-1], "%"),
        }
        period = f"year to {history.as_of}"
        said = in_words(recorded(about(result, history), figures, period=period))
        result.say(f"- In the {period}: {said}.")


def _say_payments(result: Result, history: History, since: date) -> None:
    fact, currency = about(result, history).fact, history.security.currency
    payments = {day: amount for day, amount in history.dividends.items() if day >= since}
    if payments:
        latest = sorted(payments, reverse=True)[:PAYMENTS_LISTED]
        said = [
            f"{fact('dividend', payments[day], currency, as_of=day)} on {day}" for day in latest
        ]
        result.say(f"- Latest payments per share, by ex-dividend date: {', '.join(said)}.")
        bars = BarSeries(name="Dividend", unit=currency, values=[*payments.values()])
        title, days = f"{history.security.symbol} dividends per share", [*map(str, payments)]
        result.cards.append(
            BarsCard(title=title, categories=days, series=[bars], **credit(history))
        )
    else:
        first = max([since, *history.dates[:1]])
        result.say(f"- No dividends were found: {history.source} lists no payments since {first}.")
    for day, ratio in history.splits.items():
        split = fact("split_ratio", ratio, "", as_of=day)
        result.say(f"- Split on {day}, {split} for one; earlier payments are restated for it.")
