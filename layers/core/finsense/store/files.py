"""A user's uploads: a row for each, and its parts in S3."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args

from finsense.clock import now
from finsense.errors import NotFoundError
from finsense.model import Model
from finsense.store import aws
from finsense.store.table import ABSENT, FILES, ConflictError, Key

INBOX = "uploads/"
"""The folder that browsers post to. Each object that lands in it invokes the reader."""
GONE = "There is no such file. It may have been deleted."

Status = Literal["waiting", "reading", "ready", "failed"]
Kind = Literal["document", "positions", "transactions", "unclear", "notice"]
"""`unclear` is a broker's file whose columns cannot be told; `notice` is the official KMI one."""
Part = Literal["original", "index", "holdings"]

# How long a file may go untouched before it is given up. A reader touches it twice a second.
_PATIENCE = {
    "waiting": (timedelta(minutes=30), "The upload never finished. Attach the file again."),
    "reading": (timedelta(seconds=30), "Reading was interrupted. Attach the file again."),
}


class File(Model):
    id: str
    name: str
    """With any account number masked."""
    size: int
    uploaded: datetime
    touched: datetime
    status: Status = "waiting"
    problem: str | None = None
    pages: int = 0
    pages_read: int = 0
    kind: Kind = "document"
    is_table: bool = False
    warnings: list[str] = []
    columns: dict[str, str] = {}
    """Roles and their headers, when the user or the model had to name them."""

    @property
    def is_pending(self) -> bool:
        return self.status in _PATIENCE

    @property
    def is_from_broker(self) -> bool:
        return self.kind in ("positions", "transactions", "unclear")

    def as_of_now(self) -> File:
        """A reader that dies cannot say so, so its silence is read as failure."""
        if self.is_pending:
            patience, problem = _PATIENCE[self.status]
            if now() - self.touched > patience:
                return self.model_copy(update={"status": "failed", "problem": problem})
        return self


@dataclass
class Record:
    """A file's row as last seen. Saving raises ConflictError if it has changed or gone since."""

    user: str
    file: File
    revision: int = ABSENT

    def save(self, **changes: object) -> None:
        changed = self.file.model_copy(update={**changes, "touched": now()})
        FILES.put(_key(self.user, changed.id), changed, expect=self.revision)
        self.file, self.revision = changed, self.revision + 1


def find_record(user: str, file_id: str) -> Record | None:
    row = FILES.get(_key(user, file_id))
    return Record(user, row.read(File), row.revision) if row else None


def require_record(user: str, file_id: str) -> Record:
    if not (record := find_record(user, file_id)):
        raise NotFoundError(GONE)
    return record


def require_file(user: str, file_id: str) -> File:
    return require_record(user, file_id).file.as_of_now()


def list_files(user: str) -> list[File]:
    """Newest first."""
    found = [row.read(File).as_of_now() for row in FILES.query(_key(user, "").partition)]
    return sorted(found, key=lambda file: file.uploaded, reverse=True)


def delete_file(user: str, file_id: str) -> None:
    """The row is spoiled first, so that a reader at work gives up and clears what it wrote.

    It goes last, so that no object is ever left with nothing to list it.
    """
    while True:
        try:
            require_record(user, file_id).save(status="failed", problem="Partly deleted.")
        except ConflictError:
            continue
        delete_parts(user, file_id)
        delete_object(inbox_key(user, file_id))
        return FILES.delete(_key(user, file_id))


def inbox_key(user: str, file_id: str) -> str:
    return f"{INBOX}{user}/{file_id}"


def part_key(user: str, file_id: str, part: Part) -> str:
    return f"files/{user}/{file_id}/{part}"


def read_part(user: str, file_id: str, part: Part) -> bytes:
    return read_object(part_key(user, file_id, part))


def delete_parts(user: str, file_id: str) -> None:
    for part in get_args(Part):
        delete_object(part_key(user, file_id, part))


def read_object(key: str) -> bytes:
    try:
        return aws.s3().get_object(Bucket=aws.bucket(), Key=key)["Body"].read()
    except aws.s3().exceptions.NoSuchKey:
        raise NotFoundError(GONE) from None


def write_object(key: str, data: bytes) -> None:
    aws.s3().put_object(Bucket=aws.bucket(), Key=key, Body=data)


def delete_object(key: str) -> None:
    aws.s3().delete_object(Bucket=aws.bucket(), Key=key)


def _key(user: str, file_id: str) -> Key:
    return Key(f"{user}#files", file_id)
