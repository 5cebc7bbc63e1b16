"""A PDF statement as tables for the general reader: stacked headers joined, wrapped names too."""

import re
from itertools import islice

from finsense.documents.holdings import values
from finsense.documents.holdings.balances import TOTAL_WORD
from finsense.documents.holdings.columns import HEADER_WORDS, is_known
from finsense.documents.holdings.entries import kind_of
from finsense.documents.holdings.model import NotHoldingsError
from finsense.documents.holdings.vocabulary import TERMS, Phrases
from finsense.documents.lines import Cell, Line
from finsense.documents.pdf import Pdf
from finsense.documents.sheet import Sheet

_REPORT = Phrases(TERMS["words"]["reports"])
_STATEMENT = Phrases(TERMS["words"]["statements"])
_FOOTNOTE = re.compile(r"(?<=\d) ?(?:[A-Za-oq-z]|[⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾]+)$")
_CODE = re.compile(r"(?:CUSIP|ISIN|Symbol)\b|\([A-Z.]+\)|[A-Z]{2}[A-Z\d]{9}\d$")
_PAGE_NUMBER = re.compile(r"(?:Page )?\d+(?: of \d+)?", re.IGNORECASE)
_OPENING_PAGES = 3


def statement_sheets(data: bytes) -> list[Sheet]:
    with Pdf(data) as pdf:
        pages = pdf.pages()
        opening = list(islice((page for page in pages if page.lines), _OPENING_PAGES))
        # Reports have tables of shares too, so a statement must announce itself.
        cover = " ".join(line.text for line in opening[0].lines[:40])
        lines = [line for page in opening for line in page.lines]
        labels = " | ".join(
            cell.text for line in lines for cell in line.cells if len(cell.text) < 60
        )
        if _REPORT.find(cover) or not _STATEMENT.find(labels):
            raise NotHoldingsError("This PDF is not a statement from a broker.")
        sheets, columns = [], list[Cell]()
        for page in (*opening, *pages):
            rows, columns = _page_rows(page.lines, columns)
            sheets.append(Sheet(f"page {page.number}", rows))
    return sheets


def _page_rows(lines: list[Line], columns: list[Cell]) -> tuple[list[list[str]], list[Cell]]:
    """`columns` are those of a table that runs on from the page before."""
    rows: list[list[str]] = []
    carried, open_row = bool(columns), None
    for index, line in enumerate(lines):
        if _PAGE_NUMBER.fullmatch(line.text):
            continue
        if _is_header(line):
            above = lines[index - 1] if index else None
            stacked = above is not None and _is_stacked(above, line)
            if stacked and rows:
                rows.pop()
            columns, carried = _headers(line, above if stacked else None), False
            rows += [[], [column.text for column in columns]]
            open_row = None
        elif columns and (row := _fit(line, columns)):
            if carried:
                rows += [[], [column.text for column in columns]]
            rows.append(row)
            carried, open_row = False, None if TOTAL_WORD.find(row[0][:6]) else row
            left = line.cells[0].left
        elif open_row and _continues(line, lines[index - 1], left):
            _extend(open_row, line, columns)
        else:
            open_row = None
            if len(line.cells) > 2 and not _has_figures(line) and not _precedes(lines, index):
                columns = []  # Some other table begins.
                rows += [[], ["Description", "Details", "Notes"]]
            rows += _loose(line, in_table=bool(columns) and not carried)
    return rows, [] if carried else columns


def _has_figures(line: Line) -> bool:
    return any(values.is_number(cell.text) for cell in line.cells)


def _is_header(line: Line) -> bool:
    return sum(is_known(cell.text) for cell in line.cells) >= 2 and not _has_figures(line)


def _precedes(lines: list[Line], index: int) -> bool:
    return index + 1 < len(lines) and _is_header(lines[index + 1])


def _is_stacked(above: Line, line: Line) -> bool:
    is_near = line.top - above.top < 1.6 * line.height
    return is_near and not _has_figures(above) and above.cells[-1].left > line.cells[0].right


def _overlap(one: Cell, other: Cell) -> float:
    """Negative when they are apart."""
    return min(one.right, other.right) - max(one.left, other.left)


def _headers(line: Line, above: Line | None) -> list[Cell]:
    columns = []
    for cell in line.cells:
        upper = [c.text for c in above.cells if _overlap(c, cell) > 0] if above else []
        whole = " ".join([*upper, cell.text])
        # Two figures may share a column, as in "Market Value" over "Accrued Interest".
        own = [] if HEADER_WORDS["doubtful"].find(" ".join(upper)) else [cell.text]
        text = next(filter(is_known, [whole, *upper, *own]), whole)
        columns.append(cell._replace(text=text))
    taken = (
        [c for c in above.cells if all(_overlap(c, d) <= 0 for d in line.cells)] if above else []
    )
    return sorted(columns + taken, key=lambda column: column.left)


def _place(cell: Cell, columns: list[Cell]) -> int:
    return max(range(len(columns)), key=lambda index: _overlap(cell, columns[index]))


def _fit(line: Line, columns: list[Cell]) -> list[str] | None:
    """The line under these columns, if it has a label and a figure."""
    row = [""] * len(columns)
    for cell in line.cells:
        text = _FOOTNOTE.sub("", cell.text)
        is_figure = values.is_number(text)
        # A long name reaches under other headers, but begins under its own.
        index = _place(cell if is_figure else cell._replace(right=cell.left + 20), columns)
        row[index] = f"{row[index]} {text if is_figure else cell.text}".strip()
    figures = sum(map(values.is_number, row))
    return row if 0 < figures < sum(map(bool, row)) else None


def _continues(line: Line, above: Line, left: float) -> bool:
    first = line.cells[0]
    is_near = line.top - above.top < 1.9 * line.height
    is_heading = kind_of(first.text) and first.text.istitle() and len(first.text.split()) < 4
    return is_near and -3 < first.left - left < 25 and not is_heading


def _extend(row: list[str], line: Line, columns: list[Cell]) -> None:
    """Adds the rest of a name, or its code. Remarks on it, in sentence case, are dropped."""
    cell = line.cells[0]
    index = _place(cell._replace(right=cell.left + 20), columns)
    belongs = _CODE.search(cell.text) or (cell.text.isupper() and ":" not in cell.text)
    if belongs and not values.is_number(row[index]):
        row[index] = f"{row[index]} {cell.text}".strip()


def _loose(line: Line, *, in_table: bool) -> list[list[str]]:
    """Each label with what follows it, since boxes stand side by side."""
    rows: list[list[str]] = []
    for cell in line.cells:
        is_figure = values.is_number(cell.text)
        if rows and (rows[-1][-1].endswith(":") or (is_figure and not in_table)):
            rows[-1].append(cell.text)
        elif not is_figure:
            rows.append([cell.text])
    # A heading goes first, since it names the account of the figures beside it.
    return sorted(rows, key=len)
