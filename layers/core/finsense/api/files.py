"""Uploading, listing, viewing and deleting the user's files."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field, NonNegativeInt

from finsense.api.caller import User
from finsense.documents.search import Index
from finsense.errors import NotFoundError
from finsense.messages import Id
from finsense.model import Model
from finsense.store import files
from finsense.store.files import File
from finsense.uploads import transfer
from finsense.uploads.transfer import Upload

router = APIRouter(prefix="/files")


class NewFile(Model):
    name: Annotated[str, Field(min_length=1, max_length=255)]
    size: NonNegativeInt


class FilePage(Model):
    file: File
    text: str
    """A table's cells are joined by bars, a row to a line."""


class Download(Model):
    url: str


@router.get("")
def list_files(user: User) -> list[File]:
    return files.list_files(user)


@router.post("")
def begin_upload(user: User, new: NewFile) -> Upload:
    return transfer.begin_upload(user, new.name, new.size)


@router.get("/{file}")
def read_file(user: User, file: Id) -> File:
    return files.require_file(user, file)


@router.get("/{file}/pages/{page}")
def read_file_page(user: User, file: Id, page: int) -> FilePage:
    found = files.require_file(user, file)
    if found.status != "ready" or not 1 <= page <= found.pages:
        raise NotFoundError(found.problem or f"{found.name} has no page {page}.")
    document = Index.from_bytes(files.read_part(user, file, "index")).document
    return FilePage(file=found, text=document.pages[page - 1])


@router.get("/{file}/original")
def link_to_original(user: User, file: Id) -> Download:
    return Download(url=transfer.download_url(user, files.require_file(user, file)))


@router.delete("/{file}", status_code=204)
def delete_file(user: User, file: Id) -> None:
    files.delete_file(user, file)
