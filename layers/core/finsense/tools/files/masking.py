"""Keeps account numbers in a user's files out of prompts, without spoiling a table's figures."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from finsense.documents.holdings.accounts import mask_account_numbers, mask_labelled_numbers
from finsense.documents.holdings.vocabulary import COLUMNS, ranks, squashed
from finsense.documents.tables import BAR, split_cells

_ACCOUNT_HEADERS = ranks(COLUMNS["names"]["account"])
_CUSIP_HEADERS = ranks(COLUMNS["names"]["cusip"])
_DIGITS = re.compile(r"\d{3}")
_LABEL = "account "


def masked_name(name: str) -> str:
    """File names join their words with underscores, which would hide a number in a word."""
    spaced = name.replace("_", " ")
    masked = mask_account_numbers(spaced)
    return name if masked == spaced else masked


def masked_text(text: str, *, from_broker: bool) -> str:
    rows = masked_rows(map(split_cells, text.split("\n")), from_broker=from_broker)
    # Once more as a whole, for a label and its number that are on different lines.
    return mask_labelled_numbers("\n".join(BAR.join(cells).strip() for cells in rows))


def masked_rows(rows: Iterable[list[str]], *, from_broker: bool) -> Iterator[list[str]]:
    """A long bare number in a report is revenue, say, unless a label says otherwise."""
    private: set[int] = set()
    cusips: set[int] = set()
    for cells in rows:
        labels = {index for index, cell in enumerate(cells) if _is_label(cell)}
        if len(cells) > 1:
            private |= labels
        if not any(map(_DIGITS.search, cells)) and len(cells) > 1:
            cusips = {index for index, cell in enumerate(cells) if squashed(cell) in _CUSIP_HEADERS}
        masked = list(cells)
        for index, cell in enumerate(cells):
            if not _DIGITS.search(cell):
                continue
            if index in private or index - 1 in labels:
                masked[index] = mask_account_numbers(_LABEL + cell).removeprefix(_LABEL)
            elif not (index in cusips and len(cell) == 9):
                names_row = index == 0 and cell.isdigit()
                masked[index] = mask_account_numbers(
                    cell, keep_figures=not (from_broker or names_row)
                )
        yield masked


@lru_cache(maxsize=10_000)
def _is_label(cell: str) -> bool:
    """Whether it heads account numbers, or is followed by one."""
    if not 1 < len(cell) < 40 or _DIGITS.search(cell):
        return False
    return squashed(cell) in _ACCOUNT_HEADERS or "…" in mask_account_numbers(f"{cell} 12345")
