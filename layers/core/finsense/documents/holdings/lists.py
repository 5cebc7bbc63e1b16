"""Reads a table of positions, telling holdings from lots, cash, headings and totals."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from decimal import Decimal

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel, account_named
from finsense.documents.holdings.balances import SUBTOTAL, TOTAL_WORD, Balance, Balances, is_cash, total_rank
from finsense.documents.holdings.entries import Cells, Entry, kind_of
from finsense.documents.holdings.locale import Locale
from finsense.documents.holdings.pricing import price_entry
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import TERMS, Phrases

_WORDS = {
    key: Phrases(TERMS["words"][key])
    for key in ("lots", "short", "core_sections", "pending", "company")
}


def _is_coded(entry: Entry) -> bool:
    """Headings land in the symbol column too, but are written as words."""
    symbol = entry.security.symbol
    is_word = symbol in values.CURRENCIES or (len(symbol) > 4 and symbol.istitle())
    return bool(entry.security.code) and not is_word


class PositionList:
    def __init__(self, table: Table, locale: Locale, report: Report, balances: Balances) -> None:
        self._table, self._report, self._balances = table, report, balances
        self._cells = Cells(table, locale, report)
        self._section = table.title
        self._lots: defaultdict[int, list[Entry]] = defaultdict(list)
        self._entries: list[Entry] = []
        self._seen: set[tuple[object, ...]] = set()
        # Quantity and value, since the last total and since the top.
        self._running = [[Decimal(0), Decimal(0)], [Decimal(0), Decimal(0)]]
        self.as_of: date | None = None

    def read(self, account: AccountLabel) -> tuple[list[Entry], AccountLabel]:
        """Also gives the account that the last heading named, for the table that follows."""
        cells = self._cells
        cells.headings = account
        stale = self._earlier_snapshots()
        for row in cells.rows():
            entry = Entry(self._table, row, cells.account(), cells.security(), None)
            if row in stale:
                self._leave_out(entry, "a later date in the file replaces it")
            else:
                self._read_row(entry)
        entries = [lot for entry in self._entries for lot in self._in_lots(entry)]
        return entries, cells.headings

    def _earlier_snapshots(self) -> set[int]:
        """Rows of a list that the file gives again for a later date."""
        has, cells = self._table.columns.has, self._cells
        if not has("as_of", "date"):
            return set()
        dated: defaultdict[AccountLabel, defaultdict[date, dict[int, str]]]
        dated = defaultdict(lambda: defaultdict(dict))
        for row, line in self._table.rows:
            cells.cells = [*self._table.padded(line), ""]
            if day := cells.day("as_of", "date"):
                dated[cells.account()][day][row] = cells.security().label
        stale: set[int] = set()
        for days in dated.values():
            latest = set(days[max(days)].values())
            if has("as_of") or len(days) == 1:
                self.as_of = max(max(days), self.as_of or date.min)
            earlier = {r: name for d in sorted(days)[:-1] for r, name in days[d].items()}
            again = sum(name in latest for name in earlier.values())
            bought = has("acquired") or (not has("as_of") and len(latest) == 1)
            if again * 2 > len(earlier) and not bought:
                stale |= earlier.keys()
                self.as_of = max(days)
                self._report.warn("The file lists holdings for several dates. The last was read")
            elif again and not has("as_of", "acquired"):
                self._report.warn("Rows of one security on different dates were added, as purchases")
        return stale

    def _read_row(self, entry: Entry) -> None:
        cells = self._cells
        entry.quantity = cells.number("quantity")
        if entry.quantity is not None and (pledged := cells.number("pledged")):
            entry.quantity += pledged
            self._report.warn("Pledged shares were added to the free ones", entry.security.label)
        if entry.quantity and _WORDS["short"].find(cells.text("side")):
            entry.quantity = -abs(entry.quantity)
        entry.kind = kind_of(cells.text("kind")) or kind_of(self._section)
        if entry.kind == "bond" and entry.security.symbol.isalpha():
            entry.kind = "fund"  # "Fixed income" with a ticker is priced by the share.
        stated, currency = cells.money("amount") if self._has_base_value() else (None, None)
        if stated is None:
            stated, currency = cells.money("value", "amount")
        is_consistent = price_entry(entry, cells)
        if entry.quantity is None and stated is None:
            self._read_words(entry)
        elif self._is_total(entry, stated):
            self._read_total(entry, stated)
        elif self._is_lot(entry):
            self._read_lot(entry)
        elif self._is_cash(entry):
            self._read_cash(entry, stated)
        elif self._keep(entry, is_consistent):
            worth = stated if stated is not None else entry.value or Decimal(0)
            self._balances.securities_value += worth
            self._balances.currencies.add(currency or entry.currency)
            self._count(entry.quantity, worth)

    def _has_base_value(self) -> bool:
        """Beside a local value, "Value in CHF" is what the file's total adds up."""
        at = self._table.columns.at
        return "amount" in at and bool(values.currency_in(self._table.headers[at["amount"]]))

    def _is_cash(self, entry: Entry) -> bool:
        if entry.price == 1 and _WORDS["core_sections"].find(self._section):
            return True
        is_shifted = values.is_number(entry.security.name)
        return is_cash(entry.security, entry.kind, None if is_shifted else entry.price)

    def _count(self, quantity: Decimal | None, value: Decimal) -> None:
        for sums in self._running:
            sums[0] += quantity or 0
            sums[1] += value

    def _read_words(self, entry: Entry) -> None:
        """A row with neither a quantity nor a value."""
        cells = self._cells
        filled = [cell for cell in cells.cells if cell]
        if is_cash(entry.security, None, None) and any(map(values.is_number, filled)):
            self._read_cash(entry, None)
        elif len(filled) == 1 and (account := account_named(filled, cells.headings)):
            cells.headings = account
        elif total_rank(filled[0].partition(":")[0]) is not None:
            self._balances.read_line(filled, cells.headings)
        elif len(filled) == 1 and kind_of(filled[0]) or _WORDS["core_sections"].find(filled[0]):
            self._section = filled[0] if len(filled[0]) < 50 else self._section
        elif _is_coded(entry) and len(filled[0]) < 40 and not TOTAL_WORD.find(cells.label()):
            self._entries.append(entry)  # Its lots may follow.
        elif len(filled) > 1 and (cells.text("quantity") or entry.price or entry.cost):
            doubtful = any(character.isdigit() for character in "".join(filled))
            self._leave_out(entry, "it has no readable quantity", doubtful=doubtful)
        else:
            self._balances.read_line(filled, cells.headings)
            if entry.security.label and len(cells.label()) < 60:
                doubtful = bool(_WORDS["company"].find(entry.security.name))
                self._leave_out(entry, "it has no readable quantity", doubtful=doubtful)

    def _is_total(self, entry: Entry, stated: Decimal | None) -> bool:
        """TOTAL is also a ticker, and "Total Bond Market" a fund."""
        security, first = entry.security, next(filter(None, self._cells.cells))
        if security.isin or security.cusip:
            return False
        label = security.label or first
        worded = TOTAL_WORD.find(f"{first} {security.symbol} {security.name}")
        if entry.quantity is None:
            return bool(worded) or total_rank(label) is not None or self._adds_up(entry, stated)
        if not worded:
            return not security.label and not entry.acquired and self._adds_up(entry, stated)
        priced = self._cells.number("unit_cost") or entry.price
        if total_rank(label) is not None:
            return not priced or self._adds_up(entry, stated)
        is_named = security.label and (priced or _WORDS["company"].find(security.name))
        return not is_named and len(self._entries) > 1 and self._adds_up(entry, stated)

    def _adds_up(self, entry: Entry, stated: Decimal | None) -> bool:
        if entry.quantity is None and _is_coded(entry):
            return False
        return any(
            values.close(stated, value) if stated and value else entry.quantity == quantity
            for quantity, value in self._running
        )

    def _read_total(self, entry: Entry, stated: Decimal | None) -> None:
        rank = total_rank(self._cells.label())
        if stated is not None:
            rank = SUBTOTAL if rank is None else rank
            self._balances.totals.append(Balance(entry.account, stated, rank=rank))
        self._running[0] = [Decimal(0), Decimal(0)]
        self._leave_out(entry, "it is a total")

    def _is_lot(self, entry: Entry) -> bool:
        label = entry.security.label
        if entry.quantity is None or not self._entries:
            return False
        is_dated = label[:1].isdigit() and bool(values.ANY_DATE.fullmatch(label))
        return not label or is_dated or bool(_WORDS["lots"].find(self._cells.text("level")))

    def _read_lot(self, entry: Entry) -> None:
        parent = self._entries[-1]
        day_first = parent.currency not in ("USD", None)
        acquired = entry.acquired or values.day(entry.security.label, day_first)
        self._lots[parent.row].append(
            replace(entry, security=parent.security, account=parent.account, acquired=acquired)
        )

    def _in_lots(self, entry: Entry) -> list[Entry]:
        """A position, or the lots beneath it if they make it up: never both."""
        lots = self._lots.get(entry.row, [])
        if lots and (
            entry.quantity is None
            or values.close(sum((lot.quantity or 0 for lot in lots), Decimal(0)), entry.quantity, 0)
        ):
            # The position's own row has the last word on quantity, since lots are rounded.
            if entry.quantity is not None:
                lots[-1].quantity = entry.quantity - sum(lot.quantity or 0 for lot in lots[:-1])
            else:
                self._balances.securities_value += sum(lot.value or 0 for lot in lots)
            like = {"kind": entry.kind, "exchange": entry.exchange, "is_lot": True}
            return [replace(lot, **like) for lot in lots]  # type: ignore[arg-type]
        for lot in lots:
            reason = "it names no security, and does not add up to the position above it"
            self._report.leave_out(lot.where, f"{lot.quantity} units", reason, doubtful=True)
        if entry.quantity is None and entry.value is None:
            self._report.leave_out(
                entry.where, entry.security.label, "it has no readable quantity", doubtful=True
            )
            return []
        return [entry]

    def _read_cash(self, entry: Entry, stated: Decimal | None) -> None:
        cells = self._cells
        own, currency = cells.money("value", "amount")
        figures = [values.number(cell) for cell in cells.cells if values.is_number(cell)]
        if values.is_number(cells.text("name")):
            own = stated = values.number(cells.text("name"))  # The row lacks its name cell.
        amount = next((n for n in (own, entry.quantity, *figures[-1:]) if n is not None), None)
        named = values.currency_in(f"{entry.security.symbol} {entry.security.name}".lstrip("$"))
        currency = currency or cells.currency() or named
        if amount:
            self._balances.cash.append(Balance(entry.account, amount, currency))
            self._balances.cash_value += amount if stated is None else stated
            self._count(entry.quantity, amount if stated is None else stated)

    def _keep(self, entry: Entry, is_consistent: bool) -> bool:
        security = entry.security
        if not (entry.quantity or (entry.quantity is None and entry.value)):
            self._leave_out(entry, "nothing is held")
        elif _WORDS["pending"].find(security.label):
            self._balances.cash_value += entry.value or 0
            self._leave_out(entry, "it has not settled", doubtful=True)
        elif not security.label:
            self._leave_out(entry, "it names no security", doubtful=True)
        elif entry.quantity is None and not (
            _is_coded(entry) or _WORDS["company"].find(security.name)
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
