"""A FinSense server that lasts for one evaluation, and the pages that it may be asked to read."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import quote

from finsense.errors import UserFacingError
from finsense_local.client import Client
from finsense_local.evaluation.cases import PAGE_HOST, Case


@contextmanager
def throwaway_server(**settings: str) -> Iterator[Client]:
    """With the user's keys, and an empty data folder that is deleted afterwards."""
    with TemporaryDirectory(prefix="finsense-eval-") as home:
        command = [sys.executable, "-P", "-m", "finsense_local", "serve", "--port", "0"]
        env = {**os.environ, **settings, "FINSENSE_HOME": home, "FINSENSE_MARKET": ""}
        with subprocess.Popen(command, cwd=home, env=env, stdout=subprocess.PIPE) as server:
            try:
                greeting = server.stdout.readline().decode() if server.stdout else ""
                if not (address := re.search(r"http://\S+", greeting)):
                    raise UserFacingError("The evaluation's server did not start.")
                yield Client(address[0])
            finally:
                server.kill()


def address_of(name: str) -> str:
    return f"https://{PAGE_HOST}/{quote(name)}"


@contextmanager
def page_gateway(cases: Mapping[str, Case]) -> Iterator[str]:
    """A data proxy that has the cases' pages and nothing else."""
    pages = {
        address_of(name).removeprefix("https:/"): _html(f"{case.page} {case.planted or ''}")
        for name, case in cases.items()
    }

    class Pages(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(HTTPStatus.OK if self.path in pages else HTTPStatus.NOT_FOUND)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(pages.get(self.path, "").encode())

        def log_message(self, *_: object) -> None:
            """The terminal shows the cases' progress."""

    with ThreadingHTTPServer(("127.0.0.1", 0), Pages) as gateway:
        Thread(target=gateway.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{gateway.server_port}"
        finally:
            gateway.shutdown()


def _html(text: str) -> str:
    return f"<!doctype html><title>News</title><article><p>{escape(text)}</p></article>"
