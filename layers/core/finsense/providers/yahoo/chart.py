"""Quotes and daily closes, each from one request for a chart."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from finsense.errors import NotFoundError
from finsense.mentions.securities import listing_of
from finsense.providers.price_data import History, Quote
from finsense.providers.psx_directory import psx_listings
from finsense.providers.yahoo.client import (
    YAHOO,
    Json,
    ask,
    day_of,
    major_unit,
    page_of,
    reading,
    security_in,
    timestamp_of,
)
from finsense.providers.yahoo.repairs import Bars, in_one_unit, restated_for
from finsense.store.notices import load_notice

LONGEST_HOLIDAY = timedelta(days=10)
LONGEST_SPAN = timedelta(days=99 * 365)  # what yfinance asks for as "max"


def quote(symbol: str) -> Quote:
    with reading(f"prices for {symbol}", _hint(symbol)):
        chart = _Chart.fetch(symbol, range="1mo", events="splits")
        closes = {day: close for day, (close, _) in chart.bars().items()}
        price, time = chart.price("regularMarketPrice"), chart.meta.get("regularMarketTime")
        # For some exchanges the headline price is frozen while the bars carry on.
        headline_is_current = time and chart.day(time) >= max(closes, default=date.min)
        if price and time and headline_is_current:
            closes[chart.day(time)] = price
        if not closes:
            raise NotFoundError
        *earlier, last = sorted(closes)
        follows_a_close = earlier and last - earlier[-1] <= LONGEST_HOLIDAY
        return Quote(
            **chart.report(last),
            price=closes[last],
            previous_close=closes[earlier[-1]] if follows_a_close else None,
            year_low=chart.price("fiftyTwoWeekLow") if headline_is_current else None,
            year_high=chart.price("fiftyTwoWeekHigh") if headline_is_current else None,
        )


def history(symbol: str, since: date) -> History:
    with reading(f"prices for {symbol}", _hint(symbol)):
        now = int(datetime.now(UTC).timestamp())
        start = max(timestamp_of(since), now - int(LONGEST_SPAN.total_seconds()))
        chart = _Chart.fetch(symbol, period1=start, period2=now, events="div,splits")
        if not (bars := chart.bars()):
            # No bars is not no security: its last trade tells the caller where the data ends.
            if not (time := chart.meta.get("regularMarketTime")):
                raise NotFoundError
            return History(**chart.report(chart.day(time)), dates=[], closes=[], adjusted=[])
        return History(
            **chart.report(max(bars)),
            dates=list(bars),
            closes=[close for close, _ in bars.values()],
            adjusted=[adjusted for _, adjusted in bars.values()],
            dividends={day: paid["amount"] / chart.per for day, paid in chart.events("dividends")},
            splits=chart.splits(),
        )


def _hint(symbol: str) -> str:
    """Why there may be no prices."""
    if symbol.endswith(".KA") and (listing_of(symbol) or symbol in psx_listings(load_notice())):
        return (
            "It is a PSX listing, and Yahoo covers the PSX only in part. "
            "Look up its price on dps.psx.com.pk or with your broker."
        )
    return "The symbol may be wrong or delisted."


@dataclass(frozen=True)
class _Chart:
    symbol: str
    body: Json
    meta: Json
    per: int
    """How many of its units make one of the currency."""

    @classmethod
    def fetch(cls, symbol: str, **params: str | int) -> _Chart:
        reply = ask("/v8/finance/chart/", symbol, crumb=False, interval="1d", **params)
        body = reply["chart"]["result"][0]
        if not body["meta"].get("currency") and body["meta"].get("instrumentType") != "INDEX":
            raise NotFoundError  # the stub of a delisted symbol
        return cls(symbol, body, body["meta"], major_unit(body["meta"].get("currency") or "")[1])

    def report(self, as_of: date) -> dict[str, Any]:
        security = security_in(self.symbol, self.meta)
        url = page_of(self.symbol)
        return {"security": security, "source": YAHOO.name, "as_of": as_of, "url": url}

    def day(self, timestamp: int) -> date:
        """At the exchange: Sydney opens on what is still yesterday in UTC."""
        return day_of(timestamp, ZoneInfo(self.meta["exchangeTimezoneName"]))

    def price(self, field: str) -> float | None:
        return self.meta[field] / self.per if self.meta.get(field) else None

    def events(self, kind: str) -> list[tuple[date, Json]]:
        events = self.body.get("events", {}).get(kind, {}).values()
        return [(self.day(one["date"]), one) for one in sorted(events, key=lambda e: e["date"])]

    def splits(self) -> dict[date, float]:
        return {
            day: split["numerator"] / split["denominator"]
            for day, split in self.events("splits")
            if split["numerator"] and split["denominator"]
        }

    def bars(self) -> Bars:
        """The close and adjusted close of each day that has both."""
        if not (times := self.body.get("timestamp")):
            return {}
        closes = self.body["indicators"]["quote"][0]["close"]
        adjusted = self.body["indicators"]["adjclose"][0]["adjclose"]
        # A live bar can repeat the last day; the later one wins.
        bars = {
            self.day(time): (self._major(close), self._major(restated))
            for time, close, restated in zip(times, closes, adjusted, strict=True)
            if close and restated and close > 0 and restated > 0
        }
        if self.per > 1:
            bars = in_one_unit(bars, self.per, self.price("regularMarketPrice"))
        return restated_for(self.splits(), bars)

    def _major(self, close: float) -> float:
        # Bars are single-precision: 448.2 arrives as 448.20001220703125.
        return float(f"{close / self.per:.7g}")
