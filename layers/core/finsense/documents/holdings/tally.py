"""Tells a total from a holding, by its words and by the sum of the rows above it."""

from dataclasses import dataclass
from decimal import Decimal

from finsense.documents.holdings import values
from finsense.documents.holdings.balances import TOTAL_WORD, total_rank
from finsense.documents.holdings.entries import Cells, Entry
from finsense.documents.holdings.identity import Security
from finsense.documents.holdings.vocabulary import ROW_WORDS


@dataclass(slots=True)
class _Sum:
    quantity: Decimal = Decimal(0)
    value: Decimal = Decimal(0)


def _names_fund(security: Security) -> bool:
    """Whether "total" is only a word within a name, as in "Acme Total Market Fund"."""
    if security.is_coded:
        return not TOTAL_WORD.find(security.symbol)
    words = security.name.split()
    ends = " ".join(words[:1] + words[-1:])
    return bool(ROW_WORDS["company"].find(security.name)) and not TOTAL_WORD.find(ends)


class Tally:
    def __init__(self, cells: Cells) -> None:
        self._cells = cells
        self._section, self._table = _Sum(), _Sum()

    def count(self, quantity: Decimal | None, value: Decimal) -> None:
        for running in (self._section, self._table):
            running.quantity += quantity or 0
            running.value += value

    def begin_section(self) -> None:
        self._section = _Sum()

    def is_total(self, entry: Entry, stated: Decimal | None, holdings_above: int) -> bool:
        """TOTAL is also a ticker, and "Total Bond Market" a fund."""
        security, first = entry.security, next(filter(None, self._cells.cells))
        if security.isin or security.cusip:
            return False
        label = security.label or first
        worded = TOTAL_WORD.find(f"{first} {security.symbol} {security.name}")
        if entry.quantity is None:
            worded = None if _names_fund(security) else worded
            return bool(worded) or total_rank(label) is not None or self.adds_up(entry, stated)
        if not worded:
            return not security.label and not entry.acquired and self.adds_up(entry, stated)
        priced = self._cells.number("unit_cost") or entry.price
        if total_rank(label) is not None:
            counts_all = holdings_above > 1 and self.adds_up(entry, None)
            return not priced or counts_all or self.adds_up(entry, stated)
        is_named = security.label and (priced or ROW_WORDS["company"].find(security.name))
        return not is_named and holdings_above > 1 and self.adds_up(entry, stated)

    def adds_up(self, entry: Entry, stated: Decimal | None) -> bool:
        if entry.quantity is None and entry.security.is_coded:
            return False
        return any(
            values.close(stated, running.value)
            if stated and running.value
            else entry.quantity == running.quantity
            for running in (self._section, self._table)
        )
