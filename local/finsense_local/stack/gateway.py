"""The one port: the web app, the HTTP API and the socket, for this machine's user only."""

import asyncio
from collections.abc import Callable, Mapping

from ministack.app import app as emulator
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send

from finsense.store import aws
from finsense_local.paths import WEB_APP
from finsense_local.stack import seams
from finsense_local.stack.handlers import LAMBDA_PAYLOAD_BYTES

UPLOAD_FORM_BYTES = 64 * 2**20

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
        elif _is_presigned(scope, headers):
            await emulator(_routed(scope, scope["path"]), receive, reply)
        else:
            await _page(scope, headers)(scope, receive, reply)

    def _is_own(self, headers: Headers) -> bool:
        """Host stops DNS rebinding, and Origin stops other pages that the user has open."""
        host = headers.get("host")
        return host in self._hosts and headers.get("origin", f"http://{host}") == f"http://{host}"

    def _refusal(self, scope: Scope, headers: Headers) -> Response | None:
        if not self._is_own(headers):
            return _error(403, "Only FinSense's own page may use this server.")
        if "transfer-encoding" in headers or "content-encoding" in headers:
            return _error(411, "Send a plain body with a Content-Length.")
        most = LAMBDA_PAYLOAD_BYTES if scope["path"].startswith("/api/") else UPLOAD_FORM_BYTES
        if int(headers.get("content-length", 0)) > most:
            return _error(413, f"A request here is at most {most // 2**20} MB.")
        return None


def _is_presigned(scope: Scope, headers: Headers) -> bool:
    """Uploads and downloads, signed with the secret that this server made at its start."""
    path, query = scope["path"], scope["query_string"].decode("latin-1")
    if scope["method"] == "POST":  # the signature is in the form, and is checked there
        is_form = headers.get("content-type", "").startswith("multipart/form-data")
        return is_form and path == f"/{aws.bucket()}" and not query
    in_bucket = scope["method"] == "GET" and path.startswith(f"/{aws.bucket()}/")
    return in_bucket and seams.is_signed_download(path, query, headers["host"])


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


def _page(scope: Scope, headers: Headers) -> Response:
    path = scope["path"]
    is_for_aws = "authorization" in headers or path.startswith(f"/{aws.bucket()}")
    if is_for_aws or scope["method"] not in {"GET", "HEAD"}:
        return _error(403, "The emulated AWS API is open only to FinSense's own handlers.")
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
