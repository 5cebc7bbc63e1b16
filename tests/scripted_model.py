"""An OpenAI-compatible server on loopback that says what it is told to. It proves plumbing only."""

import json
import re
import time
from collections import deque
from dataclasses import dataclass
from threading import Event

from tests.loopback import ChatHandler, LoopbackServer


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


class ScriptedModel(LoopbackServer):
    """A reply is text, Says, Refuses, or a function from the whole prompt to one of those."""

    def __init__(self):
        super().__init__(_Handler, path="/v1")
        self.reset()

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


class _Handler(ChatHandler):
    def do_POST(self):
        request = json.loads(self.read_body())
        reply = self.server.reply_to(request)
        if isinstance(reply, Refuses):
            self.reply_json(reply.status, {"error": {"message": reply.message}})
            return
        with self.streaming():
            tokens = self._say(reply)
            if reply.cut:
                raise ConnectionAbortedError
            self.send_delta({}, "stop")
            usage = {"prompt_tokens": len(_prompt(request)) // 4, "completion_tokens": tokens}
            self.send_chunk(choices=[], usage=usage)

    def _say(self, reply):
        """Returns the number of tokens."""
        due = time.monotonic() + reply.first_token_seconds
        if reply.reasoning:
            self.send_delta({"reasoning_content": reply.reasoning})
        tokens = re.findall(r"⏸|\s?[^\s⏸]{1,5}|\s", reply.text)
        for token in tokens:
            if (wait := due - time.monotonic()) > 0:
                time.sleep(wait)
            due += reply.token_seconds
            if token == "⏸":
                reply.pause.wait(30)
            else:
                self.send_delta({"content": token})
        return len(tokens)
