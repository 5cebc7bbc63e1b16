"""How a column writes numbers and dates: by its own cells, or else by the rest of its table."""

from finsense.documents.holdings import values
from finsense.documents.holdings.locale import Locale
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table
from finsense.errors import UserFacingError


def has_decimal_comma(table: Table, role: str) -> bool:
    own = values.has_decimal_comma(table.column(role))
    comma = table.decimal_comma if own is None else own
    if comma is None and table.sheet.separator == ";":
        _refuse_ambiguity(table, table.columns.at.get(role, -1))
    return bool(comma)


def _refuse_ambiguity(table: Table, index: int) -> None:
    for number, cells in table.rows:
        if 0 <= index < len(cells) and values.is_ambiguous(cells[index]):
            raise UserFacingError(
                f'"{cells[index]}" in {table.where(number)} could have a decimal mark or '
                "a thousands mark, and no other number in the file says which. Write it "
                "without a thousands mark, or with two decimals."
            )


def is_day_first(table: Table, role: str, locale: Locale, report: Report) -> bool:
    everything = (cell for _, row in table.rows[:2000] for cell in row)
    for cells in (table.column(role), everything):
        if (day_first := values.is_day_first(cells)) is not None:
            return day_first
    if locale.market != "US":
        report.warn("Dates that could be read either way were read day first")
    return locale.market != "US"
