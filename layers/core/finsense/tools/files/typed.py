"""Saves the holdings and the sales that the user states in a message.

The model cannot call it and it takes no arguments, so only the user's own words are ever saved.
"""

from finsense.cards.holdings import HoldingsCard
from finsense.deadline import in_parallel
from finsense.documents.holdings.model import Holdings, Position
from finsense.documents.holdings.typed import (
    read_sales,
    read_typed,
    speaks_of_a_purchase,
    speaks_of_a_sale,
    states_an_amount,
)
from finsense.errors import UserFacingError
from finsense.mentions.securities import listing_of
from finsense.providers.prices import latest_quote
from finsense.providers.resolution import resolve
from finsense.store import portfolios
from finsense.store.portfolios import Account, Holding, Portfolio
from finsense.tools.files.importing import holding_of
from finsense.tools.files.merging import TYPED
from finsense.tools.files.preview import present, preview_of
from finsense.tools.portfolio.sales import record_sales
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Context, tool
from finsense.wording.text import worded

_AMOUNT_NOT_SAVED = (
    "An amount of money does not say how many shares are held, so it was not saved. "
    "Give the number of shares instead."
)
_SALE_NOT_SAVED = (
    "Nothing was removed from your portfolio. Change it on the Portfolio page or, for a holding "
    'that you typed, say just "I sold 5 AAPL" or "I sold all my AAPL".'
)


def _first_look(text: str, context: Context) -> Args | None:
    if text.startswith("/"):
        return None
    sells = speaks_of_a_sale(text) and not portfolios.load(context.user).is_empty
    return {} if sells or read_typed(text) or states_an_amount(text) else None


@tool(executor="market", doing="Saving your holdings", at_first_look=_first_look, offered=False)
def save_typed_holdings(context: Context) -> Result:
    """Save what the user's latest message says that they own, or have sold."""
    text = "".join(context.gathered().questions[-1:])
    read, sales = read_typed(text), read_sales(text)
    result = Result(warnings=[_AMOUNT_NOT_SAVED] if states_an_amount(text) else [])
    if sales:
        restated = {one.label for one in read.positions} if read else set()
        record_sales([sale for sale in sales if sale.label not in restated], context, result)
    elif speaks_of_a_sale(text):
        result.warnings.append(_SALE_NOT_SAVED)
    if read:
        _save(read, context, result, is_purchase=speaks_of_a_purchase(text))
    elif not (sales or result.warnings):
        raise UserFacingError('Say what you own in a chat, as in "I own 20 AAPL and 500 MEBL".')
    result.warnings = [worded(line, context.language) for line in result.warnings]
    return result


def _save(read: Holdings, context: Context, result: Result, *, is_purchase: bool) -> None:
    market = _market(read, context)
    outcomes = in_parallel(lambda position: _identified(position, market), read.positions)
    stated = _summed([one for one in outcomes if isinstance(one, Holding)])
    for symbol in _typed_otherwise(context, stated) if is_purchase else []:
        del stated[symbol]
        result.warnings.append(
            f"Another quantity of {plain(symbol)} is saved, and it was not changed. "
            "Say how many you own now."
        )
    saved = portfolios.update(context.user, lambda portfolio: _put(portfolio, stated))

    warnings = [f"Not saved. {one}" for one in outcomes if not isinstance(one, Holding)]
    warnings += [
        f"{symbol} is already in {account.name}, so it was not added again. "
        "If this is a separate holding, or a change, enter it on the Portfolio page."
        for symbol, account in _held_elsewhere(saved).items()
        if symbol in stated
    ]
    card = HoldingsCard(title="Holdings", source="Your messages", warnings=warnings + read.warnings)
    if typed := saved.account(TYPED):
        card.accounts = [preview_of(typed)]
    else:
        result.say("Nothing was added to your portfolio.")
    present(result, card, context.today)


def _typed_otherwise(context: Context, stated: dict[str, Holding]) -> list[str]:
    """Of someone who owns 20, "I bought 5" may mean 5 more, or 5 of those 20."""
    typed = portfolios.load(context.user).account(TYPED)
    earlier = [held for held in typed.holdings if held.label in stated] if typed else []
    return [held.label for held in earlier if held.quantity != stated[held.label].quantity]


def _market(read: Holdings, context: Context) -> str | None:
    """PPL beside MEBL is the Pakistani one. People everywhere own US stocks, so those say less."""
    beside = {position.market for position in read.positions} - {None, "US"}
    return beside.pop() if len(beside) == 1 else context.market


def _identified(position: Position, market: str | None) -> Holding:
    symbol = resolve(position.label, position.market or market)
    if not listing_of(symbol):
        latest_quote(symbol)  # Any word in capitals looks like a ticker. This raises if it is none.
    return holding_of(position, symbol)


def _summed(holdings: list[Holding]) -> dict[str, Holding]:
    """By listing. "10 AAPL at $100 and 5 AAPL at $120" is one holding."""
    summed: dict[str, Holding] = {}
    for held in holdings:
        if earlier := summed.get(held.label):
            held.quantity = (held.quantity or 0) + (earlier.quantity or 0)
            held.cost = held.cost + earlier.cost if held.cost and earlier.cost else None
        summed[held.label] = held
    return summed


def _put(portfolio: Portfolio, stated: dict[str, Holding]) -> None:
    """A stated quantity replaces the earlier one, so a message sent twice doubles nothing."""
    account = portfolio.account(TYPED) or Account(key=TYPED, name="Typed in chat")
    holdings, elsewhere = {one.label: one for one in account.holdings}, _held_elsewhere(portfolio)
    for symbol, held in stated.items():
        earlier = holdings.get(symbol)
        is_repeat = earlier and earlier.quantity == held.quantity and held.cost is None
        if not is_repeat and (earlier or symbol not in elsewhere):
            holdings[symbol] = held
    if list(holdings.values()) != account.holdings:
        portfolio.put(account.model_copy(update={"holdings": list(holdings.values())}))


def _held_elsewhere(portfolio: Portfolio) -> dict[str, Account]:
    others = [account for account in portfolio.accounts if account.key != TYPED]
    return {held.listing: one for one in others for held in one.holdings if held.listing}
