"""A statement's rows, grouped by its own arithmetic. Rows that add up were read whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from finsense.documents.lines import is_figure
from finsense.documents.tables import split_cells

ROUNDING = 2
"""How far a printed total may be from the sum of its rows, in the statement's units."""
LONGEST_SUM = 60

_SECTION = re.compile(
    r"(?:(?:non\W*)?(?:current )?(?:assets|liabilit(?:y|ies))|.*(?:equity|reserves)):?"
)
_NUMBER = re.compile(r"([(\-−–]?) ?(\d[\d,]*(?:\.\d+)?)")
_NOTE = re.compile(r"\d{1,3}(?:\.\d+)*")
_TOTAL = re.compile(r"$|total\b")


@dataclass(frozen=True)
class Row:
    label: str
    """In lower case."""
    value: float
    section: str = ""
    """The heading that it stands under: "current liabilities"."""
    parts: tuple[Row, ...] = ()
    """The rows that it is the total of."""

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.label) is not None

    def items(self) -> Iterator[Row]:
        """All that it adds up, with no totals."""
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.items()


def read_rows(lines: Iterable[str], column: int, columns: int) -> Iterator[Row]:
    """One column of figures. They are counted from the right, past any note number."""
    section = above = ""
    for line in lines:
        cells = split_cells(line)
        words = " ".join(cell for cell in cells if not is_figure(cell)).strip()
        figures = [cell for cell in cells if is_figure(cell)][-columns:]
        is_only_a_note = len(figures) == 1 and _NOTE.fullmatch(figures[0])
        if len(figures) <= column or is_only_a_note:
            above = words
            section = words.lower() if _SECTION.fullmatch(words.lower()) else section
            continue
        label = f"{above} {words}" if words[:1].islower() else words
        above = ""
        if value := _number(figures[column]):
            yield Row(label.lower().strip(), value, section)


def totalled(rows: Iterable[Row]) -> list[Row]:
    """Each total takes the place of the rows above it that add up to it."""
    found: list[Row] = []
    for row in rows:
        start = _start_of_sum(found, row)
        if start is None:
            found.append(row)
            continue
        parts = tuple(found[start:])
        # A total of costs may be printed without their brackets.
        sign = 1 if sum(part.value for part in parts) > 0 else -1
        found[start:] = [replace(row, value=sign * abs(row.value), parts=parts)]
    return found


def _start_of_sum(above: list[Row], row: Row) -> int | None:
    # Under any other label, a figure that merely equals or nears another is no total.
    fewest, slack = (1, ROUNDING) if _TOTAL.match(row.label) else (2, 0)
    total = 0.0
    for count, part in enumerate(reversed(above[-LONGEST_SUM:]), 1):
        total += part.value
        if count >= fewest and round(abs(abs(total) - abs(row.value)), 2) <= slack:
            return len(above) - count
    return None


def _number(cell: str) -> float:
    found = _NUMBER.search(cell)
    return float(found[2].replace(",", "")) * (-1 if found[1] else 1) if found else 0
