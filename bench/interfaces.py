"""Each feature through the socket, the command line and the page, usual and ten times as large."""

import csv
import gzip
import time
from statistics import median

from bench import SHARED_DATA
from bench._serving import serving
from tests.web.browser import DESKTOP, App, chromium

REPEATS = 3
SIZES = {"usual": 1, "tenfold": 10}

_ENDED = """(count) => {
  const turns = document.querySelectorAll(".turn");
  const last = turns[turns.length - 1];
  return turns.length > count && last.ariaBusy === "false" && !last.querySelector(".loading");
}"""


def messages(symbols, size):
    """With 7 holdings in the portfolio, and then 70."""
    return {
        "quote": f"/quote {' '.join(symbols[: 2 * size])}",
        "compare": f"/compare AAPL MSFT SPY {2 * size}y",
        "macro": f"/macro DGS10 {4 * size}y",
        "statements": "/statements AAPL",
        "portfolio": "/portfolio",
        "risk": "/risk",
        "scenario": "/scenario Fed hikes 25 bps",
        "goal": f"/goal 1m in {4 * size} years, 500 a month",
        "forecast": "/forecast AAPL",
        "shariah": "/shariah",
        "screen": "/screen halal cement" if size == 1 else "/screen halal",
        "files": "/files quick ratio",
        "chats": "/chats AAPL",
        "brief": "/brief",
    }


def measure(data):
    market, figures = data or SHARED_DATA / "market", {}
    with gzip.open(next(market.glob("prices/*.csv.gz")), "rt") as table:
        symbols = next(csv.reader(table))[1:]
    with serving(market) as server, chromium() as browser:
        server.command("shariah", "import", max(market.glob("psx/kmi/notice*.pdf")))
        app = App(browser.new_page(**DESKTOP), server.url)
        for label, size in SIZES.items():
            holdings = [{"symbol": symbol, "quantity": 10} for symbol in symbols[: 7 * size]]
            account = {"key": label, "name": label, "holdings": holdings}
            server.client.request("PUT", "portfolio", "accounts", json=account)
            for report in list(market.glob("psx/financials/*.pdf"))[:1] * (size - size // 10):
                server.command("ask", "--attach", report)
            for name, text in messages(symbols, size).items():
                figures[f"{name}_{label}"] = _timed(server, app, text)
    return figures


def _timed(server, app, text):
    """Milliseconds, with the data cached: socket, command line, page."""
    run = server.ask(text)
    assert run.done
    app.go().box.wait_for()

    def in_page():
        count = app.turns.count()
        app.send(text)
        app.page.wait_for_function(_ENDED, arg=count)

    ways = (lambda: server.ask(text), lambda: server.command("ask", text), in_page)
    failed = [step["problem"] for step in run.of("step") if step["status"] == "failed"]
    return [round(median(_ms(way) for _ in range(REPEATS))) for way in ways] + failed


def _ms(action):
    started = time.perf_counter()
    action()
    return (time.perf_counter() - started) * 1000
