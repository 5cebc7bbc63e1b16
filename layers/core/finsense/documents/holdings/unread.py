"""Tells the user of the tables that were passed over, with a warning if one may list holdings."""

from finsense.documents.holdings import values
from finsense.documents.holdings.choice import seems_to_list_securities
from finsense.documents.holdings.columns import HEADER_WORDS, IDENTITY, mostly
from finsense.documents.holdings.identity import is_code
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import ROW_WORDS


def report_unread(tables: list[Table], chosen: list[Table], report: Report) -> None:
    kept = set(map(id, chosen))
    others = [table for table in tables if id(table) not in kept and table.headers]
    if not others:
        return
    securities, accounts = _cells(chosen, *IDENTITY), _cells(chosen, "account")
    for table in others:
        where = f"{table.where(table.rows[0][0])} to {table.rows[-1][0]}"
        is_trades = table.lists_securities and table.is_history and not chosen[0].is_history
        size = (
            f"{len(table.rows):,} {'transactions' if is_trades else 'rows'} {table.title}".strip()
        )
        if missed := _missed_security(table, securities):
            report.leave_out(where, missed, "the table's columns are unclear", doubtful=True)
        elif is_trades and accounts and _cells([table], "account") - accounts:
            report.leave_out(where, size, "an account of theirs lists no positions", doubtful=True)
        elif is_trades:
            report.leave_out(where, size, "the positions already include them")
        elif table.lists_securities:
            report.leave_out(where, size, "they are not holdings")


def _cells(tables: list[Table], *roles: str) -> set[str]:
    """Notes below a table land in its first column, so a row of one cell does not count."""
    return {
        cells[index]
        for table in tables
        for index in map(table.columns.at.get, roles)
        if index is not None
        for _, cells in table.rows
        if index < len(cells) and cells[index] and sum(map(bool, cells)) > 1
    }


def _missed_security(table: Table, read: set[str]) -> str | None:
    """One that has figures in this table, and is in none that was read."""
    is_activity = table.columns.actions or table.columns.has("traded", "date")
    if is_activity or table.headed("foreign") or HEADER_WORDS["side_tables"].find(table.title):
        return None
    names = (table.column("symbol") or table.column("name"))[:50]
    is_valued = table.columns.has("quantity", "value", "amount") and mostly(_is_security, names)
    if not (is_valued or seems_to_list_securities(table)):
        return None
    cells = (cell for row in table.sample() if read.isdisjoint(row) for cell in row)
    return next(filter(_is_security, cells), None)


def _is_security(cell: str) -> bool:
    if cell in values.CURRENCIES or values.is_number(cell):
        return False
    return is_code(cell) or bool(ROW_WORDS["company"].find(cell))
