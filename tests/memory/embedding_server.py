"""An OpenAI-compatible embedding server on loopback, around any function from texts to vectors."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


class EmbeddingServer(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, embed):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.embed = embed
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.is_down = False
        self.keys = set()
        self.ms = {}
        """How long each request took, by its first text."""

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def settings(self, model):
        return {"FINSENSE_EMBEDDING_URL": self.url, "FINSENSE_EMBEDDING_MODEL": model}


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        started = time.perf_counter()
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keys.add(self.headers["Authorization"])
        vectors = [] if self.server.is_down else self.server.embed(request["input"])
        data = [{"index": at, "embedding": vector} for at, vector in enumerate(vectors)]
        body = json.dumps({"data": data}).encode()
        self.server.ms[request["input"][0]] = (time.perf_counter() - started) * 1000
        self.send_response(503 if self.server.is_down else 200)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
