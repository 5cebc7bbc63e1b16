"""Reads an upload once, however often S3 announces it, and always empties the inbox."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from finsense.deadline import within
from finsense.errors import UserFacingError
from finsense.observability import log_fault
from finsense.store import files
from finsense.store.files import Record
from finsense.store.table import ConflictError
from finsense.uploads.contents import Contents, read_contents

HEARTBEAT_SECONDS = 0.5
MOST_SECONDS = 240


def read_upload(key: str) -> None:
    user, _, file_id = key.removeprefix(files.INBOX).rpartition("/")
    record = files.find_record(user, file_id)
    if record and record.file.is_pending:
        if record.file.as_of_now().status == "reading":
            return  # Another reader is at work, and empties the inbox when it is done.
        with suppress(ConflictError):
            record.save(status="reading")
            _settle(record)
    # Whoever has the row now decides what stays: a deletion, say, or a reader that got in first.
    latest = files.find_record(user, file_id)
    if not latest or latest.file.status == "failed":
        files.delete_parts(user, file_id)
    if not latest or not latest.file.is_pending:
        files.delete_object(key)


def _settle(record: Record) -> None:
    try:
        contents = _read_with_heartbeat(record)
        for part, data in contents.parts.items():
            files.write_object(files.part_key(record.user, record.file.id, part), data)
    except ConflictError:
        raise
    except Exception as failure:
        record.save(status="failed", problem=_cause(failure))
    else:
        record.save(
            status="ready",
            kind=contents.kind,
            pages=contents.pages,
            pages_read=contents.pages,
            is_table=contents.is_table,
            warnings=contents.warnings,
        )


def _read_with_heartbeat(record: Record) -> Contents:
    """Each beat shows progress, proves the reader alive, and notices a deletion."""
    user, file, progress = record.user, record.file, {"pages_read": 0, "pages": 0}
    # Read again with its columns named, a file has long left the inbox.
    key = (
        files.part_key(user, file.id, "original")
        if file.columns
        else files.inbox_key(user, file.id)
    )

    def note(done: int, total: int) -> None:
        progress.update(pages_read=done, pages=total)

    def read() -> Contents:
        return read_contents(user, file, files.read_object(key), note)

    with ThreadPoolExecutor(1) as worker:
        reading = worker.submit(within, MOST_SECONDS, read)
        while not wait([reading], HEARTBEAT_SECONDS).done:
            record.save(**progress)
    return reading.result()


def _cause(failure: Exception) -> str:
    if isinstance(failure, UserFacingError):
        return str(failure)
    if isinstance(failure, TimeoutError):
        return f"Reading it took over {MOST_SECONDS // 60} minutes. Send only the part you need."
    log_fault(failure, function=__name__)
    return "Reading it failed with a fault in FinSense; see its log."
