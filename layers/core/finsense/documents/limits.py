"""How large a file may be. Each check is quick, and its refusal says what to do."""

import io
import zipfile

from finsense.errors import UserFacingError

MEGABYTE = 1024 * 1024
MAX_BYTES = 50 * MEGABYTE
MAX_UNPACKED_BYTES = 250 * MEGABYTE
MAX_PAGES = 2_000
MAX_ROWS = 100_000
DAMAGED = "This file is damaged. Download or save it again."


def check_size(size: int) -> None:
    if size == 0:
        raise UserFacingError("This file is empty.")
    if size > MAX_BYTES:
        raise UserFacingError(
            f"This file is larger than the limit of {MAX_BYTES // MEGABYTE} MB. "
            "Split it, or save only the part that you need."
        )


def check_pages(pages: int) -> None:
    if pages > MAX_PAGES:
        raise UserFacingError(
            f"This file has {pages:,} pages, and the limit is {MAX_PAGES:,}. "
            "Split it, or save only the pages that you need."
        )


def check_rows(rows: int) -> None:
    if rows > MAX_ROWS:
        raise UserFacingError(
            f"This file has more than the limit of {MAX_ROWS:,} rows. "
            "Split it, or export a shorter period."
        )


def check_unpacked_size(data: bytes) -> None:
    """Refuses an archive, such as an Excel workbook, that swells when opened. Others pass."""
    if not data.startswith(b"PK\x03\x04"):
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            size = sum(member.file_size for member in archive.infolist())
    except zipfile.BadZipFile as error:
        raise UserFacingError(DAMAGED) from error
    if size > MAX_UNPACKED_BYTES:
        raise UserFacingError(
            f"This file unpacks to more than the limit of {MAX_UNPACKED_BYTES // MEGABYTE} MB. "
            "Save only the sheets that you need."
        )
