"""How many units a row of a list holds, counting short, pledged and undelivered ones."""

from decimal import Decimal

from finsense.documents.holdings.entries import Cells, Entry
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.vocabulary import ROW_WORDS


def held_quantity(entry: Entry, cells: Cells, report: Report, *, in_shorts: bool) -> Decimal | None:
    quantity, columns = cells.number("quantity"), entry.table.columns
    if borrowed := cells.number("short"):
        return (quantity or 0) - abs(borrowed)
    if columns.pledged and (pledged := cells.units_in(columns.pledged)):
        quantity = (quantity or 0) + pledged
        report.warn("Pledged shares were added to the free ones", entry.security.label)
    unsettled = cells.units_in(columns.unsettled) if columns.unsettled else None
    if unsettled and not _includes(quantity, unsettled, cells):
        quantity = (quantity or 0) + unsettled
        report.warn("Shares bought but not yet delivered were added", entry.security.label)
    if quantity and (in_shorts or ROW_WORDS["short"].find(cells.text("side"))):
        return -abs(quantity)
    return quantity


def _includes(quantity: Decimal | None, unsettled: Decimal, cells: Cells) -> bool:
    """Whether the row's value is nearer to that of the quantity alone than to that of both."""
    price, value = cells.money("quote", "price")[0], cells.money("value", "amount")[0]
    if not (quantity and price and value):
        return False
    return unsettled <= quantity and value / price < quantity + unsettled / 2
