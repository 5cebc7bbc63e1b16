"""Signed addresses, with which a browser sends a file to S3 and fetches it back."""

import os
from urllib.parse import quote
from uuid import uuid4

from finsense.clock import now
from finsense.documents.limits import check_size
from finsense.errors import UserFacingError
from finsense.model import Model
from finsense.store import aws, files, quotas
from finsense.store.files import File, Record
from finsense.tools.files.masking import masked_name

MOST_FILES = 200
FORM_SECONDS = 15 * 60
LINK_SECONDS = 60


class Upload(Model):
    """Post `fields`, and then the file as `file`, to `url` as a multipart form."""

    file: File
    url: str
    fields: dict[str, str]


def begin_upload(user: str, name: str, size: int) -> Upload:
    check_size(size)
    if len(files.list_files(user)) >= MOST_FILES:
        raise UserFacingError(
            f"You have {MOST_FILES} files, which is the limit. Delete some first."
        )
    quotas.spend(user, "uploads")
    printable = "".join(letter if letter.isprintable() else " " for letter in name)
    shown = masked_name(printable).strip() or "file"
    record = Record(
        user, File(id=uuid4().hex[:16], name=shown, size=size, uploaded=now(), touched=now())
    )
    record.save()
    form = aws.s3().generate_presigned_post(
        aws.bucket(),
        files.inbox_key(user, record.file.id),
        Conditions=[["content-length-range", size, size]],
        ExpiresIn=FORM_SECONDS,
    )
    return Upload(file=record.file, url=_for_browser(form["url"]), fields=form["fields"])


def download_url(user: str, file: File) -> str:
    """Always a download, so that no browser runs a user's file as a page or a script."""
    request = {
        "Bucket": aws.bucket(),
        "Key": files.part_key(user, file.id, "original"),
        "ResponseContentType": "application/octet-stream",
        "ResponseContentDisposition": f"attachment; filename*=UTF-8''{quote(file.name, safe='')}",
    }
    return _for_browser(aws.s3().generate_presigned_url("get_object", request, LINK_SECONDS))


def _for_browser(url: str) -> str:
    """The local stack's S3 is on the page's own origin, whatever the page calls that."""
    return url.removeprefix(os.environ.get("AWS_ENDPOINT_URL", ""))
