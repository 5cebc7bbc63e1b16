from datetime import date
from typing import Annotated

from pydantic import Field

from finsense.errors import UserFacingError
from finsense.store.portfolios import Amount
from finsense.tools.market.lookup import Symbol, Symbols
from finsense.tools.portfolio import cues, what_ifs
from finsense.tools.portfolio.book import Book
from finsense.tools.portfolio.goals import HISTORY_YEARS, Goal, describe_goal
from finsense.tools.portfolio.home import home_of
from finsense.tools.portfolio.orders import Orders, Trade
from finsense.tools.portfolio.replays import dates_of, describe_replay
from finsense.tools.portfolio.shocks import describe_shocks
from finsense.tools.portfolio.stand_ins import with_stand_ins
from finsense.tools.portfolio.trades import describe_trades
from finsense.tools.portfolio.valuation import NoPortfolioError, open_book
from finsense.tools.result import Result
from finsense.tools.tool import Command, Context, tool

Shocks = Annotated[dict[Symbol, Amount], Field(max_length=6)]
Target = Annotated[dict[Symbol, Amount], Field(max_length=100)]


@tool(
    executor="market",
    doing="Working out the scenario",
    commands=(
        Command(
            "scenario", "What a shock or a trade would do", "Fed hikes 25 bps", what_ifs.command
        ),
        Command("replay", "Your holdings through a past crash", "2008", what_ifs.replay),
        Command("rebalance", "The trades to a target", "60% stocks 40% bonds", what_ifs.target),
        Command("goal", "The chance of a goal", "1m in 20 years, 500 a month", what_ifs.goal),
    ),
    cue=cues.scenario,
    seconds=25,
)
def scenario(
    context: Context,
    *,
    symbols: Symbols | None = None,
    shocks: Shocks | None = None,
    replay: Annotated[str, Field(max_length=30)] | None = None,
    trades: Annotated[list[Trade], Field(max_length=50)] | None = None,
    target: Target | None = None,
    goal: Goal | None = None,
) -> Result:
    """One what-if for the portfolio or an equal mix of `symbols`. shocks: fed_surprise_bp,
    fed_expected_bp, yield_10y_bp, or in %: market, oil, an ISO currency, a sector, a symbol.
    replay: 2008, 2020, 2022, dotcom or date/date. trades, or target weights in %, take symbols,
    stocks, bonds, sukuk, gold, cash. goal: monthly < 0 withdraws."""
    if sum(map(bool, (shocks, replay, trades, target, goal))) != 1:
        raise UserFacingError("Give exactly one of shocks, replay, trades, target and goal.")
    if trades or target:
        book = with_stand_ins(open_book(context, symbols))
        orders = Orders(book, context)
        amounts = orders.to_reach(target) if target else orders.to_make(trades or [])
        return book.with_caveats(describe_trades(book, amounts))
    if goal:
        since = date(context.today.year - HISTORY_YEARS, 1, 31)
        book = _book_or_market(context, symbols, since, goal.currency)
        return book.with_caveats(describe_goal(book, goal))
    if replay:
        start, end = dates_of(replay, context.today)
        book = _book_or_market(context, symbols, start)
        return book.with_caveats(describe_replay(book, start, end))
    book = _book_or_market(context, symbols)
    return book.with_caveats(describe_shocks(book, shocks or {}))


def _book_or_market(
    context: Context, symbols: list[str] | None, since: date = date.max, currency: str | None = None
) -> Book:
    """Someone with no portfolio still gets an answer, for their market as a whole."""
    try:
        return with_stand_ins(open_book(context, symbols, since=since, currency=currency))
    except NoPortfolioError as missing:
        try:
            index = home_of(context.market, currency or "USD").benchmark
            book = open_book(context, [index], since=since, currency=currency)
        except UserFacingError as failure:
            raise UserFacingError(f"{missing} {failure}") from None
        book.notes.append(f"{missing} Until then, {book.positions[0].name} stands for it.")
        return book
