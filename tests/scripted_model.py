"""An OpenAI-compatible server on loopback that says what it is told to. It proves plumbing only."""

import json
import re
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread


@dataclass
class Says:
    text: str
    reasoning: str = ""
    first_token_seconds: float = 0
    token_seconds: float = 0
    pause: Event | None = None
    """Wait for this at the ⏸ in the text."""
    cut: bool = False
    """Drop the connection instead of finishing."""


@dataclass
class Refuses:
    status: int
    message: str


def think(*calls, **fields):
    """A tag that makes calls, each given as (tool, args)."""
    calls = [{"tool": tool, "args": args} for tool, args in calls]
    return f"<fs_think>{json.dumps({**fields, 'calls': calls})}</fs_think>"


def fact_ids(prompt, subject):
    """The ids of the facts on the evidence's lines that name a subject, in order."""
    lines = [line for line in prompt.rpartition("<evidence>")[2].splitlines() if subject in line]
    return re.findall(r"\[([a-z]+\d+)\]", "\n".join(lines))


class ScriptedModel(ThreadingHTTPServer):
    """A reply is text, Says, Refuses, or a function from the whole prompt to one of those."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.reset()

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def reset(self):
        self.requests = []
        self.unexpected = 0
        self.otherwise = None
        """The reply when the script is empty. Without it, a call then is a fault."""
        self._script = deque()

    def will(self, *replies):
        self._script.extend(replies)

    @property
    def prompts(self):
        return [_prompt(request) for request in self.requests]

    def assert_finished(self):
        assert not self.unexpected, "the model was called more often than scripted"
        assert not self._script, f"{len(self._script)} scripted replies were never asked for"

    def reply_to(self, request):
        self.requests.append(request)
        reply = self._script.popleft() if self._script else self.otherwise
        if reply is None:
            self.unexpected += 1
            return Refuses(400, "unscripted call")
        reply = reply(_prompt(request)) if callable(reply) else reply
        return Says(reply) if isinstance(reply, str) else reply


def _prompt(request):
    return "\n\n".join(message["content"] for message in request["messages"])


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.reply_to(request)
        if isinstance(reply, Refuses):
            body = json.dumps({"error": {"message": reply.message}}).encode()
            self._begin(reply.status, "application/json", "Content-Length", len(body))
            self.wfile.write(body)
        else:
            self._stream(reply, len(_prompt(request)) // 4)

    def _stream(self, reply, prompt_tokens):
        self._begin(200, "text/event-stream", "Transfer-Encoding", "chunked")
        due = time.monotonic() + reply.first_token_seconds
        if reply.reasoning:
            self._delta({"reasoning_content": reply.reasoning})
        tokens = re.findall(r"⏸|\s?[^\s⏸]{1,5}|\s", reply.text)
        for token in tokens:
            if (wait := due - time.monotonic()) > 0:
                time.sleep(wait)
            due += reply.token_seconds
            if token == "⏸":
                reply.pause.wait(30)
            else:
                self._delta({"content": token})
        if reply.cut:
            self.close_connection = True
            return
        self._delta({}, "stop")
        usage = {"prompt_tokens": prompt_tokens, "completion_tokens": len(tokens)}
        self._data(json.dumps({"choices": [], "usage": usage}))
        self._data("[DONE]")
        self.wfile.write(b"0\r\n\r\n")

    def _begin(self, status, content_type, *header):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header(*header)
        self.end_headers()

    def _delta(self, delta, finish_reason=None):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        self._data(json.dumps({"object": "chat.completion.chunk", "choices": [choice]}))

    def _data(self, text):
        line = f"data: {text}\n\n".encode()
        self.wfile.write(b"%x\r\n%b\r\n" % (len(line), line))

    def handle(self):
        with suppress(ConnectionError):  # a run that was stopped
            super().handle()

    def log_message(self, *_):
        pass
