from json import dumps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from finsense.errors import UserFacingError
from finsense_local.terminal import print_table

if TYPE_CHECKING:
    from finsense.documents.holdings.model import Holdings

_LEFT_OUT_SHOWN = 20


def holdings(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, Excel, OFX, QFX or PDF file.")],
    json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
) -> None:
    """Show what a broker's file says that you own. Needs no network and no model.

    Example: `finsense holdings Portfolio_Positions.csv --json`
    """
    from finsense.documents import limits
    from finsense.documents.holdings.reader import read_holdings

    try:
        with file.open("rb") as stream:
            data = stream.read(limits.MAX_BYTES + 1)
    except OSError as error:
        raise UserFacingError(f"Cannot open {file}: {error.strerror}.") from error
    found = read_holdings(data, file.name)
    if json:
        print(dumps(_as_json(found)))
    else:
        _show(found)


def _as_json(found: Holdings) -> dict[str, object]:
    detail = found.model_dump(mode="json")
    return detail | {
        "positions": [
            position.model_dump(mode="json", exclude={"account", "lots"})
            for position in found.combined()
            if position.quantity != 0
        ],
        "cash": found.cash_by_currency(),
        "positions_by_account": detail["positions"],
        "cash_by_account": detail["cash"],
    }


def _figure(value: float | None, decimals: int = 2) -> str:
    if value is None:
        return ""
    return f"{value:,.2f}" if decimals == 2 else f"{value:,.{decimals}f}".rstrip("0").rstrip(".")


def _show(found: Holdings) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    console = Console(markup=False, emoji=False, highlight=False)
    for account in found.accounts:
        tax_type = account.tax_type and f"({account.tax_type.replace('_', ' ')})"
        title = " ".join(filter(None, (account.broker, account.name, account.number, tax_type)))
        figures = ("Quantity", "Price", "Value", "Cost")
        table = Table(
            Column("Security", overflow="fold"),
            *(Column(header, justify="right", no_wrap=True) for header in figures),
            Column("Currency", no_wrap=True),
            title=title or None,
            title_justify="left",
        )
        for p in (p for p in found.positions if p.account == account.key):
            paid_in = f" {p.cost_currency}" if p.cost_currency not in (None, p.currency) else ""
            money = _figure(p.price), _figure(p.value), _figure(p.cost) + paid_in
            table.add_row(p.label, _figure(p.quantity, 8), *money, p.currency)
        for cash in (cash for cash in found.cash if cash.account == account.key):
            table.add_row("Cash", "", "", _figure(cash.amount), "", cash.currency)
        print_table(console, table)
    if found.source == "transactions":
        console.print("Netted from transactions: right only if the file has them all.")
    if found.as_of:
        console.print(f"As of {found.as_of}.")
    if found.total and found.total.agrees:
        console.print(f"Agrees with the file's total of {found.total.stated:,.2f}.", style="green")
    for row in found.left_out[:_LEFT_OUT_SHOWN]:
        console.print(f"Left out {row.where} ({row.text}): {row.reason}.", style="dim")
    if rest := found.left_out[_LEFT_OUT_SHOWN:]:
        console.print(f"{len(rest):,} more were left out; --json lists them.", style="dim")
    for warning in found.warnings:
        console.print(warning, style="yellow")
