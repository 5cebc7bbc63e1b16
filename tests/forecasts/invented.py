"""Invented companies, written as Yahoo and FRED would serve them."""

import json
import math
from datetime import UTC, datetime, time, timedelta


def _seconds(day):
    return int(datetime.combine(day, time(15), UTC).timestamp())


def _write(data, symbol, name, body):
    folder = data / "yahoo" / "invented" / symbol
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(json.dumps(body))


def write_earnings(data, symbol, *, ends, reports, consensus, record, trailing=None):
    """`record` is (quarter's end, estimate, result) for each past quarter."""
    history = [
        {"quarter": _seconds(end), "epsEstimate": estimate, "epsActual": eps, "currency": "USD"}
        for end, estimate, eps in record
    ]
    estimate = {"avg": consensus, "numberOfAnalysts": 30, "earningsCurrency": "USD"}
    modules = {
        "calendarEvents": {"earnings": {"earningsDate": [_seconds(reports)]}},
        "defaultKeyStatistics": {"trailingEps": trailing},
        "earningsHistory": {"history": history},
        "earningsTrend": {
            "trend": [{"period": "0q", "endDate": str(ends), "earningsEstimate": estimate}]
        },
    }
    _write(data, symbol, "quoteSummary_all.json", {"quoteSummary": {"result": [modules]}})


def write_prices(data, symbol, closes, splits=None, currency="USD"):
    """`closes` are by date, and already restated for the splits."""
    meta = {
        "symbol": symbol,
        "currency": currency,
        "instrumentType": "EQUITY",
        "exchangeTimezoneName": "America/New_York",
        "regularMarketPrice": closes[max(closes)],
        "regularMarketTime": _seconds(max(closes)),
    }
    prices = list(closes.values())
    events = {
        str(_seconds(day)): {"date": _seconds(day), "numerator": ratio, "denominator": 1}
        for day, ratio in (splits or {}).items()
    }
    chart = {
        "meta": meta,
        "timestamp": list(map(_seconds, closes)),
        "indicators": {"quote": [{"close": prices}], "adjclose": [{"adjclose": prices}]},
        "events": {"splits": events},
    }
    _write(data, symbol, "chart_1d.json", {"chart": {"result": [chart]}})


def write_statement(data, symbol, end, *, eps):
    lines = [
        {
            "meta": {"type": [name]},
            name: [{"asOfDate": str(end), "currencyCode": "USD", "reportedValue": {"raw": value}}],
        }
        for name, value in (("quarterlyDilutedEPS", eps), ("quarterlyNetIncome", eps * 1e6))
    ]
    _write(data, symbol, "timeseries_quarterly.json", {"timeseries": {"result": lines}})


def weekdays(first, last):
    days = (first + timedelta(n) for n in range((last - first).days + 1))
    return [day for day in days if day.weekday() < 5]


def wavering(last_day, price):
    """A year of closes that end at the price."""
    days = weekdays(last_day - timedelta(365), last_day)
    return {
        day: round(price * (1 + math.sin(len(days) - 1 - n) / 50), 2) for n, day in enumerate(days)
    }
