"""Takes what the user says that they sold off the holdings that they typed."""

import math
from contextlib import suppress
from datetime import date

from finsense.documents.holdings.model import Position
from finsense.errors import UserFacingError
from finsense.mentions.securities import listings_named
from finsense.providers.prices import daily_history
from finsense.store import portfolios
from finsense.store.portfolios import Account, Holding, Portfolio
from finsense.tools.files.merging import TYPED
from finsense.tools.result import Result, plain
from finsense.tools.tool import Context


def record_sales(sales: list[Position], context: Context, result: Result) -> None:
    """All of them or, if one is in doubt, none."""
    left: dict[str, float] = {}

    def sell(portfolio: Portfolio) -> None:
        for sale in sales:
            account, held = _typed_holding(portfolio, sale.label)
            left[held.label] = _reduce(held, sale.quantity, context.today)
            account.holdings = [one for one in account.holdings if one is not held or one.quantity]
            if account.holdings or account.cash:
                portfolio.put(account)
            else:
                portfolio.remove(TYPED)

    try:
        portfolios.update(context.user, sell)
    except UserFacingError as doubt:
        result.warnings.append(f"Nothing was removed from your portfolio. {plain(str(doubt))}")
        return
    for symbol, quantity in left.items():
        if quantity:
            about = result.about(symbol, source="Your messages", as_of=context.today)
            count = about.fact("quantity", quantity, "")
            result.say(f"The sale is recorded, which leaves {count} of {plain(symbol)}.")
        else:
            result.say(f"{plain(symbol)} was removed from your portfolio.")


def _typed_holding(portfolio: Portfolio, name: str) -> tuple[Account, Holding]:
    """Their PPL, wherever it is listed. A file's figures are the broker's, and stay."""
    symbols = {name, *(one.symbol for one in listings_named(name))}
    found = [
        (account, held)
        for account in portfolio.accounts
        for held in account.holdings
        if symbols & {held.listing, held.listing and held.file_symbol}
    ]
    if not found:
        raise UserFacingError(f"No holding of {name} is saved.")
    if len(found) > 1 or found[0][0].key != TYPED:
        accounts = ", ".join(dict.fromkeys(account.name for account, _ in found))
        raise UserFacingError(f"{name} is in {accounts}, so change it on the Portfolio page.")
    return found[0]


def _reduce(held: Holding, sold: float | None, today: date) -> float:
    """What is left, at the same average cost. None is all of it."""
    if sold is None:
        held.quantity = 0
        return 0
    if (held.last_sold, held.counted) == (sold, today):
        raise UserFacingError(
            f"That sale of {held.label} was recorded today already. "
            "If this is another, say how many you own now."
        )
    before = (held.quantity or 0) * _split_since_counted(held, today)
    if (after := round(before - sold, 8)) < 0:
        raise UserFacingError(
            f"That is more of {held.label} than is saved. Say how many you own now."
        )
    held.quantity, held.counted, held.last_sold = after, today, sold
    held.cost = held.cost and held.cost * after / before
    return after


def _split_since_counted(held: Holding, today: date) -> float:
    """A sale is of today's shares."""
    if held.counted and held.counted < today:
        with suppress(UserFacingError):
            splits = daily_history(held.label, held.counted).value.splits
            return math.prod(ratio for day, ratio in splits.items() if day > held.counted)
    return 1
