"""Whether sub-agents really run side by side: four equal ones against one."""

import time
from statistics import median

from bench._serving import serving
from tests.replay.fixtures import INVENTED_DATA
from tests.scripted_model import Says, ScriptedModel, think

REPEATS = 5


def measure(data):
    with ScriptedModel() as model, serving(data or INVENTED_DATA, model) as server:
        one, four = (median(_seconds(server, count) for _ in range(REPEATS)) for count in (1, 4))
    return {
        "one_seconds": round(one, 2),
        "four_seconds": round(four, 2),
        "ratio": round(four / one, 2),
    }


def _seconds(server, count):
    def reply(prompt):
        if "</evidence>" in prompt:
            text = "Here is what I found."
        elif "Your role" in prompt:
            text = think(("price_history", {"symbols": ["AAPL"], "period": "2025"}))
        else:
            text = think(*(("data_scientist", {"task": f"Part {n}"}) for n in range(count)))
        return Says(text, first_token_seconds=0.4)

    server.model.otherwise = reply
    started = time.perf_counter()
    run = server.ask("What should I know?", research=True)
    assert sum(step["status"] == "ok" for step in run.of("step")) == 2 * count
    return time.perf_counter() - started
