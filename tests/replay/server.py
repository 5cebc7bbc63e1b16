"""The server: `/<host>/<path>` goes to the module of this package that lists the host."""

import json
import pkgutil
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from pathlib import Path
from threading import Event, Lock, Thread
from urllib.parse import parse_qsl, unquote, urlsplit


@dataclass(frozen=True)
class Request:
    method: str
    host: str
    path: str
    query: dict[str, str]
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)
    """By lower-case name."""
    at: float = field(default_factory=time.monotonic)


@dataclass(frozen=True)
class Reply:
    status: int = 200
    body: bytes | str = b""
    content_type: str = "application/json"
    headers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def json(cls, value: object, status: int = 200) -> "Reply":
        return cls(status, json.dumps(value))


@dataclass
class _Fault:
    reply: Reply | None
    """None hangs."""
    where: str
    times: float


@cache
def _answerers() -> dict[str, Callable[[Path, Request], Reply]]:
    names = [found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)])]
    skipped = {"__main__", "fixtures"}
    modules = [import_module(f"{__package__}.{name}") for name in names if name not in skipped]
    return {host: module.answer for module in modules for host in getattr(module, "HOSTS", ())}


class Replay(ThreadingHTTPServer):
    """As a context manager, it serves in the background. `where` is any part of `host/path`."""

    request_queue_size = 128

    def __init__(self, data: Path, port: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.data = data
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests: list[Request] = []
        self.delay = 0.0
        self._faults: list[_Fault] = []
        self._lock = Lock()
        self._closing = Event()

    def __enter__(self) -> "Replay":
        Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        self.shutdown()
        self.server_close()

    def reply_with(self, reply: Reply | None, where: str = "", times: float = float("inf")) -> None:
        self._faults.insert(0, _Fault(reply, where, times))

    def fail(self, status: int = 429, where: str = "", times: float = float("inf")) -> None:
        self.reply_with(Reply(status, _Handler.responses[status][0], "text/plain"), where, times)

    def hang(self, where: str = "", times: float = float("inf")) -> None:
        self.reply_with(None, where, times)

    def recover(self) -> None:
        self._faults.clear()

    def requests_to(self, where: str) -> list[Request]:
        return [request for request in self.requests if where in request.host + request.path]

    def answer(self, request: Request) -> Reply:
        with self._lock:
            self.requests.append(request)
            address = request.host + request.path
            fault = next((f for f in self._faults if f.times and f.where in address), None)
            if fault:
                fault.times -= 1
        self._closing.wait(None if fault and not fault.reply else self.delay)
        if fault:
            return fault.reply or Reply(504)
        if request.host not in _answerers():
            return Reply(404, f"Nothing is recorded for {request.host}", "text/plain")
        return _answerers()[request.host](self.data, request)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Replay

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        host, _, path = address.path.lstrip("/").partition("/")
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, host, f"/{unquote(path)}", query, sent, headers)
        reply = self.server.answer(request)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        self.send_response(reply.status)
        own = {"Content-Type": reply.content_type, "Content-Length": str(len(body))}
        for name, value in {**own, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def do_POST(self) -> None:
        self.do_GET()

    def handle(self) -> None:
        with suppress(ConnectionError):  # a client that gave up waiting
            super().handle()

    def log_message(self, *_: object) -> None:
        """Silent, since addresses hold keys."""
