"""The preview of what was read from a broker's file, or from a message."""

from datetime import date
from typing import Literal

from finsense.cards.basic import Amount, BaseCard
from finsense.model import Model


class HoldingRow(Model):
    label: str
    """As the file writes it."""
    name: str | None
    listing: str | None
    """What it is priced by. With none, it is kept at the file's value."""
    quantity: float | None
    value: Amount | None


class AccountPreview(Model):
    key: str
    name: str
    as_of: date | None
    is_saved: bool
    rows: list[HoldingRow]
    """The largest of its `holdings`."""
    holdings: int
    cash: list[Amount]


class LeftOutRow(Model):
    where: str
    text: str
    reason: str


class UnclearColumns(Model):
    problem: str
    headers: list[str]
    samples: list[list[str]]


class HoldingsCard(BaseCard):
    kind: Literal["holdings"] = "holdings"
    file_id: str | None = None
    accounts: list[AccountPreview] = []
    left_out: list[LeftOutRow] = []
    """The first of `rows_left_out`."""
    rows_left_out: int = 0
    agrees_with_total: bool | None = None
    """None if the file states no total."""
    warnings: list[str] = []
    unclear: UnclearColumns | None = None
    """In place of all the rest: the user is to say which column is which."""
