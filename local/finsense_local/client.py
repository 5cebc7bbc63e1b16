"""Talks to a FinSense server as the web app does."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any
from urllib.parse import quote

import httpx2
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from finsense.errors import UserFacingError
from finsense.messages import FRAME_BYTES, TOO_LONG, Send, Stop, check_question
from finsense.tools.result import Result

type Json = dict[str, Any]

GONE = "The server went away. Start it again; the question is kept, and can be retried."


class Client:
    def __init__(self, url: str) -> None:
        self.url = url
        # Loopback needs no proxy, and loading certificates would only slow the start.
        self._http = httpx2.Client(
            base_url=f"{url}/api", timeout=100, trust_env=False, verify=False
        )

    def request(self, method: str, *path: str, **options: Any) -> Any:
        route = "/".join(quote(part, safe="") for part in path)
        try:
            reply = self._http.request(method, route, **options)
        except httpx2.TransportError:
            raise UserFacingError(GONE) from None
        if reply.is_error:
            raise UserFacingError(_detail(reply.json()))
        return reply.json() if reply.content else None

    def run_tool(self, name: str, args: Json) -> Result:
        return Result.model_validate(self.request("POST", "tools", name, json=args))

    def socket(self) -> AbstractContextManager[ClientConnection]:
        return connect(self.url.replace("http", "ws", 1) + "/socket", proxy=None, close_timeout=0.1)

    def ask(self, message: Send) -> Iterator[Json]:
        """The run's events, in order and once each, until `closed`. Ctrl-C stops the run."""
        check_question(message.text, message.attachments)
        frame = message.model_dump_json()
        if len(frame.encode()) > FRAME_BYTES:
            raise UserFacingError(TOO_LONG)
        try:
            with self.socket() as socket:
                socket.send(frame)
                yield from self._follow(socket)
        except OSError, WebSocketException:
            raise UserFacingError(GONE) from None

    def _follow(self, socket: ClientConnection) -> Iterator[Json]:
        early: list[Json] = []
        while (notice := json.loads(socket.recv()))["type"] != "accepted":
            if notice["type"] == "refused":
                raise UserFacingError(notice["message"])
            early.append(notice)
        run, seen, can_stop = notice["run"], 0, True
        # A resent message has a log already, and may have nothing more to send.
        if not any(frame.get("run") == run for frame in early):
            early.append({"type": "oversized", "run": run, "seq": 1})
        while True:
            try:
                frame = early.pop(0) if early else json.loads(socket.recv())
            except KeyboardInterrupt:
                if not can_stop:
                    raise
                can_stop = False
                socket.send(Stop(run=run).model_dump_json())
                continue
            if frame.get("run") != run or frame["seq"] <= seen:
                continue
            in_order = frame["seq"] == seen + 1 and frame["type"] != "oversized"
            for event in [frame] if in_order else self._replay(run, seen):
                seen = event["seq"]
                can_stop = can_stop and event["type"] not in {"done", "error"}
                yield event
                if event["type"] == "closed":
                    return

    def _replay(self, run: str, after: int) -> Iterator[Json]:
        """A long log comes in parts."""
        while events := self.request("GET", "runs", run, "events", params={"after": after}):
            yield from events
            after = events[-1]["seq"]


def _detail(body: Json) -> str:
    detail = body.get("detail") or body.get("message")
    if isinstance(detail, list):
        return "; ".join(f"{problem['loc'][-1]}: {problem['msg']}" for problem in detail)
    return str(detail)
