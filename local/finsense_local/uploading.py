"""Sends a file to a FinSense server as the web app does."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urljoin

import httpx2

from finsense.errors import UserFacingError
from finsense.messages import Attachment
from finsense_local.client import GONE, Client, Json

POLL_SECONDS = 0.1


def upload(client: Client, path: Path, report: Callable[[Json], object]) -> Attachment:
    """Returns once the file has been read. `report` sees it as it stands while it is."""
    try:
        new = {"name": path.name, "size": path.stat().st_size}
        form = client.request("POST", "files", json=new)
        file = form["file"]
        try:
            _post(client, form, path)
            while (file := client.request("GET", "files", file["id"]))["status"] != "ready":
                if file["problem"]:
                    raise UserFacingError(file["problem"])
                report(file)
                time.sleep(POLL_SECONDS)
        except BaseException:  # Ctrl-C too: a file that was not read is not worth listing.
            with suppress(UserFacingError):
                client.request("DELETE", "files", file["id"])
            raise
    except OSError as error:
        raise UserFacingError(f"{path} cannot be opened: {error.strerror}.") from None
    except UserFacingError as refusal:
        raise UserFacingError(f"{path.name}: {refusal}") from None
    return Attachment(id=file["id"], name=file["name"])


def _post(client: Client, form: Json, path: Path) -> None:
    url, content = urljoin(client.url, form["url"]), {"file": ("file", path.read_bytes())}
    try:
        # As in Client: loopback needs no proxy and no certificates.
        reply = httpx2.post(
            url, data=form["fields"], files=content, timeout=100, trust_env=False, verify=False
        )
    except httpx2.TransportError:
        raise UserFacingError(GONE) from None
    if reply.is_error:
        raise UserFacingError("The upload was refused. Did the file change while it was sent?")
