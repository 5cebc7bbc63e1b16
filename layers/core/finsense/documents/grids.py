"""The bytes of a CSV, TSV or Excel file as sheets of rows of text."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from datetime import datetime
from decimal import Decimal

import lxml.etree
import lxml.html
from bs4.dammit import UnicodeDammit
from python_calamine import CalamineWorkbook, PasswordError

from finsense.documents import limits
from finsense.documents.sheet import Numeric, Sheet
from finsense.errors import UserFacingError

MAX_CELLS = 10_000_000

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = ["utf-8", "windows-1252"]  # in this order, unless a byte order mark names another
_QUOTED = re.compile(r'"[^"]*"')
_DECIMAL_COMMA = re.compile(r"\d,\d")
_WIDE_CELL = re.compile(rb'<c r="([A-Z]{2,3})\d')
_ROW_NUMBER = re.compile(rb'<row r="(\d+)"[^>]*>\s*<c ')


def is_grid(data: bytes, suffix: str) -> bool:
    return _is_workbook(data) or suffix in (".csv", ".tsv", ".tab", ".xls", ".xlsx")


def _is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_EXCEL))


def decode(data: bytes) -> str:
    return UnicodeDammit(data, user_encodings=_ENCODINGS).unicode_markup or ""


def read_grids(data: bytes) -> list[Sheet]:
    """The format is told from the content: brokers name web pages and text files ".xls"."""
    limits.check_size(len(data))
    if _is_workbook(data):
        return _workbook(data)
    text = decode(data)
    if text.lstrip().startswith("<") and re.search(r"<tr\b", text, re.IGNORECASE):
        return [Sheet("", _within_limits(_web_rows(text)))]
    separator = _separator(text[:50_000])
    return [Sheet("", _within_limits(_text_rows(text, separator)), separator)]


def _within_limits(rows: Iterable[list[str]], filled: int = 0) -> list[list[str]]:
    kept: list[list[str]] = []
    empty: list[str] = []
    cells = 0
    for row in rows:
        cells += len(row) + 1
        _check_cells(cells)
        if any(row):
            limits.check_rows(filled)  # Before counting this one: the header is free.
            filled += 1
        kept.append(row if any(row) else empty)
    return kept


def _check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise UserFacingError(
            f"This file spans more than the limit of {MAX_CELLS:,} cells. "
            "Delete the rows and columns that you do not need."
        )


def _separator(sample: str) -> str:
    if declared := re.match(r'"?sep=([,;|\t])', sample):
        return declared[1]
    bare = _QUOTED.sub("", sample)
    # Commas also serve as decimal marks and in prose, so those count for little.
    doubtful = len(_DECIMAL_COMMA.findall(bare)) + bare.count(", ")
    counts: dict[str, float] = {",": bare.count(",") - 0.8 * doubtful}
    counts |= {mark: bare.count(mark) for mark in "\t;|"}
    return max(counts, key=counts.__getitem__)


def _text_rows(text: str, separator: str) -> Iterator[list[str]]:
    quotes = 0

    def lines() -> Iterator[str]:
        nonlocal quotes
        for line in io.StringIO(text, newline=None):
            quotes += line.count('"')
            yield line

    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            if reader.line_num > start and quotes % 2:
                raise csv.Error  # The rows after it have been swallowed into one cell.
            start, quotes = reader.line_num + 1, 0
            yield [cell.strip() for cell in row]
    except csv.Error as error:
        raise UserFacingError(
            f"Line {start} of this file has a quotation mark that is never closed, "
            "or a cell too long for a table."
        ) from error


def _web_rows(text: str) -> Iterator[list[str]]:
    try:
        page = lxml.html.fromstring(text.encode(), parser=lxml.html.HTMLParser(encoding="utf-8"))
    except lxml.etree.LxmlError as error:
        raise UserFacingError(limits.DAMAGED) from error
    for row in page.iter("tr"):
        if row.find(".//tr") is not None:
            continue
        cells = []
        for cell in row.iter("td", "th"):
            span = re.fullmatch(r"\d{1,2}", cell.get("colspan", ""))
            cells.append(" ".join(map(str, cell.itertext())).strip())
            cells += [""] * (int(span[0]) - 1 if span else 0)
        yield cells


def _workbook(data: bytes) -> list[Sheet]:
    limits.check_unpacked_size(data)
    sheets: list[Sheet] = []
    try:
        if data.startswith(_ZIP):
            _check_spans(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            for name in book.sheet_names:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                filled = sum(bool(row) for earlier in sheets for row in earlier.rows)
                rows = ([_text(cell) for cell in row] for row in sheet.iter_rows())
                sheets.append(Sheet(name, _within_limits(rows, filled) if sheet.height else []))
    except PasswordError as error:
        raise UserFacingError(
            "This workbook is locked with a password. Save a copy without it, and send that."
        ) from error
    except UserFacingError, KeyboardInterrupt, SystemExit:
        raise
    except BaseException as error:  # A Rust panic is not an Exception.
        raise UserFacingError(
            "This file is damaged, or is not a spreadsheet. Download or save it again."
        ) from error
    return sheets


def _check_spans(data: bytes) -> None:
    """One stray cell in a far corner would have calamine allocate every cell before it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for member in archive.namelist():
            if member.startswith("xl/worksheets/"):
                xml = archive.read(member)
                widths = (_column_number(letters) for letters in set(_WIDE_CELL.findall(xml)))
                height = max(map(int, _ROW_NUMBER.findall(xml)), default=0)
                _check_cells(height * max(widths, default=26))


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # Fifteen digits, as Excel shows: 0.1 + 0.2 is stored as 0.30000000000000004.
        digits = f"{cell:.15g}"
        return Numeric(f"{Decimal(digits):f}" if "e" in digits else digits)
    if isinstance(cell, datetime):
        return cell.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return str(cell).strip()
