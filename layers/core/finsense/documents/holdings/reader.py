"""From a file's bytes to holdings."""

import gc
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date

from finsense.documents import limits
from finsense.documents.grids import decode, read_grids
from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel, account_named
from finsense.documents.holdings.assembly import Assembly
from finsense.documents.holdings.balances import Balance, Balances, names_cash, total_rank
from finsense.documents.holdings.choice import choose
from finsense.documents.holdings.columns import DATES, IDENTITY, ROLES
from finsense.documents.holdings.entries import Cells, Entry
from finsense.documents.holdings.history import History
from finsense.documents.holdings.ledger import Move, net
from finsense.documents.holdings.lists import PositionList
from finsense.documents.holdings.locale import Locale, find_locale
from finsense.documents.holdings.model import Holdings
from finsense.documents.holdings.naming import name_columns
from finsense.documents.holdings.ofx import is_ofx, ofx_sheets
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.statements import statement_sheets
from finsense.documents.holdings.tables import Table, find_tables
from finsense.documents.holdings.unread import report_unread
from finsense.documents.holdings.vocabulary import TERMS, Phrases, squashed
from finsense.documents.pdf import is_pdf
from finsense.documents.sheet import Sheet
from finsense.errors import UserFacingError

_DATE_LABEL = Phrases(TERMS["words"]["statement_date"])


def read_holdings(data: bytes, name: str, columns: Mapping[str, str] | None = None) -> Holdings:
    """Reads a CSV, TSV, Excel, OFX, QFX or PDF file. `name` is a hint of its broker and market.

    `columns` maps roles to headers, as in {"symbol": "Code", "quantity": "Held"}.
    Raises NotHoldingsError, UnclearColumnsError, or another UserFacingError.
    """
    given = columns or {}
    if unknown := sorted(given.keys() - set(ROLES)):
        raise UserFacingError(f'No column can be "{unknown[0]}". Choose from: {", ".join(ROLES)}.')
    with _collector_paused():
        tables = [table for sheet in read_sheets(data) for table in find_tables(sheet, given)]
        for table in tables:
            name_columns(table, given)
        chosen, report = choose(tables, given, name), Report()
        report_unread(tables, chosen, report)
        return _Reading(tables, chosen, find_locale(tables, name, report), report).holdings()


def read_sheets(data: bytes) -> list[Sheet]:
    """The tables of any file that may list holdings."""
    limits.check_size(len(data))
    if is_pdf(data):
        return statement_sheets(data)
    return ofx_sheets(decode(data)) if is_ofx(data) else read_grids(data)


