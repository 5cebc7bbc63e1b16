"""Cuts a KMI notice's table into rows and columns, by where its headings stand on each page."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from finsense.documents.lines import Cell, Line
from finsense.documents.pdf import Page

# How each heading may begin, the surest first. Narrow columns break words: "Investme nt".
_HEADINGS = {
    "name": ["company", "name"],
    "objective": ["objective", "nature of", "core business"],
    "debt": ["debt"],
    "investments": [r"invest\w*"],
    "income": ["income"],
    "illiquid_assets": ["illiquid"],
    "net_liquid_assets": ["net liquid", "NLA"],
    "price": ["(?:share|market) price", "price"],
    "status": ["final(?: shariah?)?", "status"],
    "rating": ["rating", "stars?"],
}
_FIRST_HEADING = re.compile(r"\b(?:Ticker|Symbol|Scrip)s?\b", re.IGNORECASE)
# A number of three digits can touch its ticker.
_ROW = re.compile(
    r"(?P<number>\d{1,4})(?:[.)]? |(?=[A-Z]{2}))(?P<ticker>[A-Z0-9][A-Z0-9&-]{1,15})(?![\w&-])"
)
# Both in line heights.
_HEADING_REACH = 4
_WRAP_REACH = 1.3

type Columns = list[tuple[float, str]]
"""The centre and the name of each. A column that FinSense does not use is named ""."""


@dataclass
class Row:
    number: int
    ticker: str
    cells: dict[str, str]
    """By column. A cell that spans several counts for the one under its centre."""


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    limits: dict[str, float] = field(default_factory=dict)
    """The percentage in each column's heading."""
    has_two_verdicts: bool = False
    """Such as a previous status and a revised one."""
    after: list[Line] = field(default_factory=list)
    """The lines that are neither headings nor rows, from the first row on."""


def read_table(pages: Iterable[Page]) -> Table:
    table = Table()
    columns: Columns = []
    for page in pages:
        for heading, body in _sections(page.lines):
            if heading:
                columns = _columns(heading)
                for centre, percent in _found(r"[\d.]*\d(?= ?%)", heading):
                    table.limits.setdefault(_column_at(centre, columns), float(percent))
            names = {name for _, name in columns}
            # A list of incoming companies may come first, and one of funds, with no ratios, last.
            is_ours = bool(names & {"objective", "status"} and ("income" in names or table.rows))
            verdicts = _found(r"\bfinal", heading) or _found(r"\bstatus", heading)
            table.has_two_verdicts |= is_ours and len(verdicts) > 1
            rows, rest = _rows(body, columns) if is_ours else ([], body)
            table.rows += rows
            table.after += rest if table.rows else []
    return table


def _sections(lines: list[Line]) -> Iterator[tuple[list[Line], list[Line]]]:
    """Each heading with the lines under it. A page may begin with no heading."""
    heading: list[Line] = []
    start = 0
    for at, line in enumerate(lines):
        if at >= start and len(line.cells) > 1 and _FIRST_HEADING.search(line.text):
            first, last = _heading_edge(lines, at, -1), _heading_edge(lines, at, 1)
            yield heading, lines[start:first]
            heading, start = lines[first : last + 1], last + 1
    yield heading, lines[start:]


def _heading_edge(lines: list[Line], at: int, step: int) -> int:
    main = lines[at]
    while 0 <= at + step < len(lines):
        line = lines[at + step]
        is_near = abs(line.top - main.top) < _HEADING_REACH * main.height
        if not is_near or abs(line.height / main.height - 1) > 0.1 or _start(line):
            break
        at += step
    return at


def _columns(heading: list[Line]) -> Columns:
    known = [
        (found[0][0], name)
        for name, words in _HEADINGS.items()
        if (found := [one for word in words for one in _found(rf"(?<![\w-]){word}", heading)])
    ]
    cells = [cell for line in heading for cell in line.cells]
    ours = [cell for cell in cells if any(cell.left <= at <= cell.right for at, _ in known)]
    first = min((at for at, _ in known), default=0)
    others = [
        (_centre(cell), "")
        for cell in cells
        if cell.left > first and not any(cell.left < o.right and o.left < cell.right for o in ours)
    ]
    return known + others


def _found(pattern: str, lines: list[Line]) -> list[tuple[float, str]]:
    """Each match with its centre. Neighbouring headings often run together into one cell."""
    return [
        (cell.left + (cell.right - cell.left) * sum(match.span()) / 2 / len(cell.text), match[0])
        for line in lines
        for cell in line.cells
        for match in re.finditer(pattern, cell.text, re.IGNORECASE)
    ]


def _rows(lines: list[Line], columns: Columns) -> tuple[list[Row], list[Line]]:
    """The rows, each with the wrapped lines nearest to it, and the lines left over."""
    starts = {line.top: start for line in lines if (start := _start(line))}
    gathered: dict[float, list[Cell]] = defaultdict(list)
    rest = []
    for line in lines:
        top = min(starts, key=lambda top: abs(top - line.top), default=None)
        is_near = top is not None and abs(top - line.top) < _WRAP_REACH * line.height
        if top is not None and is_near and not _is_a_title(line):
            gathered[top] += line.cells
        else:
            rest.append(line)
    return [_row(starts[top], cells, columns) for top, cells in gathered.items()], rest


def _row(start: re.Match[str], cells: list[Cell], columns: Columns) -> Row:
    texts: dict[str, list[str]] = defaultdict(list)
    beyond_names = min(at for at, name in columns if name not in ("", "name"))
    for cell in cells:
        column = _column_at(_centre(cell), columns)
        # A long name reaches towards the next column, but does not begin there.
        is_name = cell.right < beyond_names and _column_at(cell.left, columns) == "name"
        texts["name" if is_name else column].append(cell.text)
    joined = {column: " ".join(parts) for column, parts in texts.items()}
    joined["name"] = " ".join(joined.get("name", "").replace(start[0], "", 1).split())
    return Row(int(start["number"]), start["ticker"], joined)


def _is_a_title(line: Line) -> bool:
    """Of the next part of the table: "EXCHANGE TRADED FUNDS (ETFs)"."""
    return len(line.cells) == 1 and re.match(r"(?:[A-Z-]{2,} ){2}[A-Z]{2}", line.text) is not None


def _start(line: Line) -> re.Match[str] | None:
    return _ROW.match(" ".join(cell.text for cell in line.cells)) if len(line.cells) > 1 else None


def _column_at(place: float, columns: Columns) -> str:
    return min(columns, key=lambda column: abs(column[0] - place), default=(0, ""))[1]


def _centre(cell: Cell) -> float:
    return (cell.left + cell.right) / 2
