"""Finds the tables in a sheet, and the loose lines around them."""

import html
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from finsense.documents.holdings import values
from finsense.documents.holdings.columns import HEADER_WORDS, IDENTITY, Columns, is_known
from finsense.documents.holdings.identity import is_code
from finsense.documents.holdings.vocabulary import TERMS, Phrases, squashed
from finsense.documents.sheet import Sheet
from finsense.errors import UserFacingError

MAX_TABLES = 5_000

_SAMPLE = 200
_TOTAL = Phrases(TERMS["words"]["total_words"])
_SECTION_MARKS = {"Header", "Data", "Total", "SubTotal", "Notes"}
_UNTIDY = re.compile(r'[^ -~]|  |&#?\w+;|="')
_UNSEEN = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1b\u200b-\u200f\ufeff]")
_MARKS = str.maketrans("−–’", "--'")

type Row = tuple[int, list[str]]
"""A row's number, from one, and its cells."""


@dataclass
class Table:
    """A header and the rows down to the next. The lines above a sheet's first have no header."""

    sheet: Sheet
    title: str = ""
    headers: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    columns: Columns = field(default_factory=Columns)

    def where(self, number: int) -> str:
        return f"{self.sheet.name}, row {number}" if self.sheet.name else f"row {number}"

    def padded(self, cells: list[str]) -> list[str]:
        return cells + [""] * (len(self.headers) - len(cells))

    def column(self, role: str) -> list[str]:
        index = self.columns.at.get(role)
        return [] if index is None else [c[index] for _, c in self.rows if index < len(c)]

    def sample(self) -> list[list[str]]:
        spread = self.rows[:: len(self.rows) // _SAMPLE + 1]
        rows = [self.padded(cells) for _, cells in spread if _is_data(cells)]
        return [cells for cells in rows if not _TOTAL.find(cells[0])] or rows

    def headed(self, words: str) -> bool:
        return any(map(HEADER_WORDS[words].find, self.headers))

    def has_currency_after(self, index: int) -> bool:
        """Whether the next column may hold the currency of this one's figures alone."""
        if index + 1 in (len(self.headers), self.columns.at.get("currency")):
            return False
        own, after = self.headers[index : index + 2]
        is_about_it = after.startswith(own) or after.isalpha()
        return not after or bool(is_about_it and HEADER_WORDS["currency"].find(after))

    @property
    def lists_securities(self) -> bool:
        has = self.columns.has
        return has(*IDENTITY) and (has("quantity") or (has("bought") and has("sold")))

    @cached_property
    def decimal_comma(self) -> bool | None:
        return values.has_decimal_comma(cell for _, row in self.rows[:2000] for cell in row)

    @cached_property
    def is_history(self) -> bool:
        has = self.columns.has
        if self.columns.actions or not has("quantity"):
            return True
        if has("value", "quote") and not has("reference"):
            return False
        return has("traded") or (has("date") and (has("reference") or self.headed("history")))


def find_tables(sheet: Sheet, given: Mapping[str, str]) -> list[Table]:
    """`given` maps roles to headers, which count as known. The columns are not named yet."""
    wanted = {squashed(header) for header in given.values()}
    tables = [Table(sheet, sheet.name)]
    after_gap = True
    for number, cells in enumerate(sheet.rows, 1):
        if _UNTIDY.search("|".join(cells)):
            cells = [_tidy(cell) if _UNTIDY.search(cell) else cell for cell in cells]
        table = tables[-1]
        # Some statements begin every row with its section and its type.
        if len(cells) > 2 and cells[1] in _SECTION_MARKS and _in_section(cells, table):
            if cells[1] == "Header":
                tables.append(Table(sheet, cells[0], cells[2:]))
            elif cells[1] == "Data":
                table.rows.append((number, cells[2:]))
        elif any(cells) and _is_header(cells, wanted, after_gap):
            tables += _begun_by(cells, table)
        elif any(cells):
            table.rows.append((number, cells))
        after_gap = not any(cells) or (len(tables) == 1 and sum(map(bool, cells)) == 1)
    if len(tables) == 1 and tables[0].rows:
        width = max(len(cells) for _, cells in tables[0].rows)
        tables[0].headers = [f"Column {index + 1}" for index in range(width)]
    tables = [table for table in tables if table.rows]
    if len(tables) > MAX_TABLES:
        raise UserFacingError(f"This file has more than the limit of {MAX_TABLES:,} tables.")
    return tables


def _begun_by(headers: list[str], last: Table) -> list[Table]:
    """None where a long table only repeats its header, as at the top of a page."""
    above = [cell for cell in last.rows[-1][1] if cell] if last.rows else []
    if headers == last.headers and len(above) > 1:
        return []
    title = above[0] if len(above) == 1 and len(above[0]) < 40 else ""
    return [Table(last.sheet, f"{last.sheet.name} {title}".strip(), headers)]


def _is_data(cells: list[str]) -> bool:
    """A cell alone is a heading or small print, unless it is a ticker above its lots."""
    filled = [cell for cell in cells if cell]
    return len(filled) > 1 or any(map(is_code, filled))


def _in_section(cells: list[str], table: Table) -> bool:
    return cells[1] == "Header" or (cells[0] == table.title and bool(table.title))


def _tidy(cell: str) -> str:
    cell = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), cell)
    cell = unicodedata.normalize("NFKC", _UNSEEN.sub("", cell)).translate(_MARKS)
    return " ".join(re.sub(r'^="(.*)"$', r"\1", cell).split())


def _is_header(cells: list[str], wanted: set[str], after_gap: bool) -> bool:
    if any(map(values.is_number, reversed(cells))):  # Figures stand on the right.
        return False
    filled = {cell for cell in cells if cell}
    if any(map(values.day, filled)):
        return False
    known = sum(is_known(cell) or squashed(cell) in wanted for cell in filled)
    if known >= 2 and known * 5 >= len(filled):
        return True
    # Strange headers still begin a table, so that its rows are not read under the one before.
    wordy = all(len(cell) < 60 and not values.is_blank(cell) for cell in filled)
    is_pair = len(filled) == 2 and (len(cells) > 2 or ":" in cells[0])
    return after_gap and wordy and len(filled) > 1 and not is_pair and not _has_digits(filled)


def _has_digits(cells: set[str]) -> bool:
    return sum(bool(re.search(r"\d", cell)) for cell in cells) * 4 > len(cells)
