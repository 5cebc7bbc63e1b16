"""Makes a broker's file the user's portfolio."""

from typing import Any, Literal

from pydantic import ValidationError

from finsense.cards.holdings import HoldingsCard, LeftOutRow, UnclearColumns
from finsense.deadline import in_parallel
from finsense.documents.holdings.model import Holdings, Position
from finsense.documents.tables import join_cells
from finsense.errors import UserFacingError
from finsense.evidence.facts import Passage, Source
from finsense.model import Model
from finsense.store import files, portfolios
from finsense.store.files import File
from finsense.store.portfolios import Account, Holding, Portfolio
from finsense.tools.files import lookup
from finsense.tools.files.listings import listing_for
from finsense.tools.files.masking import masked_name
from finsense.tools.files.merging import Merge
from finsense.tools.files.preview import MOST_ROWS, present, preview_of
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Context, tool

Role = Literal["symbol", "name", "isin", "quantity", "quote", "value", "unit_cost", "cost"]


def _first_look(_: str, context: Context) -> Args | None:
    """A file that is still being read may turn out to be a broker's."""
    found = lookup.attached(context)
    return {} if any(file.is_from_broker or file.is_pending for file in found) else None


@tool(executor="market", doing="Reading your holdings", at_first_look=_first_look, seconds=75)
def import_holdings(
    context: Context, file: str | None = None, columns: dict[Role, str] | None = None
) -> Result:
    """Save an uploaded broker file as the portfolio. If its columns are unclear, map symbol,
    quantity and the like to its headers in `columns`."""
    user, result = context.user, Result()
    wanted = [lookup.named(user, file)] if file else lookup.attached(context)
    if not wanted or (columns and wanted[1:]):
        raise UserFacingError("Name the `file` to import.")
    if columns:
        _read_again(user, lookup.once_read(user, wanted[0].id), columns)
    for outcome in in_parallel(lambda one: lookup.once_read(user, one.id), wanted):
        if isinstance(outcome, File) and outcome.is_from_broker:
            _import(context, outcome, result)
        elif file:
            raise UserFacingError(
                f"{outcome.name} lists no holdings." if isinstance(outcome, File) else str(outcome)
            )
    return result


def _read_again(user: str, file: File, columns: dict[Role, str]) -> None:
    """Only the reader has the libraries for it, and anything in the inbox wakes the reader."""
    if file.kind not in ("unclear", "document"):
        return  # Its columns are settled: this is a retry, or a model's second guess.
    files.require_record(user, file.id).save(status="waiting", columns=columns)
    files.write_object(files.inbox_key(user, file.id), b"")


def _import(context: Context, file: File, result: Result) -> None:
    stored = files.read_part(context.user, file.id, "holdings")
    card = HoldingsCard(title="Holdings read", source=file.name, file_id=file.id)
    if file.kind == "unclear":
        card.unclear = UnclearColumns.model_validate_json(stored)
        _ask_for_columns(result, card.unclear, file)
    else:
        read = Holdings.model_validate_json(stored)
        merge = _save(context.user, file, read)
        card.accounts = [
            preview_of(account, is_saved=account.key not in merge.passed_over)
            for account in merge.accounts
        ]
        card.as_of, card.warnings = read.as_of, [*merge.notes, *read.warnings]
        card.left_out = [LeftOutRow(**row.model_dump()) for row in read.left_out[:MOST_ROWS]]
        card.rows_left_out = len(read.left_out)
        card.agrees_with_total = read.total.agrees if read.total else None
        result.say(f"\nRead {plain(file.name)}.")
    present(result, card, context.today)


def _ask_for_columns(result: Result, unclear: UnclearColumns, file: File) -> None:
    result.say(f"\nNothing is saved from {plain(file.name)} yet. {plain(unclear.problem)}")
    result.say("Pick them on the card, or give the columns their usual names and attach it again.")
    rows = "\n".join(map(join_cells, [unclear.headers, *unclear.samples]))
    source = Source(name=file.name, url=f"/files/{file.id}/1")
    result.passages.append(Passage(text=rows, source=source))


def _save(user: str, file: File, read: Holdings) -> Merge:
    if len(read.positions) > portfolios.MOST_HOLDINGS:
        raise UserFacingError(
            f"{file.name} has {len(read.positions):,} holdings, and a portfolio takes "
            f"{portfolios.MOST_HOLDINGS:,}. The file can still be searched."
        )
    accounts = _accounts(file, read)
    unnumbered = {account.key for account in read.accounts if not account.identified}
    # A history that does not go back to the first purchase would lose holdings.
    others = files.list_files(user) if read.source == "transactions" else []
    fuller = {other.id for other in others if other.kind == "positions"}
    attempts: list[Merge] = []

    def save(portfolio: Portfolio) -> None:
        attempts.append(Merge(portfolio, unnumbered, fuller))
        for account in accounts:
            attempts[-1].add(account)

    portfolios.update(user, save)
    return attempts[-1]


def _accounts(file: File, read: Holdings) -> list[Account]:
    accounts = {
        one.key: Account(
            key=one.key,
            name=" ".join(filter(None, [one.broker, one.name, one.number]))[:200]
            or file.name[:200],
            tax_type=one.tax_type,
            file=file.name,
            file_id=file.id,
            as_of=read.as_of,
        )
        for one in read.accounts
    }
    listings = in_parallel(listing_for, read.positions)
    for position, listing in zip(read.positions, listings, strict=True):
        symbol = listing if isinstance(listing, str) else None
        accounts[str(position.account)].holdings.append(holding_of(position, symbol))
    for cash in read.cash:
        held = accounts[cash.account].cash
        held[cash.currency] = held.get(cash.currency, 0) + cash.amount
    return list(map(storable, accounts.values()))


def holding_of(position: Position, symbol: str | None) -> Holding:
    shared = position.model_dump(include=set(Holding.model_fields))
    own = {"symbol": symbol, "file_symbol": position.symbol or position.cusip}
    name = position.name and masked_name(position.name)
    return _validated(Holding, shared | own | {"name": name})


def storable(account: Account) -> Account:
    """Sums are not validated as they are made, and a portfolio with too large a one cannot open."""
    return _validated(Account, account.model_dump())


def _validated[Stored: Model](kind: type[Stored], fields: dict[str, Any]) -> Stored:
    try:
        return kind.model_validate(fields)
    except ValidationError as invalid:
        if invalid.errors()[0]["type"] not in ("less_than", "greater_than"):
            raise
        raise UserFacingError("A quantity or an amount is too large to be real.") from None