def _lists_cash(table: Table) -> bool:
    """A row for each currency, under a title such as "Cash balances"."""
    has = table.columns.has
    is_balances = has("currency") and has("value", "amount") and not has(*IDENTITY, *DATES)
    return is_balances and names_cash(table.title.removeprefix(table.sheet.name) or table.title)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A long file's rows all stay in use, so searching them for garbage only costs time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class _Reading:
    """One pass down the file, since a heading names the account of the tables below it."""

    def __init__(
        self, tables: list[Table], chosen: list[Table], locale: Locale, report: Report
    ) -> None:
        self._tables, self._chosen, self._locale, self._report = tables, chosen, locale, report
        self._balances = Balances(any(table.decimal_comma for table in chosen))
        self._account = AccountLabel()
        self._entries: list[Entry] = []
        self._moves: list[Move] = []
        self._dates: list[date] = []

    def holdings(self) -> Holdings:
        chosen = set(map(id, self._chosen))
        for table in self._tables:
            if id(table) in chosen:
                self._read_securities(table)
            elif _lists_cash(table):
                self._read_cash(table)
            elif not table.lists_securities:
                self._read_lines(table)
        is_history, report = self._chosen[0].is_history, self._report
        entries = net(self._moves, report) if is_history else self._entries
        self._add_details(entries)
        assembly = Assembly(self._locale, squashed(" ".join(self._chosen[0].headers)), report)
        positions = assembly.positions(entries)
        cash = assembly.cash(self._balances.all_cash(), positions)
        assembly.warn_of_currencies()
        valued = not is_history and all(position.value is not None for position in positions)
        total = self._balances.check() if valued else None
        if total and not total.agrees:
            report.warn(
                f"The file's total is {total.stated:,.2f}, but its rows add up to {total.read:,.2f}"
            )
        if not positions and not cash:
            report.warn("Nothing is held, going by this file")
        return Holdings(
            source="transactions" if is_history else "positions",
            positions=positions,
            accounts=assembly.accounts(),
            cash=cash,
            as_of=max(filter(None, [self._printed_date(), *self._dates]), default=None),
            total=total,
            left_out=report.left_out,
            warnings=report.warnings(),
        )

    def _read_securities(self, table: Table) -> None:
        if table.is_history:
            moves = list(History(table, self._locale, self._report).moves(self._account))
            self._moves += moves
            self._dates += {move.entry.acquired for move in moves if move.entry.acquired}
        else:
            reader = PositionList(table, self._locale, self._report, self._balances)
            entries, self._account = reader.read(self._account)
            self._entries += entries
            self._dates += [reader.as_of] if reader.as_of else []

    def _read_cash(self, table: Table) -> None:
        cells = Cells(table, self._locale, self._report)
        cells.headings = self._account
        for _ in cells.rows():
            amount, currency = cells.money("value", "amount")
            if amount and cells.currency():
                self._balances.loose_cash.append(Balance(cells.account(), amount, currency))

    def _read_lines(self, table: Table) -> None:
        """Headings, summaries and small print."""
        for _, cells in table.rows:
            filled = [cell for cell in cells if cell]
            if len(filled) in (1, 2):
                self._account = account_named(filled, self._account) or self._account
            if filled:
                self._balances.read_line(filled, self._account)
        if table.columns.has("account") and len(rows := table.sample()) == 1:
            number, tax_type = (table.columns.at.get(r, -1) for r in ("account", "account_type"))
            self._account = AccountLabel(rows[0][number], type=[*rows[0], ""][tax_type])
            for header, cell in zip(table.headers, rows[0], strict=False):
                rank, amount = total_rank(header), values.number(cell, self._balances.decimal_comma)
                if rank is not None and amount:
                    self._balances.totals.append(Balance(self._account, amount, rank=rank))

    def _add_details(self, entries: list[Entry]) -> None:
        """Names, ISINs and exchanges from a table that only describes the securities."""
        for table in self._tables:
            at = table.columns.at
            if not table.lists_securities and {"symbol", "isin"} <= at.keys():
                rows = [[*table.padded(cells), ""] for _, cells in table.rows]
                about = {row[at["symbol"]]: row for row in rows if len(row[at["isin"]]) == 12}
                for entry in entries:
                    if (row := about.get(entry.security.symbol)) and not entry.security.isin:
                        name = entry.security.name or row[at.get("name", -1)]
                        entry.security = entry.security._replace(isin=row[at["isin"]], name=name)
                        entry.exchange = entry.exchange or row[at.get("exchange", -1)]

    def _printed_date(self) -> date | None:
        for table in self._tables:
            for _, cells in table.rows[:40] + table.rows[40:][-10:]:
                line = " ".join(cells).strip()
                if sum(map(bool, cells)) < 3 and len(line) < 120:
                    dates = [found[0] for found in values.ANY_DATE.finditer(line)]
                    is_range = " - " in line and not any(map(values.is_number, cells))
                    if dates and (is_range or _DATE_LABEL.find(line)):
                        day_first = values.is_day_first(dates)
                        american = self._locale.market == "US" or line.endswith(" ET")
                        return values.day(
                            dates[-1], not american if day_first is None else day_first
                        )
        return None
