"""Tax lots listed beneath their position."""

from dataclasses import replace
from decimal import Decimal

from finsense.documents.holdings import values
from finsense.documents.holdings.entries import Entry
from finsense.documents.holdings.report import Report


def is_lot(entry: Entry, above: Entry) -> bool:
    """A lot is marked as one, or has a date or nothing where a security should be."""
    label = entry.security.label
    is_dated = label[:1].isdigit() and values.ANY_DATE.fullmatch(label)
    is_marked = entry.is_lot and not above.is_lot and entry.security.code == above.security.code
    return entry.quantity is not None and bool(not label or is_dated or is_marked)


def position_or_lots(position: Entry, lots: list[Entry], report: Report) -> list[Entry]:
    """The lots if they make up the position, or else the position: never both."""
    if lots:
        held = sum((lot.quantity or Decimal(0) for lot in lots), Decimal(0))
        whole = held if position.quantity is None else position.quantity
        if values.close(held, whole, 0):
            # Lots are rounded, so the position's own row has the last word.
            lots[-1].quantity = (lots[-1].quantity or 0) + whole - held
            return [_lot_of(position, lot) for lot in lots]
    for lot in lots:
        reason = "it names no security, and does not add up to the position above it"
        report.leave_out(lot.where, f"{lot.quantity} units", reason, doubtful=True)
    if position.quantity is None and position.value is None:
        reason = "it has no readable quantity"
        report.leave_out(position.where, position.security.label, reason, doubtful=True)
        return []
    return [position]


def _lot_of(position: Entry, lot: Entry) -> Entry:
    day_first = position.currency not in ("USD", None)
    return replace(
        position,
        row=lot.row,
        quantity=lot.quantity,
        price=position.price or lot.price,
        value=lot.value or _share(position.value, lot, position),
        cost=lot.cost,
        acquired=lot.acquired or values.day(lot.security.label, day_first),
        is_lot=True,
    )


def _share(value: Decimal | None, lot: Entry, position: Entry) -> Decimal | None:
    return value * (lot.quantity or 0) / position.quantity if value and position.quantity else None
