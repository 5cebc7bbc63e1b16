"""Which of a file's tables say what is held, or why none does."""

from collections.abc import Mapping
from typing import NoReturn

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import mask_account_numbers
from finsense.documents.holdings.columns import HEADER_WORDS, IDENTITY, mostly
from finsense.documents.holdings.identity import ISIN, is_code
from finsense.documents.holdings.locale import market_of
from finsense.documents.holdings.model import NotHoldingsError, UnclearColumnsError
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import ROW_WORDS, squashed
from finsense.mentions.securities import directory, listings_named

_COMPANY = ROW_WORDS["company"]
_SAMPLES = 3


def choose(tables: list[Table], given: Mapping[str, str], file_name: str) -> list[Table]:
    """Position lists if there are any, since they already include the transactions."""
    candidates = [table for table in tables if table.lists_securities]
    if given:
        wanted = {squashed(header) for header in given.values()}
        usable = [t for t in candidates if wanted <= set(map(squashed, _headers(t)))]
    else:
        usable = [t for t in candidates if _is_about_holdings(t, file_name)]
    usable = [t for t in usable if not HEADER_WORDS["side_tables"].find(t.title)] or usable
    chosen = [table for table in usable if not table.is_history] or usable
    if not chosen:
        _refuse(tables, given)
    return chosen


def _headers(table: Table) -> list[str]:
    return [header or f"Column {index + 1}" for index, header in enumerate(table.headers)]


def _is_about_holdings(table: Table, file_name: str) -> bool:
    """An invoice has names and quantities too, and a price history has tickers and volumes."""
    if table.headed("foreign") or _is_market_data(table):
        return False
    names = [name for name in table.column("symbol") or table.column("name") if name][:50]
    return (
        table.columns.has("isin", "cusip")
        or mostly(ISIN.fullmatch, names)
        or table.headed("investing")
        or mostly(lambda exchange: market_of("", exchange), table.column("exchange")[:50])
        or bool(HEADER_WORDS["investing"].find(f"{table.title} {file_name}"))
        or mostly(lambda name: _COMPANY.find(name) or listings_named(name), names, 0.4)
    )


def _is_market_data(table: Table) -> bool:
    quantity = table.columns.at.get("quantity")
    is_volume = quantity is None or squashed(table.headers[quantity]) in ("volume", "size")
    owned = table.columns.actions or table.columns.has("unit_cost", "cost", "value")
    return is_volume and not owned and (quantity is not None or table.headed("market_data"))


def seems_to_list_securities(table: Table) -> bool:
    if table.headed("foreign") or _is_market_data(table):
        return False
    columns = [[c for c in column if c] for column in zip(*table.sample(), strict=False)]
    known = directory().by_ticker
    named = table.columns.has("isin", "cusip") or (
        table.columns.has("symbol", "quantity") and table.headed("investing")
    )
    coded = any(
        mostly(is_code, cells, 0.8) and mostly(known.__contains__, cells, 0.3) for cells in columns
    )
    return (named or coded) and any(mostly(values.is_number, cells) for cells in columns)


def _refuse(tables: list[Table], given: Mapping[str, str]) -> NoReturn:
    unclear = [t for t in tables if t.headers and (given or seems_to_list_securities(t))]
    if not unclear:
        raise NotHoldingsError(
            "This is not a holdings file: it has no table of securities with their quantities."
        )
    table = max(unclear, key=lambda table: len(table.rows))
    headers = [mask_account_numbers(header) for header in _headers(table)]
    private = {table.columns.at.get(role) for role in ("account", "account_name")}
    samples = [
        ["…" if i in private else mask_account_numbers(cell[:60]) for i, cell in enumerate(row)]
        for row in table.sample()[:_SAMPLES]
    ]
    needed = {"the security": IDENTITY, "the quantity": ("quantity",)}
    absent = [what for what, roles in needed.items() if not table.columns.has(*roles)]
    missing = " or ".join(absent or needed)
    shown = ", ".join(headers[:30])
    raise UnclearColumnsError(
        f"I cannot tell which column holds {missing}. The columns are: {shown}.", headers, samples
    )
