"""Saves the holdings, the cash and the sales that the user states in a message.

The model cannot call it and it takes no arguments, so only the user's own words are ever saved.
"""

from finsense.cards.holdings import HoldingsCard
from finsense.deadline import in_parallel
from finsense.documents.holdings.model import Holdings, Position
from finsense.documents.holdings.typed import (
    read_typed,
    speaks_of_a_purchase,
    speaks_of_more,
    states_an_amount,
)
from finsense.documents.holdings.typed_cash import read_cash
from finsense.documents.holdings.typed_sales import read_sales, speaks_of_a_sale
from finsense.errors import UserFacingError
from finsense.mentions.securities import listing_of
from finsense.providers.prices import latest_quote
from finsense.providers.resolution import resolve
from finsense.store import portfolios
from finsense.store.portfolios import Account, Holding, Portfolio
from finsense.tools.files.importing import holding_of, storable
from finsense.tools.files.merging import TYPED
from finsense.tools.files.preview import present, preview_of
from finsense.tools.portfolio.home import home_of
from finsense.tools.portfolio.sales import record_sales
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Context, tool
from finsense.wording.text import worded

_AMOUNT_NOT_SAVED = (
    "An amount of money does not say how many shares are held, so it was not saved. "
    "Give the number of shares instead."
)
_CASH_NOT_SAVED = (
    "An amount was not saved as cash, because its currency or meaning is not clear. "
    'To save it, give all your cash with its currency, as in "I have USD 5,000 in cash".'
)
_SALE_NOT_SAVED = (
    "Nothing was removed from your portfolio. Change it on the Portfolio page or, for a holding "
    'that you typed, say just "I sold 5 AAPL" or "I sold all my AAPL".'
)


def _first_look(text: str, context: Context) -> Args | None:
    if text.startswith("/"):
        return None
    sells = speaks_of_a_sale(text) and not portfolios.load(context.user).is_empty
    return {} if sells or read_typed(text) or states_an_amount(text) or read_cash(text) else None


@tool(executor="market", doing="Reading your holdings", at_first_look=_first_look, offered=False)
def save_typed_holdings(context: Context) -> Result:
    """Save what the user's latest message says that they own, or have sold."""
    text = "".join(context.gathered().questions[-1:])
    read, sales = read_typed(text), read_sales(text)
    result = Result(warnings=[_AMOUNT_NOT_SAVED] if states_an_amount(text) else [])
    cash = read_cash(text, home_of(context.market).currency)
    if cash.in_doubt:
        result.warnings.append(_CASH_NOT_SAVED)
    if sales:
        restated = {one.label for one in read.positions} if read else set()
        record_sales([sale for sale in sales if sale.label not in restated], context, result)
    elif speaks_of_a_sale(text):
        result.warnings.append(_SALE_NOT_SAVED)
    if read or cash.amounts:
        _save(read or Holdings(source="typed", positions=[]), cash.amounts, text, context, result)
    elif not (sales or result.warnings):
        raise UserFacingError('Say what you own in a chat, as in "I own 20 AAPL and 500 MEBL".')
    result.warnings = [worded(line, context.language) for line in result.warnings]
    return result


def _save(
    read: Holdings, cash: dict[str, float], text: str, context: Context, result: Result
) -> None:
    market = _market(read, context)
    outcomes = in_parallel(lambda position: _identified(position, market), read.positions)
    stated = _summed([one for one in outcomes if isinstance(one, Holding)])
    for symbol in _added_to(context, stated, text):
        del stated[symbol]
        result.warnings.append(
            f"Another quantity of {plain(symbol)} is saved, and it was not changed. "
            "Say how many you own now."
        )
    warnings = [f"Not saved. {one}" for one in outcomes if not isinstance(one, Holding)]
    try:
        saved = portfolios.update(context.user, lambda portfolio: _put(portfolio, stated, cash))
    except UserFacingError as refusal:  # A sale in the same message may be recorded already.
        warnings.append(f"Not saved. {refusal}")
        saved, stated, cash = Portfolio(), {}, {}

    warnings += [
        f"{symbol} is already in {account.name}, so it was not added again. "
        "If this is a separate holding, or a change, enter it on the Portfolio page."
        for symbol, account in _held_elsewhere(saved).items()
        if symbol in stated
    ]
    warnings += [
        f"Cash in {code} is already in {account.name}, so it was not added again. "
        "If this is a separate holding, or a change, enter it on the Portfolio page."
        for code, account in _cash_elsewhere(saved).items()
        if code in cash
    ]
    card = HoldingsCard(title="Holdings", source="Your messages", warnings=warnings + read.warnings)
    typed = saved.account(TYPED)
    if typed and (taken := _part_stated(typed, stated, cash)):
        card.accounts = [preview_of(taken)]
    else:
        result.say("Nothing was added to your portfolio.")
    present(result, card, context.today)


def _part_stated(
    typed: Account, stated: dict[str, Holding], cash: dict[str, float]
) -> Account | None:
    """Beside a refusal, what was typed earlier must not be listed as just saved."""
    holdings = [held for held in typed.holdings if held.label in stated]
    cash = {code: amount for code, amount in typed.cash.items() if code in cash}
    part = typed.model_copy(update={"holdings": holdings, "cash": cash})
    return part if holdings or cash else None


def _added_to(context: Context, stated: dict[str, Holding], text: str) -> list[str]:
    """Of someone who owns 20, "I bought 5" may mean 5 more, or 5 of those 20."""
    typed = portfolios.load(context.user).account(TYPED)
    earlier = [held for held in typed.holdings if held.label in stated] if typed else []
    if speaks_of_more(text):
        return [held.label for held in earlier]
    differing = [held.label for held in earlier if held.quantity != stated[held.label].quantity]
    return differing if speaks_of_a_purchase(text) else []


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


def _put(portfolio: Portfolio, stated: dict[str, Holding], cash: dict[str, float]) -> None:
    """A stated quantity replaces the earlier one, so a message sent twice doubles nothing."""
    account = portfolio.account(TYPED) or Account(key=TYPED, name="Typed in chat")
    holdings, elsewhere = {one.label: one for one in account.holdings}, _held_elsewhere(portfolio)
    for symbol, held in stated.items():
        earlier = holdings.get(symbol)
        is_repeat = earlier and earlier.quantity == held.quantity and held.cost is None
        if not is_repeat and (earlier or symbol not in elsewhere):
            holdings[symbol] = held
    in_files = _cash_elsewhere(portfolio)
    cash = account.cash | {code: amount for code, amount in cash.items() if code not in in_files}
    changed = account.model_copy(update={"holdings": list(holdings.values()), "cash": cash})
    if changed != account:
        portfolio.put(storable(changed))


def _cash_elsewhere(portfolio: Portfolio) -> dict[str, Account]:
    """It may be the very cash that is meant, unless some in that currency was typed before."""
    typed = portfolio.account(TYPED)
    held = {code: one for one in portfolio.accounts for code, amount in one.cash.items() if amount}
    return {code: one for code, one in held.items() if not (typed and code in typed.cash)}


def _held_elsewhere(portfolio: Portfolio) -> dict[str, Account]:
    others = [account for account in portfolio.accounts if account.key != TYPED]
    return {held.listing: one for one in others for held in one.holdings if held.listing}
