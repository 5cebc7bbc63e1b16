"""SerpApi, from `serpapi/`: the recording of that engine whose query shares most words.

A key that begins "wrong" is refused, and one that begins "spent" has no searches left.
"""

import json
from pathlib import Path

from tests.replay.server import Reply, Request

HOSTS = ("serpapi.com",)


def answer(data: Path, request: Request) -> Reply:
    key, words = request.query.get("api_key", "wrong"), request.query.get("q", "").lower().split()
    if key.startswith("wrong"):
        return Reply.json({"error": "Invalid API key."}, 401)
    if key.startswith("spent"):
        return Reply.json({"error": "Your account has run out of searches."}, 429)
    if not words:
        return Reply.json({"error": "Missing query `q` parameter."}, 400)
    bodies = [json.loads(file.read_bytes()) for file in sorted(data.glob("serpapi/*.json"))]
    engine = request.query.get("engine", "google")
    recorded = [body for body in bodies if body["search_parameters"]["engine"] == engine]
    if not recorded:
        nothing = "Google hasn't returned any results for this query."
        return Reply.json({"search_metadata": {"status": "Success"}, "error": nothing})

    def shared_words(body: dict) -> int:
        return len({*words} & {*body["search_parameters"].get("q", "").lower().split()})

    return Reply.json(max(recorded, key=shared_words))
