"""Which listing a broker's position is, going by the file's own market and currency."""

import re

from finsense.deadline import time_left
from finsense.documents.holdings.model import UNKNOWN_CURRENCY, Position
from finsense.documents.holdings.vocabulary import MARKETS
from finsense.errors import UserFacingError
from finsense.mentions.securities import Listing, listings_named, listings_with_ticker
from finsense.providers.yahoo.search import search

SAVING_SECONDS = 15
"""With less time than this left, nothing more is looked up, so that the rest is still saved."""

_SUFFIXES: dict[str, str] = {code: market["suffix"] for code, market in MARKETS["markets"].items()}
_TICKER = re.compile(r"[A-Z0-9][A-Z0-9&]{0,11}(?:[-./ ][A-Z]{1,2})?")
_COUNTRY_TAG = re.compile(r"\.U[SK]$")  # Brokers write these, and Yahoo does not.
_PRICED_IN = re.compile(r"(.+)/([A-Z]{3})")
_SHARE_CLASS = re.compile(r"[./ ]")


def listing_for(position: Position) -> str | None:
    """Yahoo's symbol, or None where the file does not settle it."""
    if position.kind in ("bond", "option"):
        return None
    ticker = _COUNTRY_TAG.sub("", (position.symbol or "").upper().rstrip(".*"))
    if (pair := _PRICED_IN.fullmatch(ticker)) and position.kind in ("stock", "fund", "crypto"):
        ticker, position = pair[1], position.model_copy(update={"currency": pair[2]})
    if not _TICKER.fullmatch(ticker) or ticker == position.cusip:
        ticker = ""
    if position.kind == "crypto":
        return f"{ticker.removesuffix('-USD')}-USD" if ticker else None
    at_home = _in_market(ticker, position.market)
    # A European broker lists Apple as AAPL, priced in euros. Its ISIN shows that it is foreign.
    is_foreign = position.market != "US" and (position.isin or "")[:2] not in ("", position.market)
    return (
        _only_fit(listings_with_ticker(ticker), position)
        or (None if is_foreign else at_home)
        or _by_code(position, ticker)
        or at_home
        or (_by_ticker(ticker, position) if ticker else None)
        or (None if ticker else _only_fit(listings_named(position.name or ""), position))
    )


def _in_market(ticker: str, market: str | None) -> str | None:
    if any(suffix and ticker.endswith(suffix) for suffix in _SUFFIXES.values()):
        return ticker
    if market == "HK" and ticker.isdigit():
        ticker = f"{int(ticker):04}"  # Brokers write 700 or 00700, and Yahoo 0700.
    if ticker and market in _SUFFIXES:
        return _SHARE_CLASS.sub("-", ticker) + _SUFFIXES[market]
    return None


def _only_fit(listings: list[Listing], position: Position) -> str | None:
    fitting = [
        listing.symbol
        for listing in listings
        if listing.kind in ("stock", "fund", "crypto")
        and position.market in (None, listing.country)
        and position.currency in (None, UNKNOWN_CURRENCY, listing.currency)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _by_code(position: Position, ticker: str) -> str | None:
    """Every listing of one ISIN is the same security, so any will do if the file's is not found."""
    code = position.isin or position.cusip
    symbols = _search(code) if code else []
    exact = _in_market(ticker, position.market)
    return min(symbols, key=lambda one: (one != exact, not _trades_in(one, position)), default=None)


def _by_ticker(ticker: str, position: Position) -> str | None:
    """With no market to go on, the ticker must be one company's alone."""
    if listings_with_ticker(ticker)[1:]:
        return None
    symbols = [one for one in _search(ticker) if ticker in (one, one.partition(".")[0])]
    if position.currency not in (None, UNKNOWN_CURRENCY):
        symbols = [one for one in symbols if _trades_in(one, position)]
    elif ticker in symbols:
        return ticker  # The others are mostly its listings abroad.
    return symbols[0] if len(symbols) == 1 else None


def _trades_in(symbol: str, position: Position) -> bool:
    suffix = "".join(symbol.partition(".")[1:])
    markets = (market for market, own in _SUFFIXES.items() if own == suffix)
    return any(MARKETS["markets"][market]["currency"] == position.currency for market in markets)


def _search(words: str) -> list[str]:
    if time_left(SAVING_SECONDS) < SAVING_SECONDS:
        return []
    try:
        return [hit.symbol for hit in search(words).value if hit.is_share]
    except UserFacingError:
        return []  # The holding is kept at the file's value, and marked.
