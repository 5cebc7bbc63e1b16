"""What every Yahoo lookup shares: asking, and reading its currencies, dates and names."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import Any
from urllib.parse import quote

from finsense.errors import NotFoundError
from finsense.mentions.securities import Kind
from finsense.providers.cache import Service, Unavailable
from finsense.providers.security import Security

type Json = dict[str, Any]

YAHOO = Service("Yahoo Finance")
KINDS: dict[str, Kind] = {
    "EQUITY": "stock",
    "ETF": "fund",
    "MUTUALFUND": "fund",
    "MONEYMARKET": "fund",
    "INDEX": "index",
    "FUTURE": "commodity",
    "CRYPTOCURRENCY": "crypto",
    "CURRENCY": "currency",
}

# Letter case matters: GBp is pence and GBP is pounds.
_MINOR_UNITS = {
    "GBp": ("GBP", 100),
    "GBX": ("GBP", 100),
    "ZAc": ("ZAR", 100),
    "ILA": ("ILS", 100),
    "USX": ("USD", 100),
    "KWF": ("KWD", 1000),
}
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def ask(path: str, symbol: str = "", *, crumb: bool = True, **params: str | int) -> Any:
    from finsense.providers.yahoo.session import get_json

    return get_json(path + quote(symbol, safe=""), params, crumb=crumb)


@contextmanager
def reading(wanted: str, hint: str = "") -> Iterator[None]:
    """Name what was not found, and treat a reply of the wrong shape as an outage."""
    try:
        yield
    except NotFoundError:
        raise NotFoundError(f"Yahoo Finance has no {wanted}. {hint}".strip()) from None
    except LookupError, TypeError, ValueError, AttributeError:
        raise Unavailable(f"Yahoo Finance sent unreadable {wanted}. Try again shortly.") from None


def major_unit(currency: str) -> tuple[str, int]:
    """The ISO currency, and how many of Yahoo's units make one of it."""
    return _MINOR_UNITS.get(currency, (currency, 1))


def day_of(timestamp: float, zone: tzinfo = UTC) -> date:
    return (_EPOCH + timedelta(seconds=timestamp)).astimezone(zone).date()


def timestamp_of(day: date) -> int:
    return (day - _EPOCH.date()).days * 86_400


def page_of(symbol: str) -> str:
    return f"https://finance.yahoo.com/quote/{quote(symbol, safe='')}/"


def security_in(symbol: str, fields: Json) -> Security:
    """From a chart's `meta` or a summary's `price`."""
    return Security(
        symbol=symbol,
        name=fields.get("longName") or fields.get("shortName") or symbol,
        exchange=fields.get("fullExchangeName") or fields.get("exchangeName") or "",
        currency=major_unit(fields.get("currency") or "")[0],
        kind=KINDS.get(fields.get("instrumentType") or fields.get("quoteType") or "", "stock"),
    ).as_listed()
