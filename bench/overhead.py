"""What the stack itself costs, with a model and data that answer at once."""

import time
from statistics import median, quantiles

from bench._serving import serving
from tests.replay.fixtures import INVENTED_DATA
from tests.scripted_model import ScriptedModel, think

STARTS = 5
WARM_UP_TURNS = 10
TURNS = 100


def measure(data):
    market = data or INVENTED_DATA
    starts = [_seconds_to_ready(market) for _ in range(STARTS)]
    with ScriptedModel() as model, serving(market, model) as server:
        turns = [_turn_ms(server) for _ in range(WARM_UP_TURNS + TURNS)][WARM_UP_TURNS:]
    return {
        "turn_ms": round(median(turns), 1),
        "turn_p95_ms": round(quantiles(turns, n=20)[-1], 1),
        "ready_seconds": round(median(starts), 2),
    }


def _seconds_to_ready(market):
    """From launching the process to the first reply of its API."""
    started = time.perf_counter()
    with serving(market) as server:
        server.get("chats")
        return time.perf_counter() - started


def _turn_ms(server):
    """From opening the socket to `closed`: two model steps and one tool."""
    server.model.will(think(("quote", {"symbols": ["AAPL"]})), "It last traded at {{a1}}.")
    started = time.perf_counter()
    run = server.ask("How is my favourite doing?")
    elapsed = time.perf_counter() - started
    assert run.done["usage"]["steps"] == 2
    assert run.done["figures"][0]["verified"]
    return elapsed * 1000
