"""All of a user's data as a zip file in S3, since a Lambda can reply with only 6 MB."""

import time
from collections import deque
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic_core import to_json

from finsense.accounts.partitions import EXPORTED, rows_in
from finsense.clock import now
from finsense.model import Model
from finsense.store import aws, chats, files
from finsense.store.chats import Chat
from finsense.store.files import File
from finsense.store.schedule import Job, schedule
from finsense.uploads.transfer import download_url

# A part must be written and sent within API Gateway's 30 seconds.
PART_BYTES = 200_000_000
PART_SECONDS = 15
LIFETIME = timedelta(minutes=15)

_FILE_ID = "export"  # it is stored and fetched as an upload is, but has no row
_NO_FOLDERS = str.maketrans("/\\", "__")


class Export(Model):
    url: str
    after: str | None
    """Pass it back for the next part, once this one has been fetched."""


def export(user: str, after: str = "") -> Export:
    left = deque(entry for entry in sorted(_entries(user).items()) if entry[0] > after)
    give_up = time.monotonic() + PART_SECONDS
    schedule(Job(user=user, name="old_export"), now() + LIFETIME)
    with TemporaryFile() as archive:
        with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=1) as zipped:
            while left and archive.tell() < PART_BYTES and time.monotonic() < give_up:
                after, read = left.popleft()
                zipped.writestr(after, read())
        name = f"finsense-{now():%Y-%m-%d-%H%M%S}.zip"
        file = File(id=_FILE_ID, name=name, size=archive.tell(), uploaded=now(), touched=now())
        archive.seek(0)
        aws.s3().put_object(Bucket=aws.bucket(), Key=_key(user), Body=archive)
    return Export(url=download_url(user, file), after=after if left else None)


def delete_export(user: str) -> None:
    files.delete_object(_key(user))


def _entries(user: str) -> dict[str, Callable[[], bytes]]:
    """Each file of the export, and how to read it."""
    entries: dict[str, Callable[[], bytes]] = {
        f"{name}.json": partial(_records, user, name) for name in EXPORTED
    }
    for chat in chats.recent_chats(user):
        entries[f"chats/{chat.id}.json"] = partial(_transcript, user, chat)
    for file in files.list_files(user):
        if file.status == "ready":
            name = f"uploads/{file.id}-{file.name.translate(_NO_FOLDERS)}"
            entries[name] = partial(files.read_part, user, file.id, "original")
    return entries


def _records(user: str, name: str) -> bytes:
    return to_json({row.key.sort: row.read(object) for row in rows_in(user, name)}, indent=1)


def _transcript(user: str, chat: Chat) -> bytes:
    turns = list(chats.transcripts(user, chat.id, up_to=chat.latest.turn))
    return to_json({"title": chat.title, "turns": turns[::-1]})


def _key(user: str) -> str:
    return files.part_key(user, _FILE_ID, "original")
