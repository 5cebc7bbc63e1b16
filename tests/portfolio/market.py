"""A price provider with invented histories whose sensitivities are known."""

from datetime import date, timedelta

import numpy as np

from finsense.errors import NotFoundError
from finsense.providers.price_data import History, Quote
from finsense.providers.security import Security

LAST_DAY = date(2026, 12, 31)
DAYS = [day for back in range(1900, -1, -1) if (day := LAST_DAY - timedelta(back)).weekday() < 5]
SPLIT_DAY = date(2026, 6, 1)

_US, _PK, _BONDS, _RUPEE, _OWN = np.random.default_rng(0).normal(0, 0.01, (5, len(DAYS)))
# The last close, the currency and the daily returns.
_SECURITIES = {
    "SPY": (600, "USD", _US),
    "NVDA": (100, "USD", 2 * _US + _OWN / 2),
    "PPL": (35, "USD", _US / 2),
    "ARKK": (50, "USD", (1.5 * _US)[-500:]),
    "AGG": (100, "USD", _BONDS / 4),
    "SPSK": (20, "USD", _BONDS / 5),
    "SPUS": (50, "USD", _US),
    "MEBL.KA": (400, "PKR", _PK + _OWN / 2),
    "PPL.KA": (200, "PKR", 1.2 * _PK),
    # The same as PPL, but for a bonus issue that its history does not list.
    "LUCK.KA": (200, "PKR", np.where(np.array(DAYS) == SPLIT_DAY, -0.8, 1.2 * _PK)),
    "^KSE": (150_000, "PKR", _PK),
    "PKR=X": (280, "PKR", _RUPEE / 5),
    "GBPUSD=X": (1.25, "USD", _BONDS / 2),
    "CHF=X": (0.8, "CHF", -_BONDS / 2),
    "TSLA": (200, "USD", 3 * _US + _OWN),
    "GLD": (250, "USD", _OWN),
}
_SPLITS = {"NVDA": {SPLIT_DAY: 4}, "TSLA": {date(2022, 8, 25): 3}}


class Market:
    def __init__(self):
        self.missing = set()

    def history(self, symbol, since):
        if symbol not in _SECURITIES or symbol in self.missing:
            raise NotFoundError(f"There are no prices for {symbol}.")
        last, currency, returns = _SECURITIES[symbol]
        growth = np.cumprod(1 + returns)
        closes = zip(DAYS[-len(returns) :], last * growth / growth[-1], strict=True)
        kept = {day: float(close) for day, close in closes if day >= since}
        return History(
            security=Security(symbol=symbol, name=symbol, currency=currency).as_listed(),
            source="Invented",
            as_of=LAST_DAY,
            dates=[*kept],
            closes=[*kept.values()],
            adjusted=[*kept.values()],
            splits={day: ratio for day, ratio in _SPLITS.get(symbol, {}).items() if day >= since},
            dividends={date(2025, 9, 1): 99, date(2026, 9, 1): 40} if symbol == "MEBL.KA" else {},
        )

    def quote(self, symbol):
        history = self.history(symbol, LAST_DAY)
        return Quote(**history.model_dump(), price=history.closes[-1])


MARKET = Market()
