"""The email addresses in a list of people, as a spreadsheet or a mail program saves it."""

import re
from email.utils import getaddresses
from pathlib import Path

from finsense.documents.grids import read_grids
from finsense.errors import UserFacingError

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]+@(?:[\w-]+\.)+\w{2,}")
_HEADER = re.compile(r"e.?mail(?:.?address)?(?:e?s)?", re.IGNORECASE)


def address_in(text: str, where: str = "") -> str:
    """Bare, or as in `Sana Malik <sana@example.com>`."""
    found = [address.lower() for _, address in getaddresses([text.strip()]) if "@" in address]
    if len(found) != 1 or not _ADDRESS.fullmatch(found[0]):
        raise UserFacingError(f"{where}{text!r} is not an email address. Nobody was invited.")
    return found[0]


def addresses_in(file: Path) -> list[str]:
    """Each once. A bad one refuses the whole file, since an invitation cannot be taken back."""
    sheets = [one for one in read_grids(file.read_bytes()) if "@" in str(one.rows)]
    if len(sheets) != 1:
        raise UserFacingError(f"{file} needs email addresses, all on one sheet.")
    rows = sheets[0].rows
    start, column = _column(rows)
    cells = [(number, "".join(row[column : column + 1])) for number, row in enumerate(rows, 1)]
    found = [address_in(cell, f"Row {number}: ") for number, cell in cells[start:] if cell]
    return list(dict.fromkeys(found))


def _column(rows: list[list[str]]) -> tuple[int, int]:
    """Where the addresses begin: under the heading "Email" or, with none, at the first of them."""
    for number, row in enumerate(rows, 1):
        if len(headed := [at for at, cell in enumerate(row) if _HEADER.fullmatch(cell)]) == 1:
            return number, headed[0]
    places = [(n, at) for n, row in enumerate(rows) for at, cell in enumerate(row) if "@" in cell]
    if len({column for _, column in places}) > 1:
        raise UserFacingError('Several columns hold addresses. Head the one to invite "Email".')
    return places[0]
