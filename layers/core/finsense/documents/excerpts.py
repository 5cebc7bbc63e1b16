"""The few lines of a page that answer a question, with what is needed to read them rightly."""

from collections.abc import Sequence

from finsense.documents import tables

SIZE = 1_100
# Lines that match less than this share of the best line are left out.
WEAKEST = 0.3
MAX_GROUP_ROWS = 14
GAP = "…"


def choose_lines(lines: Sequence[str], scores: Sequence[float]) -> list[int]:
    """The best lines that fit. A line is never cut, and a row brings its headers and scale."""
    chosen: set[int] = set()
    floor = WEAKEST * max(scores)
    for index in sorted(range(len(lines)), key=lambda i: -scores[i])[:40]:
        if scores[index] < floor:
            break
        wider = chosen | _passage(lines, index)
        if not chosen or sum(len(lines[i]) + 1 for i in wider) <= SIZE:
            chosen = wider
    return sorted(chosen)


def quote(lines: Sequence[str], chosen: Sequence[int]) -> str:
    quoted = []
    for before, index in zip([None, *chosen], chosen, strict=False):
        if before is not None and index > before + 1:
            quoted.append(GAP)
        quoted.append(lines[index])
    return "\n".join(quoted)


def carried_over(pages: Sequence[str], page: int, row: int) -> list[str]:
    """What earlier pages say about this row: its table's headers, or the scale of every table."""
    lines = pages[page].split("\n")
    context = [lines[i] for i in tables.context_of(lines, row)]
    if not any("|" in line for line in context) and page > 0:
        before = pages[page - 1].split("\n")
        last = max((i for i, line in enumerate(before) if tables.is_row(line)), default=None)
        if last is not None and last >= len(before) - 4:
            header = [before[i] for i in tables.context_of(before, last)]
            return [f"[page {page}] {line}" for line in header]
    return []


def _passage(lines: Sequence[str], index: int) -> set[int]:
    if tables.is_row(lines[index]):
        return {index, *tables.context_of(lines, index), *_subheading(lines, index)}
    if group := _rows_under(lines, index):
        return {index, *group, *tables.context_of(lines, group[0])}
    return _sentence(lines, index)


def _subheading(lines: Sequence[str], row: int) -> list[int]:
    """Rows such as "Basic" mean little without the line above them that has no figures."""
    for index in range(row - 1, max(row - MAX_GROUP_ROWS, -1), -1):
        if not tables.is_row(lines[index]):
            return [index] if len(lines[index]) < 100 else []
        if _is_total(lines[index]):
            break
    return []


def _rows_under(lines: Sequence[str], subheading: int) -> list[int]:
    """Down to their total, which in IFRS statements often has no label to match."""
    rows: list[int] = []
    for index in range(subheading + 1, min(subheading + 1 + MAX_GROUP_ROWS, len(lines))):
        if not tables.is_row(lines[index]):
            if rows and index + 1 < len(lines) and lines[index + 1][:1].islower():
                rows.append(index)  # The first half of a label that wraps.
                continue
            break
        rows.append(index)
        if _is_total(lines[index]):
            break
    return rows


def _is_total(line: str) -> bool:
    return line.lower().startswith(("|", "total"))


def _sentence(lines: Sequence[str], index: int) -> set[int]:
    """A line of prose, with the neighbours that finish its sentences."""
    first = last = index
    while first > max(index - 2, 0) and _runs_on(lines[first - 1], lines[first]):
        first -= 1
    while last < min(index + 3, len(lines) - 1) and _runs_on(lines[last], lines[last + 1]):
        last += 1
    return set(range(first, last + 1))


def _runs_on(line: str, following: str) -> bool:
    is_prose = not tables.is_row(line) and not tables.is_row(following)
    return is_prose and not line.endswith((".", "۔")) and len(line) + len(following) < SIZE
