"""FinSense beside LangChain and smolagents: one model, one question, the same wait for data."""

import time
from statistics import median
from tempfile import TemporaryDirectory

from bench import SHARED_DATA, _peers
from bench._fair_model import ANSWER, FairModel
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.served import Served, message

QUESTION = "Compare AAPL and MSFT over the last year and tell me how the 10-year yield moved"
MISSED = "Compare the two big software makers over the last year, and tell me how rates moved"
EVERY_TOOL = {"SERPAPI_API_KEY": "key", "FINSENSE_SEC_CONTACT": "FinSense bench@example.com"}
REPEATS = 5


def measure(data):
    market = data or (SHARED_DATA / "market" if SHARED_DATA.is_dir() else INVENTED_DATA)
    with Replay(market) as replay, FairModel() as model:
        peers = {"langchain": _peers.langchain(model.url), "smolagents": _peers.smol(model.url)}
        runs = {name: [] for name in ("finsense", "missed", *peers)}
        for _ in range(REPEATS):  # in turn, so that all meet the same machine
            runs["finsense"].append(_finsense(replay, model, QUESTION))
            runs["missed"].append(_finsense(replay, model, MISSED))
            for name, peer in peers.items():
                runs[name].append(_peer(peer, model))
    figures = {
        name: {figure: round(median(run[figure] for run in each), 3) for figure in each[0]}
        for name, each in runs.items()
    }
    ours, rival = figures["finsense"], figures["langchain"]["first_word_seconds"]
    return {
        "first_word_ratio": round(ours["first_word_seconds"] / rival, 3),
        "input_tokens": ours["input_tokens"],
        "model_calls": ours["model_calls"],
        "first_card_ratio": round(ours["first_card_seconds"] / rival, 3),
        "missed_ratio": round(figures["missed"]["first_word_seconds"] / rival, 3),
    } | figures


def _finsense(replay, model, question):
    """A new server each time, so that its cache is cold. Other securities warm its code."""
    with TemporaryDirectory() as home, Served(home, replay, model, **EVERY_TOOL) as server:
        replay.delay = 0
        server.ask("Compare SPY and NVDA over the last year, and how did the 2-year yield move?")
        time.sleep(1)  # FRED's rate limit has the last request in mind
        replay.delay = _peers.LOOKUP_SECONDS
        model.requests.clear()
        replay.requests.clear()
        first, started = {}, time.perf_counter()
        for event in server.client.ask(message(question)):
            first.setdefault(event["type"], time.perf_counter() - started)
            assert event["type"] != "error", event
            if event["type"] == "done":
                assert event["answer"] == ANSWER
                calls = event["usage"]["model_calls"]
        assert len(replay.requests) == 3
    return _figures(first["text"], model, model.requests[:calls]) | {
        "first_card_seconds": first["card"],
        "reflection_calls": len(model.requests[calls:]),
        "reflection_tokens": model.input_tokens(model.requests[calls:]),
    }


def _peer(answer_words, model):
    model.requests.clear()
    started = time.perf_counter()
    words = answer_words(QUESTION)
    first = next(words)
    seconds = time.perf_counter() - started
    assert first + "".join(words) == ANSWER
    return _figures(seconds, model, model.requests)


def _figures(seconds, model, requests):
    return {
        "first_word_seconds": seconds,
        "model_calls": len(requests),
        "input_tokens": model.input_tokens(requests),
    }
