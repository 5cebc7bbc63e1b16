"""The one port: the web app, the HTTP API and the socket, for this machine's user only."""

import asyncio
from collections.abc import Callable, Mapping

from ministack.app import app as emulator
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send

from finsense_local.paths import PROJECT
from finsense_local.stack.handlers import LAMBDA_PAYLOAD_BYTES

WEB_APP = PROJECT / "frontend" / "dist"

SECURITY_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}


class Gateway:
    def __init__(self, port: int, outputs: Mapping[str, str], scrub: Callable[[], None]) -> None:
        self._hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}
        self._http = f"/_aws/execute-api/{outputs['HttpApiId']}/$default"
        self._socket = f"/_aws/execute-api/{outputs['SocketApiId']}/live"
        self._scrub = scrub

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        if scope["type"] == "websocket":
            if self._is_own(headers) and scope["path"] == "/socket":
                await emulator(_routed(scope, self._socket), receive, send)
            else:
                await send({"type": "websocket.close"})  # before the handshake, this is a 403
            return

        async def reply(message: Message) -> None:
            if message["type"] == "http.response.start":
                if scope["method"] == "DELETE":
                    await asyncio.to_thread(self._scrub)
                _secure(message)
            await send(message)

        if refusal := self._refusal(scope, headers):
            await refusal(scope, receive, reply)
        elif scope["path"].startswith("/api/"):
            await emulator(_routed(scope, self._http + scope["path"]), receive, reply)
        else:
            await _page(scope["path"])(scope, receive, reply)

    def _is_own(self, headers: Headers) -> bool:
        """Host stops DNS rebinding, and Origin stops other pages that the user has open."""
        host = headers.get("host")
        return host in self._hosts and headers.get("origin", f"http://{host}") == f"http://{host}"

    def _refusal(self, scope: Scope, headers: Headers) -> Response | None:
        if not self._is_own(headers):
            return _error(403, "Only FinSense's own page may use this server.")
        is_api = scope["path"].startswith("/api/")
        if not is_api and (scope["method"] not in {"GET", "HEAD"} or "authorization" in headers):
            return _error(403, "The emulated AWS API is open only to FinSense's own handlers.")
        if "transfer-encoding" in headers or "content-encoding" in headers:
            return _error(411, "Send a plain body with a Content-Length.")
        if int(headers.get("content-length", 0)) > LAMBDA_PAYLOAD_BYTES:
            return _error(413, "A request is at most 6 MB.")
        return None


def _routed(scope: Scope, path: str) -> Scope:
    # The emulator picks a service by these, and must see nothing but a call to the API.
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if name != b"authorization" and not name.startswith(b"x-amz")
    ]
    return {**scope, "path": path, "raw_path": None, "headers": headers}


def _secure(start: Message) -> None:
    start["headers"] = [
        (name.lower(), value)
        for name, value in start["headers"]
        if not name.lower().startswith(b"access-control-")
    ]
    headers = MutableHeaders(scope=start)
    headers.update(SECURITY_HEADERS)
    headers.setdefault("cache-control", "no-store")


def _page(path: str) -> Response:
    if not WEB_APP.is_dir():
        return PlainTextResponse("The web app is not built. Run `make setup`.", 503)
    files = {f"/{file.relative_to(WEB_APP).as_posix()}": file for file in WEB_APP.rglob("*.*")}
    if path.startswith("/assets/") and path in files:  # their names change with their content
        return FileResponse(files[path], headers={"cache-control": "max-age=31536000, immutable"})
    if path in files:
        return FileResponse(files[path])
    if "." in path or path.startswith("/_"):
        return _error(404, "There is no such file.")
    return FileResponse(WEB_APP / "index.html")  # the app has routes of its own


def _error(status: int, detail: str) -> Response:
    return JSONResponse({"detail": detail}, status)
