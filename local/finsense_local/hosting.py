"""One process at a time has a data folder. Commands use that one, or become it for the call."""

import socket
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock, Timeout

from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense_local.paths import TABLES, data_folder
from finsense_local.stack import environment

if TYPE_CHECKING:
    from finsense_local.stack.server import Stack

# Held until the process ends, since the stack's threads may write until then.
_held: list[FileLock] = []


def server_url() -> str:
    """The address of the data folder's server, which is started here if there is none."""
    home = data_folder()
    return _claim(home) or _start(home, port=0)[0]


def running_url() -> str | None:
    """The address of the data folder's server, if it has one just now."""
    home = data_folder()
    try:
        with FileLock(home / "lock", blocking=False):
            return None  # any address on file is that of a server that was killed
    except Timeout:
        return _published(home)


@contextmanager
def serving(port: int) -> Iterator[tuple[str, Stack]]:
    """Start the stack, and tell other commands where it is."""
    home = data_folder()
    if other := _claim(home):
        raise UserFacingError(f"FinSense is already serving this data folder, at {other}")
    url, stack = _start(home, port)
    _address_file(home).write_text(url)
    try:
        yield url, stack
    finally:
        _address_file(home).unlink(missing_ok=True)


def _claim(home: Path) -> str | None:
    """Take the folder, or return the address of its server. Waits for a one-off command to end."""
    lock = FileLock(home / "lock", thread_local=False)
    while True:
        try:
            lock.acquire(blocking=False)
        except Timeout:
            if url := _published(home):
                return url
            time.sleep(0.05)
        else:
            _held.append(lock)
            _address_file(home).unlink(missing_ok=True)
            return None


def _published(home: Path) -> str | None:
    try:
        return _address_file(home).read_text()
    except FileNotFoundError:
        return None


def _start(home: Path, port: int) -> tuple[str, Stack]:
    settings()  # a bad setting is reported now, not in the middle of a question
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as refusal:
        raise UserFacingError(
            f"Port {port} cannot be used: {refusal.strerror}. Choose another with --port."
        ) from None
    # Accepted sockets inherit this. Without it, small frames wait 40 ms for each other.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    environment.isolate(home, port)
    from finsense_local.stack.server import Stack

    environment.log_to_file(home)
    try:
        return f"http://127.0.0.1:{port}", Stack(home, listener)
    except sqlite3.Error as fault:
        raise unusable_tables(home, fault) from None


def unusable_tables(home: Path, cause: object) -> UserFacingError:
    return UserFacingError(
        f"{home / TABLES} cannot be used: {cause}. Check its permissions, restore it from a "
        "backup, or set FINSENSE_HOME to another folder."
    )


def _address_file(home: Path) -> Path:
    return home / "address"
