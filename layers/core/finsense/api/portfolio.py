"""Reading and editing the portfolio and the watchlist."""

from fastapi import APIRouter

from finsense.agent.context import user_context
from finsense.api.caller import User
from finsense.documents.holdings.accounts import mask_account_numbers
from finsense.errors import UserFacingError
from finsense.mentions.securities import US_SUFFIX, listings_with_ticker, unmistakable
from finsense.store import portfolios
from finsense.store.portfolios import Account, AccountKey, Portfolio, Symbol

router = APIRouter(prefix="/portfolio")


@router.get("")
def read_portfolio(user: User) -> Portfolio:
    return portfolios.load(user)


@router.put("/accounts")
def save_account(user: User, account: Account) -> Portfolio:
    """Add an account, or replace the version of it that `saved` names."""
    account.name = mask_account_numbers(account.name)
    for row, holding in enumerate(account.holdings, 1):
        if holding.quantity is None and holding.value is None:
            raise UserFacingError(f"Row {row} ({holding.label}) needs a quantity or a value.")

    market = user_context(user).market

    def save(portfolio: Portfolio) -> None:
        stored = portfolio.account(account.key)
        if (stored and stored.saved) != account.saved:
            raise UserFacingError("This account changed after you opened it. Open it again.")
        known = {holding.symbol for holding in stored.holdings} if stored else set()
        for holding in account.holdings:
            if holding.symbol and holding.symbol not in known:
                holding.symbol = _listing(holding.symbol, holding.currency, market)
        portfolio.put(account)

    return portfolios.update(user, save)


@router.delete("/accounts/{key}")
def remove_account(user: User, key: AccountKey) -> Portfolio:
    return portfolios.update(user, lambda portfolio: portfolio.remove(key))


@router.delete("/watchlist/{symbol}")
def unwatch_symbol(user: User, symbol: Symbol) -> Portfolio:
    return portfolios.update(user, lambda portfolio: portfolio.watch(remove=[symbol]))


def _listing(typed: str, currency: str | None, market: str | None) -> str:
    """MEBL is MEBL.KA. Which PPL is meant follows the row's currency, or else the home market."""
    named = listings_with_ticker(typed)
    fitting = [one for one in named if currency in (None, one.currency)]
    meant = [one for one in fitting if one.country == market] or fitting
    if len(meant) > 1:
        choices = " or ".join(unmistakable(one.symbol) for one in meant)
        raise UserFacingError(f"Which {typed} do you mean? Write {choices}.")
    return meant[0].symbol if meant else typed.removesuffix(US_SUFFIX)
