"""One scripted model for FinSense and its peers. It speaks each one's way of calling tools.

It takes 400 ms to its first token and then writes 100 a second, counted as GPT-2 counts them. It
asks, all at once, for whatever its prompt does not yet show, and otherwise gives the same answer.
"""

import json
import time

from tokenizers import Tokenizer

from tests.loopback import ChatHandler, LoopbackServer
from tests.scripted_model import think

FIRST_TOKEN_SECONDS = 0.4
TOKEN_SECONDS = 0.01

SENTENCE = "Apple did better than Microsoft over the year, while the ten-year yield drifted. "
ANSWER = " ".join((SENTENCE * 10).split()[:120])

PRICES = {"symbols": ["AAPL", "MSFT"], "period": "1y"}
YIELD = {"series": ["DGS10"], "period": "1y"}


class FairModel(LoopbackServer):
    def __init__(self):
        super().__init__(_Handler, path="/v1")
        self.tokenizer = Tokenizer.from_pretrained("openai-community/gpt2").compile()
        self.requests = []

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


class _Handler(ChatHandler):
    def do_POST(self):
        request = json.loads(self.read_body())
        due = time.monotonic() + FIRST_TOKEN_SECONDS
        self.server.requests.append(request)
        text, calls = _reply(request)
        with self.streaming():
            for delta in self._deltas(text, calls):
                time.sleep(max(0, due - time.monotonic()))
                due += TOKEN_SECONDS
                self.send_delta(delta)
            self.send_delta({}, "tool_calls" if calls else "stop")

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
