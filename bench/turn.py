"""FinSense beside LangChain and smolagents: one model, one question, the same wait for data."""

import time
from contextlib import contextmanager
from statistics import median

from bench import SHARED_DATA, _peers
from bench._fair_model import ANSWER, FairModel
from bench._serving import serving
from tests.replay.fixtures import INVENTED_DATA
from tests.served import message
from tests.web.browser import DESKTOP, App, chromium

QUESTION = "Compare AAPL and MSFT over the last year and tell me how the 10-year yield moved"
MISSED = "Compare the two big software makers over the last year, and tell me how rates moved"
EVERY_TOOL = {"SERPAPI_API_KEY": "key", "FINSENSE_SEC_CONTACT": "FinSense bench@example.com"}
WARM_UP = "Compare SPY and NVDA over the last year, and how did the 2-year yield move?"
REPEATS = 5

# From the click on Send to the frame after the one in which a chart is first in the page.
_WATCH_FOR_CARD = """() => {
  addEventListener("click", (click) => {
    const look = () => document.querySelector(".turn .card svg[viewBox] path")
      ? requestAnimationFrame(() => { window.cardMs = performance.now() - click.timeStamp; })
      : requestAnimationFrame(look);
    look();
  }, {capture: true, once: true});
}"""


def measure(data):
    market = data or (SHARED_DATA / "market" if SHARED_DATA.is_dir() else INVENTED_DATA)
    with FairModel() as model, chromium() as browser:
        peers = {"langchain": _peers.langchain(model.url), "smolagents": _peers.smol(model.url)}
        runs = {name: [] for name in ("finsense", "missed", "page", *peers)}
        for _ in range(REPEATS):  # in turn, so that all meet the same machine
            runs["finsense"].append(_finsense(market, model, QUESTION))
            runs["missed"].append(_finsense(market, model, MISSED))
            runs["page"].append(_in_page(market, model, browser))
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
        "first_card_ratio": round(figures["page"]["first_card_seconds"] / rival, 3),
        "missed_ratio": round(figures["missed"]["first_word_seconds"] / rival, 3),
    } | figures


@contextmanager
def _cold_server(market, model):
    """A new server each time, so that its cache is cold. Other securities warm its code."""
    with serving(market, model, **EVERY_TOOL) as server:
        server.ask(WARM_UP)
        time.sleep(1)  # FRED's rate limit has the last request in mind
        server.replay.delay = _peers.LOOKUP_SECONDS
        server.replay.requests.clear()
        model.requests.clear()
        yield server
        assert len(server.replay.requests) == 3


def _in_page(market, model, browser):
    """In a new browser profile, on the first screen."""
    with _cold_server(market, model) as server, browser.new_page(**DESKTOP) as page:
        app = App(page, server.url).go()
        app.box.fill(QUESTION)
        time.sleep(1)  # far less than typing it takes
        page.evaluate(_WATCH_FOR_CARD)
        app.ask(QUESTION)
        return {"first_card_seconds": page.evaluate("window.cardMs") / 1000}


def _finsense(market, model, question):
    with _cold_server(market, model) as server:
        first, started = {}, time.perf_counter()
        for event in server.client.ask(message(question)):
            first.setdefault(event["type"], time.perf_counter() - started)
            assert event["type"] != "error", event
            if event["type"] == "done":
                assert event["answer"] == ANSWER
                calls = event["usage"]["model_calls"]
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
