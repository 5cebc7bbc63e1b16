"""Pages for files that have none of their own: plain text, Markdown and spreadsheets."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence

from finsense.documents import limits, tables
from finsense.documents.layout import as_text
from finsense.documents.lines import Cell, attach_signs
from finsense.documents.sheet import Sheet

PAGE_SIZE = 5_000
# A printed page may run this long before it is taken for a file with no page breaks.
LONGEST_PAGE = 12_000
LONGEST_LINE = 2_000
MAX_SHEET_HEADER_ROWS = 8

_RULE = re.compile(r"[\s|:+=_-]*")
_SPACED_CELL = re.compile(r"\S+(?:(?: |(?<=[.?!:])  (?=[A-Z]))\S+)*")


def text_pages(text: str) -> list[list[str]]:
    """Lines between form feeds. Tables set with tabs, bars or spaces become rows of cells."""
    pages = [page for page in text.replace("\xa0", " ").split("\f") if page.strip()]
    # By estimate, so that a huge file is refused before the work of laying it out.
    sizes = [len(page) - 2 * page.count("  ") for page in pages]
    limits.check_pages(sum(size // PAGE_SIZE if size > LONGEST_PAGE else 1 for size in sizes))
    return [as_text([row for line in page.splitlines() if (row := _cells(line))]) for page in pages]


def fit_pages(pages: Iterable[Sequence[str]]) -> Iterator[str]:
    """Divides pages that are too long. A divided table repeats its header and scale."""
    for page in pages:
        lines = [part for line in page for part in _wrap(line)]
        if sum(map(len, lines)) <= LONGEST_PAGE:
            yield "\n".join(lines)
            continue
        carried: list[str] = []
        for part in _divide(lines, PAGE_SIZE):
            repeated = carried if tables.is_row(part[0]) else []
            shown = repeated + part
            yield "\n".join(shown)
            context = tables.context_of([*shown, ""], len(shown))
            carried = [shown[i] for i in context]


def sheet_pages(sheets: Sequence[Sheet]) -> Iterator[str]:
    """Every page begins with the sheet's name, titles and column headers."""
    for sheet in sheets:
        lines = [_sheet_line(row) for row in sheet.rows if any(row)]
        top = lines[: MAX_SHEET_HEADER_ROWS + 1]
        # The first row with figures may itself be a header, so one line is always repeated.
        size = next((i for i, line in enumerate(top) if tables.is_row(line)), 1) or 1
        heading = [f"Sheet: {sheet.name}", *lines[:size]] if sheet.name else lines[:size]
        # Pages grow with the sheet, so that the longest one allowed still fits the page limit.
        page_size = max(PAGE_SIZE, sum(map(len, lines)) // 1_000)
        for part in _divide(lines[size:], page_size) if lines else ():
            yield "\n".join(heading + part)


def _sheet_line(row: Sequence[str]) -> str:
    return tables.join_cells([" ".join(cell.replace("|", "/").split()) for cell in row])


def _cells(line: str) -> list[Cell]:
    if _RULE.fullmatch(line):
        return []
    if "|" in line or "\t" in line.strip():
        parts = line.strip().strip("|").split("|") if "|" in line else line.split("\t")
        return [Cell(tables.join_cells([part.strip(" *") for part in parts]), 0, len(line))]
    return attach_signs(Cell(cell[0], *cell.span()) for cell in _SPACED_CELL.finditer(line))


def _wrap(line: str) -> list[str]:
    if len(line) <= LONGEST_LINE or tables.is_row(line):
        return [line]
    # In slices, since textwrap slows down on a very long word.
    slices = re.findall(r".{1,20000}(?:\s|$)|.{20000}", line)
    return [part for piece in slices for part in textwrap.wrap(piece, LONGEST_LINE)]


def _divide(lines: Sequence[str], size: int) -> Iterator[list[str]]:
    part: list[str] = []
    length = 0
    for line in lines:
        if part and length + len(line) > size:
            yield part
            part, length = [], 0
        part.append(line)
        length += len(line) + 1
    yield part
