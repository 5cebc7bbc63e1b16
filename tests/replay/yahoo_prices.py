"""Charts and quotes: from the long price table, or else from recorded charts and quotes.

The table has adjusted closes only, so they stand for the close too, and its charts have no splits.
"""

import csv
import gzip
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from threading import Lock

from tests.replay.yahoo_files import results

DAY = 86_400
RANGES = ["1d", "5d", "1mo", "3mo", "6mo", "1y", "2y", "5y", "10y", "ytd", "max"]
_NEW_YORK = {
    "currency": "USD",
    "instrumentType": "EQUITY",
    "exchangeTimezoneName": "America/New_York",
}
_QUOTED = (
    "currency exchangeTimezoneName fullExchangeName longName shortName regularMarketPrice "  # noqa: SIM905
    "regularMarketTime fiftyTwoWeekLow fiftyTwoWeekHigh".split()
)
_reading_table = Lock()


@dataclass
class Prices:
    meta: dict
    bars: list[tuple[int, float | None, float | None]]
    """Time, close and adjusted close."""
    events: dict[str, dict]


def chart(data: Path, symbol: str, query: dict[str, str]) -> dict | None:
    if not (prices := _prices(data, symbol)):
        return None
    start, end = _span(query, prices.bars[-1][0] if prices.bars else 0)
    bars = [bar for bar in prices.bars if start <= bar[0] < end]
    meta = prices.meta | {"symbol": symbol, "dataGranularity": "1d", "validRanges": RANGES}
    if not bars:
        return {"meta": meta, "indicators": {"quote": [{}], "adjclose": [{}]}}
    times, closes, adjusted = zip(*bars, strict=True)
    columns = dict.fromkeys(("open", "high", "low", "close"), closes) | {"volume": [0] * len(bars)}
    events = {
        kind: within
        for kind, dated in prices.events.items()
        if (within := {key: event for key, event in dated.items() if start <= event["date"] < end})
    }
    indicators = {"quote": [columns], "adjclose": [{"adjclose": adjusted}]}
    body = {"meta": meta, "timestamp": times, "indicators": indicators}
    return body | {"events": events} if events else body


def quote(data: Path, symbol: str) -> dict | None:
    if not (prices := _prices(data, symbol)):
        return None
    fields = {"symbol": symbol, "quoteType": prices.meta["instrumentType"]}
    fields |= {name: prices.meta[name] for name in _QUOTED if name in prices.meta}
    if len(prices.bars) > 1:
        fields["regularMarketPreviousClose"] = prices.bars[-2][1]
    return fields


def table_symbols(data: Path) -> list[str]:
    return list(_columns(data))


def _span(query: dict[str, str], latest: int) -> tuple[float, float]:
    """A range counts back from the newest bar, so that old data still has a quote."""
    if "period1" in query:
        return int(query["period1"]), int(query["period2"])
    if query.get("range") == "ytd":
        year = datetime.fromtimestamp(latest, UTC).year
        return datetime(year, 1, 1, tzinfo=UTC).timestamp(), latest + 1
    if counted := re.fullmatch(r"(\d+)(d|wk|mo|y)", query.get("range", "1mo")):
        days = int(counted[1]) * {"d": 1.4, "wk": 7, "mo": 30.5, "y": 365.25}[counted[2]]
        return latest - int(days) * DAY + 1, latest + 1
    return float("-inf"), latest + 1


@cache
def _prices(data: Path, symbol: str) -> Prices | None:
    recorded = _recorded(data, re.sub(r"^USD(?=[A-Z]{3}=X)", "", symbol))
    if symbol not in (columns := _columns(data)):
        return recorded if recorded.meta else None
    times, cells = columns[symbol]
    bars = [(t, float(cell), float(cell)) for t, cell in zip(times, cells, strict=True) if cell]
    last, price, _ = bars[-1]
    year = [close for time, close, _ in bars if time > last - 365 * DAY]
    latest = {
        "regularMarketPrice": price,
        "regularMarketTime": last,
        "fiftyTwoWeekLow": min(year),
        "fiftyTwoWeekHigh": max(year),
    }
    events = {"dividends": recorded.events.get("dividends", {})}
    return Prices(_NEW_YORK | recorded.meta | latest, bars, events)


def _recorded(data: Path, symbol: str) -> Prices:
    metas, bars, events = [], {}, {}
    for body in results(data, symbol, "chart"):
        metas.append(body["meta"])
        if times := body.get("timestamp"):
            closes = body["indicators"]["quote"][0]["close"]
            adjusted = body["indicators"]["adjclose"][0]["adjclose"]
            bars |= {bar[0]: bar for bar in zip(times, closes, adjusted, strict=True)}
        for kind, dated in body.get("events", {}).items():
            events.setdefault(kind, {}).update(dated)
    for body in results(data, symbol, "quote_v7"):
        meta = {name: body[name] for name in _QUOTED if name in body}
        metas.append(meta | {"instrumentType": body["quoteType"]})
        time, price = body["regularMarketTime"], body["regularMarketPrice"]
        if time > max(bars, default=0) + DAY:
            before = body["regularMarketPreviousClose"]
            bars |= {time - DAY: (time - DAY, before, before), time: (time, price, price)}
    newest = max(metas, key=lambda meta: meta["regularMarketTime"], default={})
    return Prices(newest, sorted(bars.values()), events)


def _columns(data: Path) -> dict[str, tuple[list[int], tuple[str, ...]]]:
    with _reading_table:
        return _read_columns(data)


@cache
def _read_columns(data: Path) -> dict[str, tuple[list[int], tuple[str, ...]]]:
    columns = {}
    for file in data.glob("prices/*_adjusted_close.csv*"):
        with (gzip.open if file.suffix == ".gz" else open)(file, "rt", newline="") as lines:
            days, *others = zip(*csv.reader(lines), strict=True)
        times = [int(datetime.fromisoformat(f"{day}T14:30Z").timestamp()) for day in days[1:]]
        columns |= {column[0]: (times, column[1:]) for column in others}
    return columns
