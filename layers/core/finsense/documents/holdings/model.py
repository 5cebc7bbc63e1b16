"""What a broker file says that someone owns."""

import datetime
from typing import Literal

from finsense.errors import UserFacingError
from finsense.model import Model

Kind = Literal["stock", "fund", "bond", "option", "crypto", "other"]
TaxType = Literal["taxable", "tax_deferred", "tax_free"]
Source = Literal["positions", "transactions", "typed"]

UNKNOWN_CURRENCY = "XXX"
"""ISO 4217's code for no currency."""


class NotHoldingsError(UserFacingError):
    """The file is readable, but is about something else."""


class UnclearColumnsError(UserFacingError):
    """The file seems to list securities. Read it again with `columns`, as role to header."""

    def __init__(self, message: str, headers: list[str], samples: list[list[str]]) -> None:
        super().__init__(message)
        self.headers = headers
        self.samples = samples
        """A few rows, with account numbers masked."""


class Lot(Model):
    quantity: float
    cost: float | None = None
    acquired: datetime.date | None = None


class Position(Model):
    """One security in one account. Money is in major units: pounds, never pence."""

    symbol: str | None = None
    """As the file writes it."""
    isin: str | None = None
    cusip: str | None = None
    name: str | None = None
    quantity: float | None
    """Negative if short; face value for bonds, contracts for options. None beside a bare value."""
    kind: Kind | None = None
    price: float | None = None
    value: float | None = None
    currency: str | None = None
    """Of the price and the value."""
    cost: float | None = None
    """Of the whole position, and of its lots, in `cost_currency`."""
    cost_currency: str | None = None
    exchange: str | None = None
    """As the file writes it."""
    market: str | None = None
    """The country where it seems to trade, as an ISO code: a hint for choosing the listing."""
    account: str | None = None
    """An account's key."""
    lots: list[Lot] = []

    @property
    def label(self) -> str:
        return self.symbol or self.name or self.isin or self.cusip or ""


class Account(Model):
    key: str
    """The same in a later file for this account. Derived from its number: not for prompts."""
    identified: bool
    """If not, the key stands for the file's layout, which another account may share."""
    number: str | None = None
    """Masked."""
    name: str | None = None
    broker: str | None = None
    tax_type: TaxType | None = None


class Cash(Model):
    account: str
    currency: str
    amount: float


class Total(Model):
    """The file's own total, beside the sum of what was read."""

    stated: float
    read: float
    agrees: bool


class LeftOut(Model):
    where: str
    text: str
    reason: str


class Holdings(Model):
    source: Source
    positions: list[Position]
    accounts: list[Account] = []
    cash: list[Cash] = []
    as_of: datetime.date | None = None
    total: Total | None = None
    left_out: list[LeftOut] = []
    warnings: list[str] = []

    def cash_by_currency(self) -> dict[str, float]:
        amounts: dict[str, float] = {}
        for cash in self.cash:
            amounts[cash.currency] = round(amounts.get(cash.currency, 0) + cash.amount, 8)
        return amounts

    def combined(self) -> list[Position]:
        """Positions summed over accounts."""
        symbols = {p.isin: p.symbol for p in self.positions if p.isin and p.symbol}
        groups: dict[tuple[str, str | None], list[Position]] = {}
        for p in self.positions:
            identity = p.symbol or symbols.get(p.isin or "") or p.isin or p.cusip or p.label
            groups.setdefault((identity.upper(), p.currency), []).append(p)
        return [_summed(group) if group[1:] else group[0] for group in groups.values()]


def _summed(group: list[Position]) -> Position:
    def total(field: str) -> float | None:
        figures = [getattr(position, field) for position in group]
        return None if None in figures else float(f"{sum(figures):.15g}")

    return group[0].model_copy(
        update={
            "quantity": total("quantity"),
            "value": total("value"),
            "cost": total("cost") if len({p.cost_currency for p in group}) == 1 else None,
            "account": None,
            "lots": [lot for position in group for lot in position.lots],
        }
    )
