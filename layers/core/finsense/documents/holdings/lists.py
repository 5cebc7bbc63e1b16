"""Reads a table of positions, telling holdings from lots, cash, headings and totals."""

from collections import defaultdict
from datetime import date
from decimal import Decimal

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel, account_named
from finsense.documents.holdings.balances import (
    SUBTOTAL,
    TOTAL_WORD,
    Balance,
    Balances,
    is_cash,
    names_loan,
    total_rank,
)
from finsense.documents.holdings.entries import Cells, Entry, kind_of
from finsense.documents.holdings.locale import Locale
from finsense.documents.holdings.lots import is_lot, position_or_lots
from finsense.documents.holdings.pricing import price_entry
from finsense.documents.holdings.quantities import held_quantity
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.snapshots import latest_snapshot
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.tally import Tally
from finsense.documents.holdings.vocabulary import ROW_WORDS, TERMS, Phrases

_SIDES = Phrases(TERMS["sides"])


def _is_section(filled: list[str]) -> bool:
    names_part = kind_of(filled[0]) or _SIDES.find(filled[0])
    return bool((len(filled) == 1 and names_part) or ROW_WORDS["core_sections"].find(filled[0]))


class PositionList:
    def __init__(self, table: Table, locale: Locale, report: Report, balances: Balances) -> None:
        self._table, self._report, self._balances = table, report, balances
        self._cells = Cells(table, locale, report)
        self._enter(table.title)
        self._lots: defaultdict[int, list[Entry]] = defaultdict(list)
        self._entries: list[Entry] = []
        self._seen: set[tuple[object, ...]] = set()
        self._tally = Tally(self._cells)
        # Beside a local value, "Value in CHF" is what the file's total adds up.
        amount = table.columns.at.get("amount")
        self._sums_amount = amount is not None and values.currency_in(table.headers[amount])
        self.as_of: date | None = None

    def read(self, account: AccountLabel) -> tuple[list[Entry], AccountLabel]:
        """Also gives the account that the last heading named, for the table that follows."""
        cells = self._cells
        cells.headings = account
        self.as_of, stale = latest_snapshot(self._table, cells, self._report)
        for row in cells.rows():
            entry = Entry(self._table, row, cells.account(), cells.security(), None)
            if row in stale:
                self._leave_out(entry, "a later date in the file replaces it")
            else:
                self._read_row(entry)
        entries = []
        for entry in self._entries:
            parts = position_or_lots(entry, self._lots.get(entry.row, []), self._report)
            if entry.quantity is None and entry.value is None:
                self._balances.securities_value += sum(lot.value or 0 for lot in parts)
            entries += parts
        return entries, cells.headings

    def _read_row(self, entry: Entry) -> None:
        cells = self._cells
        entry.quantity = held_quantity(entry, cells, self._report, in_shorts=self._in_shorts)
        entry.kind = kind_of(cells.text("kind")) or kind_of(self._section)
        if entry.kind == "bond" and entry.security.symbol.isalpha():
            entry.kind = "fund"  # "Fixed income" with a ticker is priced by the share.
        worth = cells.money("value", "amount")
        stated, currency = cells.money("amount", "value") if self._sums_amount else worth
        entry.is_lot = bool(ROW_WORDS["lots"].find(cells.text("level")))
        is_consistent = price_entry(entry, cells, worth)
        if entry.quantity is None and stated is None:
            self._read_words(entry)
        elif entry.quantity is None and names_loan(cells.label()):
            self._balances.read_line([cell for cell in cells.cells if cell], entry.account)
        elif self._tally.is_total(entry, stated, len(self._entries)):
            self._read_total(entry, stated)
        elif self._entries and is_lot(entry, self._entries[-1]):
            self._lots[self._entries[-1].row].append(entry)
        elif self._is_cash(entry):
            self._read_cash(entry, stated)
        elif self._keep(entry, is_consistent):
            counted = stated if stated is not None else entry.value or Decimal(0)
            self._balances.securities_value += counted
            self._balances.currencies.add(currency or entry.currency)
            self._tally.count(entry.quantity, counted)

    def _enter(self, section: str) -> None:
        self._section = section
        self._in_shorts = _SIDES.find(section) == "short"

    def _is_cash(self, entry: Entry) -> bool:
        if entry.price == 1 and ROW_WORDS["core_sections"].find(self._section):
            return True
        is_shifted = values.is_number(entry.security.name)
        return is_cash(entry.security, entry.kind, None if is_shifted else entry.price)

    def _read_words(self, entry: Entry) -> None:
        """A row with neither a quantity nor a value."""
        cells = self._cells
        filled = [cell for cell in cells.cells if cell]
        if is_cash(entry.security, None, None) and any(map(values.is_number, filled)):
            self._read_cash(entry, None)
        elif len(filled) == 1 and (account := account_named(filled, cells.headings)):
            cells.headings = account
        elif total_rank(label := filled[0].partition(":")[0]) is not None or names_loan(label):
            self._balances.read_line(filled, cells.headings)
        elif _is_section(filled):
            self._enter(filled[0] if len(filled[0]) < 50 else self._section)
        elif entry.security.is_coded and len(filled[0]) < 40 and not TOTAL_WORD.find(cells.label()):
            self._entries.append(entry)  # Its lots may follow.
        elif len(filled) > 1 and (cells.text("quantity") or entry.price or entry.cost):
            doubtful = any(character.isdigit() for character in "".join(filled))
            self._leave_out(entry, "it has no readable quantity", doubtful=doubtful)
        else:
            self._balances.read_line(filled, cells.headings)
            if entry.security.label and len(cells.label()) < 60:
                doubtful = bool(ROW_WORDS["company"].find(entry.security.name))
                self._leave_out(entry, "it has no readable quantity", doubtful=doubtful)

    def _read_total(self, entry: Entry, stated: Decimal | None) -> None:
        rank = total_rank(self._cells.label())
        if stated is not None:
            rank = SUBTOTAL if rank is None else rank
            self._balances.totals.append(Balance(entry.account, stated, rank=rank, in_table=True))
        may_be_fund = ROW_WORDS["company"].find(entry.security.name)
        doubtful = bool(may_be_fund) and not self._tally.adds_up(entry, stated)
        self._leave_out(entry, "it is a total", doubtful=doubtful)
        self._tally.begin_section()

    def _read_cash(self, entry: Entry, stated: Decimal | None) -> None:
        cells = self._cells
        own, currency = cells.money("value", "amount")
        comma = self._balances.decimal_comma
        if values.is_number(cells.text("name")):
            own = stated = values.number(cells.text("name"), comma)  # The row lacks its name cell.
        # Under no header that is known, the balance is larger than its weight or its price of 1.
        figures = filter(None, (values.number(cell, comma) for cell in cells.cells))
        largest = max(figures, key=abs, default=None)
        amount = next((n for n in (own, entry.quantity, largest) if n is not None), None)
        named = values.currency_in(f"{entry.security.symbol} {entry.security.name}".lstrip("$"))
        currency = (
            currency or cells.currency() or named or values.currency_in(cells.text("quantity"))
        )
        if amount:
            self._balances.cash.append(Balance(entry.account, amount, currency))
            self._balances.cash_value += amount if stated is None else stated
            self._tally.count(entry.quantity, amount if stated is None else stated)

    def _keep(self, entry: Entry, is_consistent: bool) -> bool:
        security = entry.security
        amount = entry.value if entry.quantity is None else entry.quantity
        if ROW_WORDS["closed"].find(self._cells.text("status")):
            self._leave_out(entry, "nothing is held")
        elif not amount:
            self._leave_out(entry, "nothing is held", doubtful=bool(entry.value))
        elif ROW_WORDS["pending"].find(security.label):
            self._balances.cash_value += entry.value or 0
            self._leave_out(entry, "it has not settled", doubtful=True)
        elif not security.label:
            self._leave_out(entry, "it names no security", doubtful=True)
        elif entry.quantity is None and not (
            entry.security.is_coded or ROW_WORDS["company"].find(security.name)
        ):
            self._leave_out(entry, "it has no readable quantity", doubtful=True)
        else:
            self._warn_of(entry, is_consistent)
            self._entries.append(entry)
            return True
        return False

    def _warn_of(self, entry: Entry, is_consistent: bool) -> None:
        label, line = entry.security.label, (entry.account, *self._cells.cells)
        if entry.quantity is None:
            self._report.warn("Kept at the file's value, with no quantity", label)
        if not is_consistent:
            self._report.warn("Quantity times price is not the file's value", label)
        if line in self._seen:
            self._report.warn("Identical rows were added together", label)
        self._seen.add(line)

    def _leave_out(self, entry: Entry, reason: str, *, doubtful: bool = False) -> None:
        self._report.leave_out(entry.where, self._cells.label(), reason, doubtful=doubtful)
