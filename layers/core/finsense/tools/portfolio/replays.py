"""Today's holdings through a period of the past."""

from datetime import date
from typing import TYPE_CHECKING

from finsense.cards import Amount, ChartCard, Line, TableCard
from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.finance.periods import window
from finsense.tools.portfolio.book import MOST_NAMED, WHOLE, Book
from finsense.tools.portfolio.prices import holdings_series, series_of
from finsense.tools.result import Result, plain

if TYPE_CHECKING:
    from finsense.finance.replay import Replay
    from finsense.finance.series import Series

_US_PROXIES = ("SPY", "QQQ", "IWM", "EEM", "XLF", "XLE", "AGG", "TLT", "SHY", "GLD")


def dates_of(period: str, today: date) -> tuple[date, date]:
    from finsense.finance.replay import EPISODES

    if period.lower() in EPISODES:
        return EPISODES[period.lower()]
    try:
        days = (
            [date.fromisoformat(day.strip()) for day in period.split("/")] if "/" in period else []
        )
        first, last = days or (None, None)
        found = window(first, last, None if days else period.lower(), today)
    except ValueError:
        raise UserFacingError("Write a replay's dates like 2025-02-19/2025-04-08.") from None
    return found.base, found.end


def describe_replay(book: Book, start: date, end: date) -> Result:
    from finsense.finance.replay import replay

    prices = holdings_series(book)
    is_young = any(not one.dates or one.dates[0] > start for one in prices.values())
    proxies = _proxies(book) if is_young else {}
    found = replay(book.values, prices, start, end, proxies=proxies, cash=book.cash)
    result, period = Result(), f"{found.dates[0]} to {found.dates[-1]}"
    whole = book.about(result)
    amount = f" ({book.money(whole, 'replay_change', found.amount)})" if book.owned else ""
    mover = plain(book.title_of(found.coverage.share))
    result.say(
        f"**Replay, {period}:** {mover} if held throughout would have "
        f"moved by {whole.fact('replay_return', found.change, '%', period=period)}{amount}. Its "
        f"deepest fall was {whole.fact('max_drawdown', found.max_drawdown, '%', period=period)}.\n"
    )
    largest = sorted(found.holdings.items(), key=lambda item: -abs(item[1].amount))
    for label, one in largest[:MOST_NAMED] if book.subject == WHOLE or found.by_proxy else []:
        change = book.about(result, label).fact("replay_return", one.change, "%", period=period)
        proxy = one.proxy.name if one.proxy else book.stand_in_for(label)
        result.say(f"- {plain(label)} {change}" + (f", by proxy: {plain(proxy)}" if proxy else ""))
    if found.by_proxy:
        share = whole.fact("share_by_proxy", found.by_proxy, "%")
        result.say(f"\nProxies, scaled by beta, stand in for the {share} that had no prices then.")
    book.say_coverage(result, found.coverage.share, found.coverage.left_out)
    _draw(result, book, found, period)
    return result


def _proxies(book: Book) -> dict[str, Series]:
    holds_dollars = any(one.currency == "USD" for one in book.positions)
    symbols = [*filter(None, [book.home.index]), *(_US_PROXIES if holds_dollars else ())]
    found = in_parallel(lambda symbol: series_of(symbol, book.since, book.currency), symbols)
    return {s: one for s, one in zip(symbols, found, strict=True) if not isinstance(one, Exception)}


def _draw(result: Result, book: Book, found: Replay, period: str) -> None:
    note = None if book.unvalued else f"It covers {found.coverage.share:.0f}% of the value."
    line = Line(name=book.title, unit=book.currency, dates=found.dates, values=found.values)
    rows: list[list[Amount | str | None]] = [
        [
            label,
            Amount(value=one.change, unit="%"),
            f"{one.proxy.name} × {one.proxy.beta:.2f}" if one.proxy else book.stand_in_for(label),
            *([Amount(value=one.amount, unit=book.currency)] if book.owned else []),
        ]
        for label, one in found.holdings.items()
    ]
    columns = ["Holding", "Change", "Proxy", *(["Amount"] if book.owned else [])]
    title = f"Replay, {period}"
    result.cards += [
        ChartCard(title=title, lines=[line], rebased=not book.owned, note=note, **book.credit),
        TableCard(title="By holding", columns=columns, rows=rows, **book.credit),
    ]
