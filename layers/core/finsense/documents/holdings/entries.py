"""A table's rows as typed entries: the one place where cells become numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import lru_cache
from operator import itemgetter

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel
from finsense.documents.holdings.columns import DATES, FIGURES, IDENTITY, MONEY
from finsense.documents.holdings.identity import Security, identify
from finsense.documents.holdings.locale import Locale, market_of
from finsense.documents.holdings.model import UNKNOWN_CURRENCY
from finsense.documents.holdings.notation import has_decimal_comma, is_day_first
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import TERMS, Phrases

kind_of = lru_cache(maxsize=256)(Phrases(TERMS["kinds"]).find)

type Money = tuple[Decimal | None, str | None]
_NO_MONEY: Money = (None, None)


@dataclass(slots=True)
class Entry:
    """A position, a lot, a cash balance or a trade."""

    table: Table
    row: int
    account: AccountLabel
    security: Security
    quantity: Decimal | None
    kind: str | None = None
    exchange: str = ""
    price: Decimal | None = None
    value: Decimal | None = None
    currency: str | None = None
    cost: Decimal | None = None
    cost_currency: str | None = None
    acquired: date | None = None
    is_lot: bool = False
    """Whether it is a part of its position that is worth showing."""

    @property
    def where(self) -> str:
        return self.table.where(self.row)


class Cells:
    """Reads one table's cells by role, in that table's own spelling of numbers and dates."""

    def __init__(self, table: Table, locale: Locale, report: Report) -> None:
        self._table, self._locale, self._report = table, locale, report
        self._at = at = table.columns.at
        # Each row gets an empty last cell, which stands in for the columns that are absent.
        self._identity = itemgetter(*(at.get(role, -1) for role in IDENTITY))
        self._account = itemgetter(*(at.get(f"account{s}", -1) for s in ("", "_name", "_type")))
        self._commas = {role: has_decimal_comma(table, role) for role in (*FIGURES, *MONEY)}
        self._day_first = {r: is_day_first(table, r, locale, report) for r in DATES if r in at}
        self._units = {r: values.currency_in(table.headers[at[r]]) for r in MONEY if r in at}
        if "value" in at and not table.columns.has("quote", "price", "value_currency"):
            self._units["value"] = self._units["value"] or _account_currency(table.headers)
        if table.headed("pooled"):
            self._units = {
                role: unit or locale.declared or UNKNOWN_CURRENCY
                for role, unit in self._units.items()
            }
        self._scales = {role: values.scale_in(table.headers[index]) for role, index in at.items()}
        self._paired = {role for role in self._units if table.has_currency_after(at[role])}
        # Where only a cell's own sign can give its currency, a plain number needs no search.
        is_silent = not (self._paired or table.columns.has("currency", "value_currency"))
        self._bare = {role for role, unit in self._units.items() if is_silent and not unit}
        self.headings = AccountLabel()
        self.cells: list[str] = []

    def rows(self) -> Iterator[int]:
        """Moves to each row in turn, and gives its number."""
        table = self._table
        width = len(table.headers)
        rare = sum(len(cells) > width for _, cells in table.rows) * 2 <= len(table.rows)
        named = max(index for index, header in enumerate(table.headers) if header) + 1
        for number, cells in table.rows:
            self.cells = cells + [""] * max(1, width + 1 - len(cells))
            if len(cells) > width and rare and any(cells[named:]) and any(cells[:named]):
                reason = "the row has more cells than the header"
                self._report.leave_out(table.where(number), self.label(), reason, doubtful=True)
            else:
                yield number

    def text(self, role: str) -> str:
        return self.cells[self._at.get(role, -1)]

    def label(self) -> str:
        return self.security().label or next(filter(None, self.cells), "")

    def security(self) -> Security:
        security = identify(*self._identity(self.cells))
        if "strike" in self._at and not security.is_option and values.number(self.text("strike")):
            # The row names the stock, and columns of their own make it an option on that stock.
            right = self.text("right") or self.text("kind")
            parts = (security.label, self.text("expiry"), self.text("strike"), right)
            return Security(name=" ".join(filter(None, parts)), is_option=True)
        return security

    def account(self) -> AccountLabel:
        own = self._account(self.cells)
        # A row that names none is in the account of the row or heading above.
        if any(own) and sum(map(bool, self.cells)) > 1:
            self.headings = AccountLabel(*("" if values.is_blank(part) else part for part in own))
        return self.headings

    def number(self, role: str) -> Decimal | None:
        if (index := self._at.get(role)) is None:
            return None
        figure, scale = values.number(self.cells[index], self._commas[role]), self._scales[role]
        return figure * scale if figure and scale > 1 else figure

    def units_in(self, columns: list[int]) -> Decimal:
        comma = self._commas["quantity"]
        return sum((values.number(self.cells[i], comma) or Decimal(0) for i in columns), Decimal(0))

    def day(self, *roles: str) -> date | None:
        for role in roles:
            if role in self._at:
                text = self.text(role)
                # Without the time, the same few dates recur, and are parsed once.
                text = text[:10] if text[10:11] in (" ", "T") and text[:10].count(" ") < 1 else text
                if found := values.day(text, self._day_first[role]):
                    return found
        return None

    def currency(self) -> str | None:
        """The major unit of the row's currency column."""
        quoted = self._resolve(_named_currency(self.text("currency")))
        return "GBP" if quoted == "GBX" else quoted

    def _resolve(self, written: str | None) -> str | None:
        """A "$" beside an ASX listing is the Australian dollar, whatever the rest of the file."""
        if written is None or written in values.CURRENCIES:
            return written
        return self._locale.resolve(written, market_of(self.text("symbol"), self.text("exchange")))

    def money(self, *roles: str) -> Money:
        """The first of these that has a figure, in major units, with its currency if stated."""
        for role in roles:
            if role in self._at and (figure := self.number(role)) is not None:
                text = self.cells[self._at[role]]
                is_bare = role in self._bare and text[0].isdigit() and text[-1].isdigit()
                currency = None if is_bare else self._currency_of(role)
                return (figure / 100, "GBP") if currency == "GBX" else (figure, currency)
        return _NO_MONEY

    def _currency_of(self, role: str) -> str | None:
        index, is_total = self._at[role], role not in ("quote", "unit_cost", "price")
        written = values.currency_in(self.cells[index]) or self._units[role]
        if written in values.CURRENCIES:
            return written
        if role in self._paired and self.cells[index + 1] in values.CURRENCIES:
            return self.cells[index + 1]
        own = _named_currency(self.text("value_currency")) if is_total else None
        column = own or _named_currency(self.text("currency"))
        if column == "GBX" and is_total:
            return "GBP"  # Prices are quoted in pence, but values in pounds.
        return self._resolve(column) or self._resolve(written)


def _account_currency(headers: list[str]) -> str | None:
    """ "Cost (SEK)" beside "Cost" shows that the account, and so a bare value, is in kronor."""
    named = set(headers) - {""}
    twins = (header for header in headers if values.CURRENCY.sub("", header).strip(" ()") in named)
    return next(filter(values.CURRENCIES.__contains__, map(values.currency_in, twins)), None)


@lru_cache(maxsize=256)
def _named_currency(text: str) -> str | None:
    return values.currency_in(text) or values.currency_in(text.upper())
