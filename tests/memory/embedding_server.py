"""An OpenAI-compatible embedding server on loopback, around any function from texts to vectors."""

import json
import time

from tests.loopback import Handler, LoopbackServer


class EmbeddingServer(LoopbackServer):
    def __init__(self, embed):
        super().__init__(_Handler, path="/v1")
        self.embed = embed
        self.is_down = False
        self.keys = set()
        self.ms = {}
        """How long each request took, by its first text."""

    def settings(self, model):
        return {"FINSENSE_EMBEDDING_URL": self.url, "FINSENSE_EMBEDDING_MODEL": model}


class _Handler(Handler):
    def do_POST(self):
        started = time.perf_counter()
        request = json.loads(self.read_body())
        self.server.keys.add(self.headers["Authorization"])
        vectors = [] if self.server.is_down else self.server.embed(request["input"])
        data = [{"index": at, "embedding": vector} for at, vector in enumerate(vectors)]
        self.server.ms[request["input"][0]] = (time.perf_counter() - started) * 1000
        self.reply_json(503 if self.server.is_down else 200, {"data": data})
