"""Gives a table's columns their roles, making columns of trades that are written as sentences."""

from collections.abc import Mapping

from finsense.documents.holdings.actions import spelt_out
from finsense.documents.holdings.columns import IDENTITY, find_columns
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import squashed


def name_columns(table: Table, given: Mapping[str, str]) -> None:
    """`given` maps roles to headers, and overrides the vocabulary."""
    places = {
        squashed(header) or f"column{index + 1}": index
        for index, header in reversed(list(enumerate(table.headers)))
    }
    chosen = {role: places.get(squashed(header), -1) for role, header in given.items()}
    sample = table.sample()
    table.columns = find_columns(table.headers, sample, {} if -1 in chosen.values() else chosen)
    if not table.columns.has("quantity", "bought"):
        _split_sentences(table, sample)
    at = table.columns.at
    if (
        table.columns.actions
        and "amount" in at
        and "balance" in squashed(table.headers[at["amount"]])
    ):
        del at["amount"]  # Beside trades, it is the cash left over, and not what they cost.


def _split_sentences(table: Table, sample: list[list[str]]) -> None:
    """Gives "Buy 3 ACME @ 139.74" the four columns that it stands for."""
    width = len(table.headers)
    for index in table.columns.notes:
        if any(spelt_out(row[index]) for row in sample):
            rows = [(number, table.padded(cells)[:width]) for number, cells in table.rows]
            table.rows = [(n, [*c, *(spelt_out(c[index]) or [""] * 4)]) for n, c in rows]
            table.headers = [*table.headers, "Action", "Quantity", "Security", "Price"]
            table.columns.at |= {"quantity": width + 1, "price": width + 3}
            if table.columns.at.get("name") == index:
                del table.columns.at["name"]
            if not table.columns.has(*IDENTITY):
                table.columns.at["symbol"] = width + 2
            table.columns.actions = [width, *table.columns.actions]
            return
