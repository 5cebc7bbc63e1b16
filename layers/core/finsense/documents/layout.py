"""Positioned cells as text: columns of prose in reading order, and figures under their headers."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from finsense.documents.lines import Cell, Line, is_figure
from finsense.documents.tables import is_amount, join_cells

type Row = Sequence[Cell]
type Column = tuple[float, float]

PROSE_WORDS = 5
MIN_PROSE_LINES = 4


def in_reading_order(lines: Sequence[Line]) -> list[Row]:
    """Reads side-by-side columns of prose one after the other."""
    return _untangle([line.cells for line in lines])


def as_text(rows: Sequence[Row]) -> list[str]:
    """A line for each row. An empty cell keeps its place, so no figure moves to another year."""
    lines = []
    for table in _tables(rows):
        columns = _columns(table)
        lines += [join_cells(_align(row, columns)) for row in table]
    return lines


def _untangle(rows: list[Row]) -> list[Row]:
    starts = sorted(row[1].left for row in rows if _is_prose_beside_prose(row))
    if len(starts) < MIN_PROSE_LINES:
        return rows
    gutter = starts[len(starts) // 4] - 3
    ordered: list[Row] = []
    for _, group in groupby(rows, lambda row: any(c.left < gutter < c.right for c in row)):
        run = list(group)
        left: list[Row] = [part for row in run if (part := [c for c in row if c.left < gutter])]
        right: list[Row] = [part for row in run if (part := [c for c in row if c.left >= gutter])]
        side_by_side = sum(_is_prose_beside_prose(row) for row in run)
        is_table = sum(_has_amounts(row) for row in run) > side_by_side
        if left and right and side_by_side >= MIN_PROSE_LINES and not is_table:
            run = left + _untangle(right)
        ordered += run
    return ordered


def _is_prose_beside_prose(row: Row) -> bool:
    return len(row) > 1 and all(cell.text.count(" ") + 1 >= PROSE_WORDS for cell in row)


def _has_amounts(row: Row) -> bool:
    return any(is_amount(cell.text) for cell in row[1:])


def _tables(rows: Sequence[Row]) -> Iterator[list[Row]]:
    """Runs of rows. One ends where a header or prose follows its figures."""
    table: list[Row] = []
    figures_begin = None
    for row in rows:
        if _has_amounts(row):
            left = next(cell.left for cell in row[1:] if is_amount(cell.text))
            figures_begin = max(left, figures_begin or left)
        elif figures_begin is not None and row[-1].right > figures_begin and not _is_lone(row):
            yield table
            table, figures_begin = [], None
        table.append(row)
    yield table


def _is_lone(row: Row) -> bool:
    return len(row) == 1 and is_amount(row[0].text)


def _columns(table: Sequence[Row]) -> list[Column]:
    spans = sorted((c.left, c.right) for row in table if _has_amounts(row) for c in row[1:])
    columns: list[Column] = []
    for left, right in spans:
        if columns and left < columns[-1][1]:
            columns[-1] = columns[-1][0], max(right, columns[-1][1])
        else:
            columns.append((left, right))
    return columns


def _align(row: Row, columns: Sequence[Column]) -> list[str]:
    """The label, then a text for each column. A row that does not fit them stays as it is."""
    plain = [cell.text for cell in row]
    if not columns or (len(row) == 1 and not _is_lone(row)):
        return plain
    row = _part_label(row, columns)
    labelled = row[0].right <= columns[0][0] or row[0].left < columns[0][0] - _width(columns[0])
    cells = row[1:] if labelled else row
    places = [_column_of(cell, columns) for cell in cells]
    spans_columns = not any(is_amount(c.text) for c in cells) and 2 * len(cells) <= len(columns)
    if None in places or len(set(places)) < len(places) or spans_columns:
        return plain
    placed = dict(zip(places, cells, strict=True))
    texts = [placed[i].text if i in placed else "" for i in range(len(columns))]
    return [row[0].text if labelled else "", *texts]


def _part_label(row: Row, columns: Sequence[Column]) -> Row:
    """A long label can run up against the first figure, which still ends where its column does."""
    first = row[0]
    label, _, figure = first.text.rpartition(" ")
    if label and is_figure(figure) and _has_amounts(row):
        for left, right in columns:
            if first.left < left and abs(first.right - right) < (right - left) / 8:
                return [Cell(label, first.left, left), Cell(figure, left, right), *row[1:]]
    return row


def _column_of(cell: Cell, columns: Sequence[Column]) -> int | None:
    overlaps = [min(cell.right, right) - max(cell.left, left) for left, right in columns]
    most = max(overlaps)
    return overlaps.index(most) if most > 0 else None


def _width(column: Column) -> float:
    return column[1] - column[0]
