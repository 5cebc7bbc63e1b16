"""What a user owns and watches: one row, changed only by `update`."""

import random
import time
from collections.abc import Callable, Iterable
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import Field, StringConstraints
from pydantic.json_schema import SkipJsonSchema

from finsense.clock import now
from finsense.errors import NotFoundError, UserFacingError
from finsense.model import Model
from finsense.store.table import ABSENT, FILES, ConflictError, Key

MOST_HOLDINGS = 5_000
MOST_ACCOUNTS = 100
MOST_WATCHED = 100
ATTEMPTS = 12

Kind = Literal["stock", "fund", "bond", "option", "crypto", "other"]
TaxType = Literal["taxable", "tax_deferred", "tax_free"]
AccountKey = Annotated[str, Field(pattern=r"^[\w-]{1,64}$")]
Currency = Annotated[str, Field(pattern="^[A-Z]{3}$")]
Symbol = Annotated[
    str, StringConstraints(strip_whitespace=True, to_upper=True, pattern=r"^\s*[\w^.=&-]{1,24}\s*$")
]
Amount = Annotated[float, Field(gt=-1e18, lt=1e18)]


class Lot(Model):
    quantity: Amount
    cost: Amount | None = None
    """Of the whole lot."""
    acquired: date | None = None


class Holding(Model):
    """One security in one account. Money is in major units: pounds, never pence."""

    symbol: Symbol | None = None
    """The listing, in Yahoo's spelling. None if it could not be identified."""
    file_symbol: str | None = None
    name: str | None = None
    isin: str | None = None
    quantity: Amount | None = None
    """Negative if short; face value for bonds, contracts for options."""
    counted: date | None = None
    """When the quantity was right, so that later splits can be applied. Set by `Portfolio.put`."""
    kind: Kind | None = None
    currency: Currency | None = None
    """Of the value. None means the listing's own."""
    value: Amount | None = None
    """As the file gave it. It stands in when there is no price."""
    cost: Amount | None = None
    """Of the whole holding."""
    cost_currency: Currency | None = None
    """Of the cost and the lots, where it is not `currency`."""
    lots: list[Lot] = []
    last_sold: SkipJsonSchema[Amount | None] = None
    """The quantity that a chat took off on the day `counted`, so that a repeat is noticed."""

    @property
    def label(self) -> str:
        return self.listing or self.file_symbol or self.name or self.isin or self.symbol or "?"

    @property
    def listing(self) -> str | None:
        """What to price it by. A bond or an option is never priced as its issuer's shares."""
        return None if self.kind in ("bond", "option") else self.symbol


class Account(Model):
    key: AccountKey
    """The same in a later file for this account. Derived from its number: not for prompts."""
    name: Annotated[str, Field(min_length=1, max_length=200)]
    """For display and prompts, so any number in it is masked."""
    tax_type: TaxType | None = None
    file: str | None = None
    """The name of the file that it was read from."""
    file_id: str | None = None
    as_of: date | None = None
    """The statement's date."""
    holdings: list[Holding] = []
    cash: dict[Currency, Amount] = {}
    saved: datetime | None = None
    """Set by `Portfolio.put`. An editor sends it back, to show which version it changed."""


class Portfolio(Model):
    accounts: list[Account] = []
    watchlist: list[Symbol] = []

    @property
    def holdings(self) -> list[Holding]:
        return [holding for account in self.accounts for holding in account.holdings]

    @property
    def symbols(self) -> list[str]:
        """Every listing held, once."""
        return list(dict.fromkeys(held.listing for held in self.holdings if held.listing))

    @property
    def is_empty(self) -> bool:
        return not any(account.holdings or any(account.cash.values()) for account in self.accounts)

    def account(self, key: str) -> Account | None:
        return next((account for account in self.accounts if account.key == key), None)

    def put(self, account: Account) -> None:
        """Add it, or replace the account that has its key."""
        by_key, saved = {one.key: one for one in self.accounts}, now()
        # What is new to an account that was saved before is an edit, and so is as of today.
        day = saved.date() if account.saved or not account.as_of else account.as_of
        holdings = [
            one.model_copy(update={"counted": one.counted or day}) for one in account.holdings
        ]
        by_key[account.key] = account.model_copy(update={"saved": saved, "holdings": holdings})
        self.accounts = list(by_key.values())

    def remove(self, key: str) -> None:
        if not self.account(key):
            raise NotFoundError("There is no such account. It may have been removed.")
        self.accounts = [account for account in self.accounts if account.key != key]

    def watch(self, add: Iterable[str] = (), remove: Iterable[str] = ()) -> None:
        unwanted = set(remove)
        self.watchlist = [s for s in dict.fromkeys([*self.watchlist, *add]) if s not in unwanted]


def load(user: str) -> Portfolio:
    return _read(user)[0]


def update(user: str, change: Callable[[Portfolio], object]) -> Portfolio:
    """Change it in place and save it. If another writer got in first, `change` runs again."""
    for attempt in range(ATTEMPTS):
        portfolio, revision = _read(user)
        change(portfolio)
        _check_size(portfolio)
        try:
            FILES.put(_key(user), portfolio, expect=revision)
        except ConflictError:
            time.sleep(random.uniform(0, 0.02 * (attempt + 1)))
        else:
            return portfolio
    raise UserFacingError("The portfolio is being changed elsewhere. Try again.")


def _check_size(portfolio: Portfolio) -> None:
    for count, most, what in (
        (len(portfolio.holdings), MOST_HOLDINGS, "holdings"),
        (len(portfolio.accounts), MOST_ACCOUNTS, "accounts"),
        (len(portfolio.watchlist), MOST_WATCHED, "watched symbols"),
    ):
        if count > most:
            raise UserFacingError(f"That makes {count:,} {what}; the limit is {most:,}.")


def _read(user: str) -> tuple[Portfolio, int]:
    row = FILES.get(_key(user))
    return (row.read(Portfolio), row.revision) if row else (Portfolio(), ABSENT)


def _key(user: str) -> Key:
    return Key(f"{user}#portfolio", "portfolio")
