"""Broad funds that move for the funds and bonds that have no prices of their own."""

from dataclasses import replace

from finsense.finance.allocation import CASH
from finsense.tools.portfolio.book import Book, Position
from finsense.tools.portfolio.makeup import BONDS, STOCKS, assets_of
from finsense.tools.portfolio.prices import histories

MOST_LACKING = 25
"""Percent. Beyond it, proxies would add the bonds without the stocks, and all would seem calm."""
# A fund priced in another currency, such as the euro, is as likely to invest abroad as at home.
_BROAD = {
    ("USD", STOCKS): "SPY",
    ("USD", BONDS): "AGG",
    ("USD", CASH): "BIL",
    ("PKR", STOCKS): "^KSE",
}


def with_stand_ins(book: Book) -> Book:
    unpriced = [one for one in book.positions if one.label not in book.fetched]
    wanted = {one.label: symbol for one in unpriced if (symbol := _stand_in(one))}
    found, _ = histories(sorted({*wanted.values()}), book.since)
    stand_ins = {label: found[symbol] for label, symbol in wanted.items() if symbol in found}
    lacking = [one for one in unpriced if one.label not in stand_ins and one.kind != "cash"]
    return book if book.share_of(lacking) > MOST_LACKING else replace(book, stand_ins=stand_ins)


def _stand_in(position: Position) -> str | None:
    asset = next(iter(assets_of(position)), "")
    # One company swings far more than its market, so an index would hide its risk.
    if position.kind == "cash" or (asset == STOCKS and position.kind != "fund"):
        return None
    return _BROAD.get((position.currency, asset))
