"""An HTML report, such as an SEC filing, as pages of lines."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from lxml import etree

from finsense.documents.layout import as_text
from finsense.documents.lines import Cell, attach_signs, raised

MAX_SPAN = 100

_UNSEEN = frozenset({"script", "style", "template", "svg", "ix:header"})
_BLOCKS = frozenset(
    {"address", "article", "blockquote", "br", "caption", "dd", "div", "dt", "figcaption", "footer"}
    | {"h1", "h2", "h3", "h4", "h5", "h6", "header", "hr", "li", "p", "pre", "section"}
)
_HIDDEN = re.compile(r"display\s*:\s*none")
_BREAK = re.compile(r"break-(before|after)\s*:\s*(?:always|page)")
_RAISED = re.compile(r"vertical-align\s*:\s*super|position\s*:\s*relative\s*;\s*top\s*:\s*-")


def read_html(text: str) -> tuple[str, list[list[str]]]:
    """Its title, and its lines from one page break to the next."""
    reader = _Reader()
    # As a stream of tags: a filing's tree would take many times its size in memory.
    parser = etree.HTMLParser(target=reader, encoding="utf-8", huge_tree=True)  # type: ignore[arg-type]
    parser.feed(text.encode())
    parser.close()
    return " ".join(reader.title.split()), [page for page in reader.pages if page]


@dataclass
class _Table:
    """Cells are placed by column number."""

    rows: list[list[Cell]] = field(default_factory=lambda: [[]])
    row_number: int = 0
    column: int = 0
    # For a column that a cell above reaches down into, the last row that it takes.
    taken_until: dict[int, int] = field(default_factory=dict)
    open_cell: tuple[int, int] | None = None

    def start_row(self) -> None:
        self.rows.append([])
        self.row_number += 1
        self.column = 0

    def start_cell(self, attributes: Mapping[str, str]) -> None:
        while self.taken_until.get(self.column, -1) >= self.row_number:
            self.column += 1
        left, self.column = self.column, self.column + _span(attributes.get("colspan", ""))
        self.open_cell = left, self.column
        if (height := _span(attributes.get("rowspan", ""))) > 1:
            for column in range(left, self.column):
                self.taken_until[column] = self.row_number + height - 1

    def take_lines(self) -> list[str]:
        rows, self.rows = self.rows, [[]]
        return as_text([attach_signs(row) for row in rows if row])


@dataclass
class _Element:
    tag: str
    hidden: bool = False
    raised: bool = False
    preformatted: bool = False
    breaks_after: bool = False


class _Reader:
    """lxml calls `start`, `data`, `end` and `close`."""

    def __init__(self) -> None:
        self.title = ""
        self.pages: list[list[str]] = [[]]
        self._open = [_Element("")]
        self._tables: list[_Table] = []
        self._text: list[str] = []

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        style, parent = attributes.get("style", "").lower(), self._open[-1]
        breaks = _BREAK.findall(style)
        hidden = parent.hidden or tag in _UNSEEN or "hidden" in attributes or _HIDDEN.search(style)
        is_raised = parent.raised or tag == "sup" or (tag != "div" and _RAISED.search(style))
        preformatted = parent.preformatted or tag == "pre"
        self._open.append(
            _Element(tag, bool(hidden), bool(is_raised), preformatted, "after" in breaks)
        )
        if hidden:
            return
        if "before" in breaks:
            self._break_page()
        if tag == "table":
            self._write_table()
            self._tables.append(_Table())
        elif tag == "tr" and self._tables:
            self._tables[-1].start_row()
        elif tag in ("td", "th") and self._tables:
            self._end_text()
            self._tables[-1].start_cell(attributes)
        elif tag in _BLOCKS:
            self._end_block()

    def data(self, text: str) -> None:
        element = self._open[-1]
        if element.hidden:
            return
        if element.tag == "title":
            self.title += text
        elif element.preformatted:
            first, *others = text.split("\n")
            self._text.append(first)
            for line in others:
                self._end_block()
                self._text.append(line)
        else:
            self._text.append(raised(text) if element.raised else text)

    def end(self, tag: str) -> None:
        element = self._open.pop()
        if element.hidden:
            return
        if tag == "table":
            self._write_table()
            self._tables.pop()
        elif tag in ("td", "th") and self._tables:
            self._end_text()
            self._tables[-1].open_cell = None
        elif tag in _BLOCKS:
            self._end_block()
        if element.breaks_after:
            self._break_page()

    def close(self) -> None:
        self._write_table()

    def _end_block(self) -> None:
        if self._tables and self._tables[-1].open_cell:
            self._text.append(" ")
        else:
            self._end_text()

    def _end_text(self) -> None:
        text = " ".join("".join(self._text).replace("\u200b", "").split())
        self._text.clear()
        if text and self._tables and (place := self._tables[-1].open_cell):
            self._tables[-1].rows[-1].append(Cell(text, *place))
        elif text:
            self.pages[-1].append(text)

    def _write_table(self) -> None:
        self._end_text()
        if self._tables:
            self.pages[-1] += self._tables[-1].take_lines()

    def _break_page(self) -> None:
        self._write_table()
        self.pages.append([])


def _span(value: str) -> int:
    if not value.isdecimal() or len(value) > 5:
        return 1
    return max(1, min(int(value), MAX_SPAN))
