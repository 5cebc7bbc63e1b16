"""An upload's tables as rows, for code to work on. It needs the `documents` executor."""

from finsense.documents.sheet import Sheet
from finsense.store import files
from finsense.store.files import File
from finsense.tools.files.masking import masked_name, masked_rows


def table_files(user: str) -> list[File]:
    """The spreadsheets, CSV and OFX files that have been read, newest first."""
    return [file for file in files.list_files(user) if file.status == "ready" and file.is_table]


def tables_of(user: str, file: File) -> list[Sheet]:
    """Rows of text as the file has them, titles and headers too, with account numbers masked."""
    return [
        Sheet(masked_name(name), list(masked_rows(rows, from_broker=file.is_from_broker)), mark)
        for name, rows, mark in sheets_in(files.read_part(user, file.id, "original"))
    ]


def sheets_in(data: bytes) -> list[Sheet]:
    from finsense.documents.holdings.reader import read_sheets

    return read_sheets(data)
