"""Showing outside text in a terminal."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console
    from rich.table import Table

NARROWEST_TEXT_COLUMN = 12

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Without control characters, with which a page or a model could drive the terminal."""
    return _CONTROL.sub("", text)


def print_table(console: Console, table: Table) -> None:
    """Wider than the terminal if need be, since Rich would break or cut its figures to fit."""
    least, usual = len("|"), console.width
    for column in table.columns:
        widest = max(len(str(cell)) for cell in (column.header, *column.cells))
        least += (widest if column.no_wrap else min(widest, NARROWEST_TEXT_COLUMN)) + len("  |")
    console.width = max(least, usual)
    console.print(table)
    console.width = usual
