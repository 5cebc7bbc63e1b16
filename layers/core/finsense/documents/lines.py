"""Words with their places on a page, gathered into lines of cells."""

import re
from collections.abc import Iterable
from typing import NamedTuple

# Gaps between words, in line heights, that begin a new cell. Columns of figures stand closer.
CELL_GAP = 0.75
FIGURE_GAP = 0.55

_FIGURE = re.compile(
    r"(?:[(\-−–+$€£¥₹ ]|Rs\.?)*\d(?:(?:[\d,.]|\s(?=\d{3}))*\d)?[)%x* ⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾]*"
    r"|[$€£¥₹ ]*[-–—]+ ?%?"
)
_OPENER = re.compile(r"\(?(?:[A-Z]{0,2}[$€£¥₹])?\(?")
_CLOSER = re.compile(r"[)%]+")
_RAISED = str.maketrans("0123456789()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾")
_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u06ff]")


class Word(NamedTuple):
    """Places are in points, from the top left of the page as it is read."""

    text: str
    left: float
    right: float
    middle: float
    height: float


class Cell(NamedTuple):
    text: str
    left: float
    right: float


class Line(NamedTuple):
    """Cells from left to right. `top` grows down the page."""

    cells: list[Cell]
    top: float
    height: float

    @property
    def text(self) -> str:
        return " | ".join(cell.text for cell in self.cells)


def is_figure(text: str) -> bool:
    """Whether this is a table's number, or the dash that stands for none."""
    return len(text) < 40 and _FIGURE.fullmatch(text) is not None


def raised(text: str) -> str:
    """A footnote mark, written so that it cannot pass for one more digit of a figure."""
    return text.translate(_RAISED) if len(text) <= 8 else text


def gather_lines(words: Iterable[Word]) -> list[Line]:
    rows: list[list[Word]] = []
    for word in sorted(words, key=lambda word: word.middle):
        if rows and _level(rows[-1], word):
            rows[-1].append(word)
        else:
            rows.append([word])
    return [_line(row) for row in rows]


def attach_signs(cells: Iterable[Cell]) -> list[Cell]:
    """Joins "$", "(", ")" and "%" to their figures: reports set them in columns of their own."""
    joined: list[Cell] = []
    for cell in cells:
        last = joined[-1].text if joined else ""
        opens = last and _OPENER.fullmatch(last) and is_figure(cell.text)
        if opens or (_CLOSER.fullmatch(cell.text) and is_figure(last)):
            before = joined.pop()
            cell = Cell(before.text + cell.text, before.left, cell.right)
        joined.append(cell)
    return joined


def _level(row: list[Word], word: Word) -> bool:
    # Measured from the row's first word, so that staggered lines do not run together.
    first = row[0]
    return word.middle - first.middle < 0.55 * min(first.height, word.height) or (
        word.middle - first.middle < 0.4 * word.height and first.height < 0.8 * word.height
    )


def _line(row: list[Word]) -> Line:
    row.sort(key=lambda word: word.left)
    groups = [[row[0]]]
    for word in row[1:]:
        if _apart(groups[-1][-1], word):
            groups.append([word])
        else:
            groups[-1].append(word)
    typical = sorted(row, key=lambda word: word.height)[len(row) // 2]
    cells = attach_signs(_cell(group) for group in groups)
    return Line(cells, typical.middle - typical.height / 2, typical.height)


def _apart(before: Word, word: Word) -> bool:
    gap = (word.left - before.right) / max(before.height, word.height)
    if gap > CELL_GAP:
        return True
    if word.text[0] == "$":
        ends_figure = is_figure(before.text) or _CLOSER.fullmatch(before.text) is not None
        return ends_figure and (word.text == "$" or gap > FIGURE_GAP)
    return gap > FIGURE_GAP and is_figure(before.text) and is_figure(word.text)


def _cell(words: list[Word]) -> Cell:
    texts = [word.text for word in words]
    text = " ".join(texts)
    if not text.isascii() and 2 * len(_RIGHT_TO_LEFT.findall(text)) > len(text):
        text = " ".join(reversed(texts))
    elif len(texts) <= 4 and len(signed := attach_signs(Cell(*w[:3]) for w in words)) == 1:
        text = signed[0].text
    return Cell(text, words[0].left, words[-1].right)
