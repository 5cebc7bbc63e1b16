"""Tables as a page's text holds them: a row to a line, with its cells joined by bars."""

import re
from collections.abc import Sequence

from finsense.documents.lines import is_figure

BAR = " | "
MAX_HEADER_LINES = 7

_YEAR = re.compile(r"(?:19|20)\d\d[* ⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾]*")
_MONEY = r"(?:[$€£¥₹]|\b(?:rupees|rs\.?|pkr|usd|eur|gbp|inr|dollars))"
_SIZE = r"(?:thousand|million|billion|crore|lakh|lac)s?\b"
_SCALE = re.compile(
    rf"\bin\s+(?:\S{{1,8}}\s+)?{_SIZE}(?<!\d million)(?<!\d billion)|\(\s*{_SIZE}"
    r"|^(?:thousands|millions|billions)(?:$|,| \|| of dollars)"
    rf"|{_MONEY}[\s(]*(?:in\s*)?(?:['‘’`]?000|{_SIZE}|(?:mn?|mm|bn)\b)"
    r"|\(['‘’]?000['’]?s?\b|(?:ہزار|ملین) روپے میں|روپے (?:ہزار|ملین)",
    re.IGNORECASE,
)
_EVERY_TABLE = re.compile(
    r"\btabular\b|\ball (?:dollar )?(?:amounts|figures)\b|\bunless otherwise\b", re.IGNORECASE
)


def join_cells(cells: Sequence[str]) -> str:
    return BAR.join(cells).rstrip(" |").lstrip()


def split_cells(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("|")]


def is_amount(cell: str) -> bool:
    """A figure that is not a year, since years head columns."""
    return is_figure(cell) and not _YEAR.fullmatch(cell)


def is_row(line: str) -> bool:
    return "|" in line and any(is_amount(cell) for cell in split_cells(line)[1:])


def states_scale(line: str) -> bool:
    return _SCALE.search(line) is not None


def states_scale_of_every_table(line: str) -> bool:
    """As in "Tabular dollars are in millions", which some reports say only once."""
    return _EVERY_TABLE.search(line) is not None and states_scale(line)


def context_of(lines: Sequence[str], row: int) -> list[int]:
    """The lines above a row that it cannot be read without: its caption, headers and scale."""
    header = _header_of(lines, row)
    scale = _scale_of(lines, row)
    if scale is None:
        return header
    # The scale of another table on the page is not this one's, unless it heads the whole page.
    of_another = header and scale >= MAX_HEADER_LINES and any(map(is_row, lines[scale : header[0]]))
    return header if of_another else sorted({*header, scale})


def _header_of(lines: Sequence[str], row: int) -> list[int]:
    last = next((i for i in range(row - 1, -1, -1) if _heads_columns(lines[i])), None)
    if last is None:
        return []
    first = last
    while first > 0 and last - first + 1 < MAX_HEADER_LINES:
        above = lines[first - 1]
        if is_row(above) or above.endswith(".") or (len(above) > 110 and "|" not in above):
            break
        first -= 1
    return list(range(first, last + 1))


def _scale_of(lines: Sequence[str], row: int) -> int | None:
    above = range(row - 1, -1, -1)
    # A row such as "Shares (in millions)" speaks for itself alone.
    return next((i for i in above if states_scale(lines[i]) and not is_row(lines[i])), None)


def _heads_columns(line: str) -> bool:
    if "|" not in line or is_row(line):
        return False
    cells = [cell for cell in split_cells(line) if cell]
    # Bullets and numbered paragraphs have two cells too.
    return len(cells) != 2 or (len(cells[0]) > 3 and len(cells[1]) < 60)
