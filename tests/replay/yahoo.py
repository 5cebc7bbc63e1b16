"""Yahoo Finance's endpoints."""

import json
from pathlib import Path

from tests.replay import yahoo_companies, yahoo_prices
from tests.replay.server import Reply, Request

NEWS_HOST = "nexus-finance-prod.media.yahoo.com"
HOSTS = (
    "query1.finance.yahoo.com",
    "query2.finance.yahoo.com",
    "fc.yahoo.com",
    "guce.yahoo.com",
    NEWS_HOST,
)
CRUMB = "replayed"


def answer(data: Path, request: Request) -> Reply:
    if request.host == NEWS_HOST:
        wanted = json.loads(request.body)["variables"]
        symbol = wanted["listInput"]["queryVariables"]["tickerSymbol"][0]
        assets = yahoo_companies.news(data, symbol)[: wanted["mlRecsFirst"]]
        edges = [{"node": {"asset": asset}} for asset in assets]
        return Reply.json({"data": {"lightyearList": {"main": {"edges": edges}}}})
    if not request.host.startswith("query"):
        return Reply(404 if request.host == "fc.yahoo.com" else 200, "<html></html>", "text/html")
    if request.path == "/v1/test/getcrumb":
        return Reply(200, CRUMB, "text/plain")
    return _finance(data, request.path, request.query)


def _finance(data: Path, path: str, query: dict[str, str]) -> Reply:
    symbol = path.rpartition("/")[2].upper()
    if path.startswith("/v8/finance/chart/"):
        return _one("chart", yahoo_prices.chart(data, symbol, query))
    if path.startswith("/ws/fundamentals-timeseries/"):
        return _all(
            "timeseries", yahoo_companies.timeseries(data, symbol, query["type"].split(","))
        )
    if path == "/v1/finance/search":
        return Reply.json({"quotes": yahoo_companies.search(data, query["q"]), "news": []})
    if query.get("crumb") != CRUMB:
        error = {"code": "Unauthorized", "description": "Invalid Crumb"}
        return Reply.json({"finance": {"result": None, "error": error}}, 401)
    if path.startswith("/v10/finance/quoteSummary/"):
        known, wanted = yahoo_companies.summary(data, symbol), query["modules"].split(",")
        return _one("quoteSummary", {name: known[name] for name in wanted if name in known})
    if path == "/v7/finance/quote":
        quotes = [yahoo_prices.quote(data, symbol) for symbol in query["symbols"].split(",")]
        return _all("quoteResponse", [quote for quote in quotes if quote])
    return _one("finance", None)


def _all(envelope: str, results: list) -> Reply:
    return Reply.json({envelope: {"result": results, "error": None}})


def _one(envelope: str, result: dict | None) -> Reply:
    if result:
        return _all(envelope, [result])
    error = {"code": "Not Found", "description": "No data found, symbol may be delisted"}
    return Reply.json({envelope: {"result": None, "error": error}}, 404)
