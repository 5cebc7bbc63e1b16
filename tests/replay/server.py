"""The server: `/<host>/<path>` goes to the module of this package that lists the host."""

import json
import pkgutil
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Event, Lock
from urllib.parse import parse_qsl, unquote, urlsplit

from tests.loopback import Handler, LoopbackServer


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
    def json(cls, value: object, status: int = 200) -> Reply:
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


class Replay(LoopbackServer):
    """`where` is any part of `host/path`."""

    def __init__(self, data: Path, port: int = 0) -> None:
        super().__init__(_Handler, port)
        self.data = data
        self.requests: list[Request] = []
        self.delay = 0.0
        self._faults: list[_Fault] = []
        self._lock = Lock()
        self._closing = Event()

    def __exit__(self, *_: object) -> None:
        self._closing.set()
        super().__exit__()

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


class _Handler(Handler):
    server: Replay

    def do_GET(self) -> None:
        address = urlsplit(self.path)
        host, _, path = address.path.lstrip("/").partition("/")
        query = dict(parse_qsl(address.query, keep_blank_values=True))
        sent = self.read_body()
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.command, host, f"/{unquote(path)}", query, sent, headers)
        reply = self.server.answer(request)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        self.reply(reply.status, body, {"Content-Type": reply.content_type, **reply.headers})

    def do_POST(self) -> None:
        self.do_GET()
