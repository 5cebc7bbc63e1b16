"""Keeps account numbers in a user's files out of prompts, without spoiling a table's figures."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from finsense.documents.holdings.accounts import mask_account_numbers
from finsense.documents.holdings.vocabulary import COLUMNS, ranks, squashed
from finsense.documents.tables import BAR, split_cells

_ACCOUNT_HEADERS = ranks(COLUMNS["names"]["account"])
_FIGURE = re.compile(r"-?[1-9]\d*")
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
    joined = "\n".join(BAR.join(cells).strip() for cells in rows)
    return joined if "|" in joined and not from_broker else mask_account_numbers(joined)


def masked_rows(rows: Iterable[list[str]], *, from_broker: bool) -> Iterator[list[str]]:
    """A long bare number in a report's table is revenue, say, unless a label says otherwise."""
    private: set[int] = set()
    for cells in rows:
        labels = {index for index, cell in enumerate(cells) if _is_label(cell)}
        if len(cells) > 1:
            private |= labels
        masked = list(cells)
        for index, cell in enumerate(cells):
            if not _DIGITS.search(cell):
                continue
            if index in private or index - 1 in labels:
                masked[index] = mask_account_numbers(_LABEL + cell).removeprefix(_LABEL)
            elif from_broker or index == 0 or not _FIGURE.fullmatch(cell):
                masked[index] = mask_account_numbers(cell)
        yield masked


@lru_cache(maxsize=10_000)
def _is_label(cell: str) -> bool:
    """Whether it heads account numbers, or is followed by one."""
    if not 1 < len(cell) < 40 or _DIGITS.search(cell):
        return False
    return squashed(cell) in _ACCOUNT_HEADERS or "…" in mask_account_numbers(f"{cell} 12345")
