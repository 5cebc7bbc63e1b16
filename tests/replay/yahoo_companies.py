"""Summaries, statements, search and news. Where recordings overlap, the newest wins."""

import json
import math
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from tests.replay import yahoo_prices
from tests.replay.yahoo_files import recorded, recorded_symbols, results

_PRICE_FIELDS = """symbol quoteType longName shortName exchangeName fullExchangeName currency
regularMarketPrice regularMarketTime regularMarketPreviousClose marketCap"""
# yfinance's `info` flattens these modules.
_INFO_FIELDS = {
    "assetProfile": "sector industry",
    "summaryDetail": "marketCap beta trailingPE forwardPE payoutRatio dividendYield",
    "defaultKeyStatistics": "enterpriseValue priceToBook sharesOutstanding",
    "financialData": "profitMargins grossMargins operatingMargins revenueGrowth earningsGrowth "
    "returnOnEquity debtToEquity freeCashflow totalCash totalDebt totalRevenue ebitda",
}


@cache
def summary(data: Path, symbol: str) -> dict[str, dict]:
    modules = _saved_info(data, symbol)
    for body in results(data, symbol, "quoteSummary"):
        modules |= body
    quotes = results(data, symbol, "quote_v7")
    if quotes and "financialCurrency" in quotes[-1]:
        modules.setdefault("financialData", {"financialCurrency": quotes[-1]["financialCurrency"]})
    # The price should be from the day of the ratios, so a recorded one beats the table's.
    prices = [*quotes, *filter(None, [modules.get("price")])]
    newest = max(prices, key=lambda price: _raw(price["regularMarketTime"]), default=None)
    if price := newest or yahoo_prices.quote(data, symbol):
        modules["price"] = {name: price[name] for name in _PRICE_FIELDS.split() if name in price}
    return modules


def _raw(value):
    return value["raw"] if isinstance(value, dict) else value


def _saved_info(data: Path, symbol: str) -> dict[str, dict]:
    modules = {}
    for saved in recorded(data, symbol, "info_and_annual_statements"):
        info = saved["info"]
        # `info` has this in percent, from the v7 quote; the summary has a fraction.
        info = info | {"dividendYield": info.get("dividendYield") and info["dividendYield"] / 100}
        for module, fields in _INFO_FIELDS.items():
            modules[module] = {name: info[name] for name in fields.split() if info.get(name)}
        modules["financialData"]["financialCurrency"] = "USD"
    return modules


def timeseries(data: Path, symbol: str, types: list[str]) -> list[dict]:
    found = []
    for name in types:
        series = {"meta": {"symbol": [symbol], "type": [name]}}
        if dated := _statement_lines(data, symbol).get(name):
            days = sorted(dated)[-5:]
            series |= {"timestamp": [_timestamp(day) for day in days]}
            series |= {name: [dated[day] for day in days]}
        found.append(series)
    return found


def _timestamp(day: str) -> int:
    return int(datetime.fromisoformat(f"{day}T00:00Z").timestamp())


@cache
def _statement_lines(data: Path, symbol: str) -> dict[str, dict[str, dict]]:
    lines = {}
    for series in results(data, symbol, "timeseries"):
        name = series["meta"]["type"][0]
        for point in filter(None, series.get(name, [])):
            lines.setdefault(name, {})[point["asOfDate"]] = point
    for name, day, value in _saved_lines(data, symbol):
        point = {"asOfDate": day, "currencyCode": "USD", "reportedValue": {"raw": value}}
        lines.setdefault(name, {}).setdefault(day, point)
    return lines


def _saved_lines(data: Path, symbol: str):
    files = {"annual": "info_and_annual_statements", "quarterly": "quarterly_statements"}
    for frequency, prefix in files.items():
        for saved in recorded(data, symbol, prefix):
            for statement in (saved[name] for name in saved if name != "info"):
                for day, column in statement.items():
                    for title, value in column.items():
                        if value is not None and not math.isnan(value):
                            yield frequency + title.replace(" ", ""), day[:10], value


def search(data: Path, words: str) -> list[dict]:
    words = words.lower()
    return [
        hit
        for hit in _listings(data)
        if words == hit["symbol"].lower() or words in (hit.get("longname") or "").lower()
    ]


@cache
def _listings(data: Path) -> list[dict]:
    """Those that have data, and then those that a recorded search names."""
    symbols = [*recorded_symbols(data), *yahoo_prices.table_symbols(data)]
    listings = {}
    for symbol in symbols:
        quote = [{"quoteType": "EQUITY"}, *results(data, symbol, "quote_v7")][-1]
        listings[symbol] = {
            "symbol": symbol,
            "quoteType": quote["quoteType"],
            "longname": quote.get("longName"),
            "exchDisp": quote.get("fullExchangeName", ""),
        }
    for file in sorted(data.glob("yahoo/**/search*.json")):
        hits = json.loads(file.read_bytes())["quotes"]
        listings |= {hit["symbol"]: hit for hit in hits if "symbol" in hit}
    return list(listings.values())


def news(data: Path, symbol: str) -> list[dict]:
    """The recordings are of an endpoint that Yahoo has retired; this is its successor's shape."""
    stories = [
        (item["title"], item["summary"], item["pubDate"], item["canonicalUrl"]["url"], source)
        for body in recorded(data, symbol, "news_latestNews")[-1:]
        for entry in body["data"]["tickerStream"]["stream"]
        for item in [entry["content"]]
        for source in [item["provider"]["displayName"]]
    ] or [
        (item["title"], None, published.isoformat(), item["link"], item["publisher"])
        for body in recorded(data, symbol, "search")[-1:]
        for item in body["news"]
        for published in [datetime.fromtimestamp(item["providerPublishTime"], UTC)]
    ]
    return [_asset(*story) for story in stories]


def _asset(title: str, summary: str | None, published: str, url: str, publisher: str) -> dict:
    attributes = {
        "summary": summary,
        "publishTime": published,
        "canonicalUrl": url,
        "provider": {"displayName": publisher},
    }
    return {"__typename": "Story", "id": url, "title": title, "contentAttributes": attributes}
