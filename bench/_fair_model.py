"""One scripted model for FinSense and its peers. It speaks each one's way of calling tools.

It takes 400 ms to its first token and then writes 100 a second, counted as GPT-2 counts them. It
asks, all at once, for whatever its prompt does not yet show, and otherwise gives the same answer.
"""

import json
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tokenizers import Tokenizer

from tests.scripted_model import think

FIRST_TOKEN_SECONDS = 0.4
TOKEN_SECONDS = 0.01

SENTENCE = "Apple did better than Microsoft over the year, while the ten-year yield drifted. "
ANSWER = " ".join((SENTENCE * 10).split()[:120])

PRICES = {"symbols": ["AAPL", "MSFT"], "period": "1y"}
YIELD = {"series": ["DGS10"], "period": "1y"}


class FairModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.tokenizer = Tokenizer.from_pretrained("openai-community/gpt2").compile()
        self.requests = []
        Thread(target=self.serve_forever, daemon=True).start()

    def input_tokens(self, requests):
        return sum(len(self.tokenizer.encode(_prompt(request)).ids) for request in requests)

    def pieces(self, text):
        return [self.tokenizer.decode([token]) for token in self.tokenizer.encode(text).ids]


def _prompt(request):
    parts = [_text(message) for message in request["messages"]]
    return "\n".join(parts + [json.dumps(tool) for tool in request.get("tools", [])])


def _text(message):
    content = message.get("content") or ""
    text = content if isinstance(content, str) else "".join(part["text"] for part in content)
    return text + (json.dumps(message["tool_calls"]) if message.get("tool_calls") else "")


def _reply(request):
    """Text, and native calls."""
    if "FinSense" in _text(request["messages"][0])[:200] and "<fs_think>" not in _prompt(request):
        return "{}", []  # reflection, with nothing to learn
    seen = "\n".join(_text(message) for message in request["messages"][1:])
    lookups = {"total return": ("price_history", PRICES), "Level:": ("macro_series", YIELD)}
    wanted = [call for sign, call in lookups.items() if sign not in seen]
    tools = [tool["function"]["name"] for tool in request.get("tools", [])]
    if wanted:
        return ("", wanted) if tools else (think(*wanted), [])
    return ("", [("final_answer", {"answer": ANSWER})]) if "final_answer" in tools else (ANSWER, [])


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        due = time.monotonic() + FIRST_TOKEN_SECONDS
        self.server.requests.append(request)
        text, calls = _reply(request)
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for delta in self._deltas(text, calls):
            time.sleep(max(0, due - time.monotonic()))
            due += TOKEN_SECONDS
            self._chunk(delta, None)
        self._chunk({}, "tool_calls" if calls else "stop")
        self._data("[DONE]")
        self.wfile.write(b"0\r\n\r\n")

    def _deltas(self, text, calls):
        for piece in self.server.pieces(text):
            yield {"role": "assistant", "content": piece}
        for index, (name, args) in enumerate(calls):
            # A native call is written as {"name": …, "arguments": …}, and takes that long.
            head = {"index": index, "id": f"call{index}", "type": "function"}
            yield from ({} for _ in self.server.pieces(json.dumps({"name": name, "arguments": 0})))
            yield {
                "role": "assistant",
                "tool_calls": [head | {"function": {"name": name, "arguments": ""}}],
            }
            for piece in self.server.pieces(json.dumps(args)):
                yield {"tool_calls": [{"index": index, "function": {"arguments": piece}}]}

    def _chunk(self, delta, finish_reason):
        choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
        chunk = {"id": "1", "object": "chat.completion.chunk", "model": "scripted"}
        self._data(json.dumps(chunk | {"choices": [choice]}))

    def _data(self, text):
        line = f"data: {text}\n\n".encode()
        self.wfile.write(b"%x\r\n%b\r\n" % (len(line), line))

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass
