"""Which of the user's files a call is about."""

import time

from finsense.cards.holdings import HoldingsCard
from finsense.deadline import time_left
from finsense.errors import NotFoundError, UserFacingError
from finsense.store import files
from finsense.store.files import File
from finsense.tools.tool import Context

POLL_SECONDS = 0.2
WORKING_SECONDS = 10
"""Of a tool's time, this much is kept for its own work once the file has been read."""


def attached(context: Context) -> list[File]:
    """Those that still exist, as they stand."""
    records = (files.find_record(context.user, file_id) for file_id in context.attachments)
    return [record.file.as_of_now() for record in records if record]


def named(user: str, name: str) -> File:
    """By id, name or part of a name. Of several, the newest."""
    every, wanted = files.list_files(user), name.strip().casefold()
    exact = [file for file in every if wanted in (file.id, file.name.casefold())]
    if found := exact or [file for file in every if wanted in file.name.casefold()]:
        return found[0]
    known = f"The files are: {', '.join(file.name for file in every[:20])}." if every else ""
    raise NotFoundError(f"No file is called “{name}”. {known}".strip())


def once_read(user: str, file_id: str) -> File:
    """Waits for the reader, and raises what it objected to."""
    while (file := files.require_file(user, file_id)).is_pending:
        _pause(f"{file.name} is still being read. Ask again shortly.")
    if file.problem:
        raise UserFacingError(f"{file.name}: {file.problem}")
    return file


def await_imports(context: Context) -> None:
    """A step's tools run at once, so one that reads the portfolio must wait for the files sent."""

    def imported() -> set[str | None]:
        return {card.file_id for card in context.gathered().cards if isinstance(card, HoldingsCard)}

    for file in attached(context):
        read = once_read(context.user, file.id) if file.is_pending else file
        while read.is_from_broker and file.id not in imported():
            _pause(f"{file.name} is not in the portfolio yet. Ask again shortly.")


def _pause(excuse: str) -> None:
    if time_left(WORKING_SECONDS) < WORKING_SECONDS:
        raise UserFacingError(excuse)
    time.sleep(POLL_SECONDS)
