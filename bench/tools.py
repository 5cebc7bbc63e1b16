"""Every tool through the API: cold, cached, and its count of upstream requests."""

import sqlite3
import time
from contextlib import closing
from statistics import median

from bench import SHARED_DATA
from bench._serving import serving
from finsense.clock import now
from finsense.tools.registry import all_tools
from tests.replay.server import Reply

KEYS = {"SERPAPI_API_KEY": "key", "FINSENSE_SEC_CONTACT": "FinSense bench@example.com"}
REPEATS = 11
PAGE = f"<html><body><article>{'<p>Rates held steady this month, as expected.</p>' * 50}</article>"

APPLE = {"symbols": ["AAPL"]}
CALLS = {
    "analyst_targets": APPLE,
    "company_news": APPLE,
    "company_profile": APPLE,
    "convert_currency": {"base": "EUR", "target": "USD"},
    "dividends": APPLE,
    "earnings": APPLE,
    "financial_statements": APPLE,
    "forecast": {"symbol": "SPY", "measure": "change", "by": f"{now().year + 1}-06-30"},
    "fund_holdings": {"symbols": ["QQQ"]},
    "import_holdings": {"file": "holdings.csv"},
    "macro_series": {"series": ["DGS10"], "period": "10y"},
    "market_overview": {},
    "portfolio": {},
    "portfolio_risk": {},
    "price_history": APPLE | {"period": "10y"},
    "purification": {"symbols": ["MSFT"]},
    "quote": APPLE,
    # Only the replay server is asked for it, and a numeric host needs no DNS.
    "read_page": {"url": "https://1.1.1.1/article"},
    "run_python": {"code": "sum(range(1000))"},
    "scenario": {"shocks": {"fed_surprise_bp": 25}},
    "screen": {"sql": "select symbol from psx where sector like '%cement%'"},
    "search_chats": {"query": "MSFT"},
    "search_files": {"query": "quick ratio"},
    "sec_figures": {"symbol": "AAPL"},
    "sec_filings": {"symbol": "AAPL"},
    "series_search": {"query": "mortgage rate"},
    "shariah_check": APPLE,
    "watchlist": {"add": ["AAPL"]},
    "web_search": {"query": "matcha"},
    "zakat": {},
}


def measure(data):
    market, figures = data or SHARED_DATA / "market", {}
    with serving(market, **KEYS) as server:
        server.ask("I own 20 AAPL, 10 MSFT and 5 SPY")
        report = next(market.glob("psx/financials/*.pdf"))
        (holdings := server.home / "holdings.csv").write_text("Symbol,Quantity\nXOM,5\nJPM,3\n")
        for file in (report, holdings):
            assert server.command("ask", "--attach", file).returncode == 0
        server.replay.reply_with(Reply(200, PAGE, "text/html"), "/article")
        for name, args in CALLS.items():
            _empty_cache(server)
            figures[name] = _timed(server, name, args)
    offered = {name for name, tool in all_tools().items() if tool.offered}
    slowest = max(each["cached_ms"] for each in figures.values())
    return {"slowest_cached_ms": slowest, "not_timed": sorted(offered - set(CALLS))} | figures


def _empty_cache(server):
    server.kill()
    with closing(sqlite3.connect(server.home / "tables.sqlite")) as tables, tables:
        tables.execute("delete from items where table_name = 'finsense-cache'")
    server.start()
    server.ask("/quote KO")
    time.sleep(1)  # the server is still loading its libraries


def _timed(server, name, args):
    def call():
        server.replay.requests.clear()
        started = time.perf_counter()
        ok = server.client.run_tool(name, args).ok
        return (time.perf_counter() - started) * 1000, len(server.replay.requests), ok

    cold_ms, requests, ok = call()
    cached = [call() for _ in range(REPEATS)]
    return {
        "ok": ok,
        "cold_ms": round(cold_ms),
        "cached_ms": round(median(ms for ms, _, _ in cached), 1),
        "requests": requests,
        "cached_requests": sum(count for _, count, _ in cached),
    }
