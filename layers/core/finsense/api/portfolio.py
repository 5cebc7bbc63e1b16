"""Reading and editing the portfolio and the watchlist."""

from fastapi import APIRouter

from finsense.api.caller import User
from finsense.documents.holdings.accounts import mask_account_numbers
from finsense.errors import UserFacingError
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

    def save(portfolio: Portfolio) -> None:
        stored = portfolio.account(account.key)
        if (stored and stored.saved) != account.saved:
            raise UserFacingError("This account changed after you opened it. Open it again.")
        portfolio.put(account)

    return portfolios.update(user, save)


@router.delete("/accounts/{key}")
def remove_account(user: User, key: AccountKey) -> Portfolio:
    return portfolios.update(user, lambda portfolio: portfolio.remove(key))


@router.put("/watchlist/{symbol}")
def watch_symbol(user: User, symbol: Symbol) -> Portfolio:
    return portfolios.update(user, lambda portfolio: portfolio.watch(add=[symbol]))


@router.delete("/watchlist/{symbol}")
def unwatch_symbol(user: User, symbol: Symbol) -> Portfolio:
    return portfolios.update(user, lambda portfolio: portfolio.watch(remove=[symbol]))
