"""What every stand-in for a service shares: a port on loopback, and the ways of replying."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class LoopbackServer(ThreadingHTTPServer):
    """As a context manager, it serves in the background."""

    request_queue_size = 128

    def __init__(self, handler, port=0, path=""):
        super().__init__(("127.0.0.1", port), handler)
        self.url = f"http://127.0.0.1:{self.server_port}{path}"

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def read_body(self):
        return self.rfile.read(int(self.headers.get("Content-Length", 0)))

    def reply(self, status, body, headers):
        self._begin(status, {"Content-Length": len(body), **headers})
        self.wfile.write(body)

    def reply_json(self, status, value, headers=None):
        headers = {"Content-Type": "application/json", **(headers or {})}
        self.reply(status, json.dumps(value).encode(), headers)

    def handle(self):
        with suppress(ConnectionError):  # a client that gave up waiting
            super().handle()

    def log_message(self, *_):
        """Silent, since addresses hold keys."""

    def _begin(self, status, headers):
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()


class ChatHandler(Handler):
    """Streams a chat completion, as OpenAI does."""

    @contextmanager
    def streaming(self):
        self._begin(200, {"Content-Type": "text/event-stream", "Transfer-Encoding": "chunked"})
        yield
        self._data("[DONE]")
        self.wfile.write(b"0\r\n\r\n")

    def send_delta(self, delta, finish_reason=None):
        self.send_chunk(choices=[{"index": 0, "delta": delta, "finish_reason": finish_reason}])

    def send_chunk(self, **fields):
        head = {"id": "1", "object": "chat.completion.chunk", "model": "scripted"}
        self._data(json.dumps(head | fields))

    def _data(self, text):
        line = f"data: {text}\n\n".encode()
        self.wfile.write(b"%x\r\n%b\r\n" % (len(line), line))
