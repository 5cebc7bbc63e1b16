"""A sheet of rows of text, whatever kind of file it came from."""

from typing import NamedTuple


class Numeric(str):
    """A cell that a workbook stores as a number: its point is surely a decimal point."""

    __slots__ = ()


class Sheet(NamedTuple):
    """Empty rows are kept, so row 7 of the file is `rows[6]`. Rows may differ in length."""

    name: str
    rows: list[list[str]]
    separator: str = ""
