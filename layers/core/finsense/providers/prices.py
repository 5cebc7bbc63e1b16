"""Prices, from Yahoo, the PSX's portal or the operator's own provider."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from pkgutil import resolve_name
from typing import Protocol, runtime_checkable

from finsense.clock import now
from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.providers import psx_portal
from finsense.providers.cache import Fetched, Service, cached
from finsense.providers.price_data import History, Quote
from finsense.providers.yahoo import chart
from finsense.providers.yahoo.client import YAHOO
from finsense.settings import settings

QUOTE_LIFETIME = timedelta(minutes=1)
HISTORY_LIFETIME = timedelta(minutes=30)
RECENT = timedelta(days=5)


_OWN = Service("The price provider")


@runtime_checkable
class PriceProvider(Protocol):
    """Symbols are in Yahoo's spelling. Raise NotFoundError, Throttled or Unavailable to fail."""

    def quote(self, symbol: str) -> Quote: ...

    def history(self, symbol: str, since: date) -> History: ...


def latest_quote(symbol: str) -> Fetched[Quote]:
    own = settings().price_provider
    if own:
        return _own_quote(own, symbol)
    return _or_portal(symbol, lambda: _yahoo_quote(symbol), psx_portal.last_close)


def daily_history(symbol: str, since: date) -> Fetched[History]:
    """Every close from the last one on or before `since` until now, and maybe some earlier."""
    first, own = _first_day(since), settings().price_provider
    if own:
        return _own_history(own, symbol, first)
    return _or_portal(symbol, lambda: _yahoo_history(symbol, first), _as_prices_only)


def daily_histories(symbols: list[str], since: date) -> list[Fetched[History] | UserFacingError]:
    """One for each symbol, or the reason why it has none."""
    first, own = _first_day(since), settings().price_provider
    if own:
        return _own_history.each((own, symbol, first) for symbol in symbols)
    if any(map(_may_use_portal, symbols)):
        return in_parallel(lambda symbol: daily_history(symbol, since), symbols)
    return _yahoo_history.each((symbol, first) for symbol in symbols)


def _first_day(since: date) -> date:
    """Whole years, so that most questions about a symbol share an entry in the cache."""
    return date((since - timedelta(days=14)).year, 1, 1)


def _may_use_portal(symbol: str) -> bool:
    return symbol.endswith(".KA") and settings().psx_portal


def _as_prices_only(closes: History) -> History:
    return closes.model_copy(update={"has_dividends": False})


def _or_portal[Prices: (Quote, History)](
    symbol: str, from_yahoo: Callable[[], Fetched[Prices]], read: Callable[[History], Prices]
) -> Fetched[Prices]:
    """Where it is switched on, the PSX's portal stands in when Yahoo has nothing recent."""
    if not _may_use_portal(symbol):
        return from_yahoo()
    found = []
    with suppress(UserFacingError):
        found.append(from_yahoo())
    if not found or now().date() - found[0].value.as_of > RECENT:
        with suppress(UserFacingError):
            closes = psx_portal.history(symbol)
            found.append(Fetched(read(closes.value), closes.fetched_at, closes.stale))
    # If both failed, asking again gives Yahoo's cause, which the cache has kept.
    return max(found, key=lambda one: one.value.as_of) if found else from_yahoo()


_yahoo_quote = cached(YAHOO, lifetime=QUOTE_LIFETIME)(chart.quote)
_yahoo_history = cached(YAHOO, lifetime=HISTORY_LIFETIME)(chart.history)


@cached(_OWN, lifetime=QUOTE_LIFETIME)
def _own_quote(provider: str, symbol: str) -> Quote:
    return _load(provider).quote(symbol)


@cached(_OWN, lifetime=HISTORY_LIFETIME)
def _own_history(provider: str, symbol: str, since: date) -> History:
    return _load(provider).history(symbol, since)


def _load(name: str) -> PriceProvider:
    try:
        provider = resolve_name(name)
    except (ValueError, ImportError, AttributeError) as missing:
        raise UserFacingError(f"FINSENSE_PRICE_PROVIDER cannot be loaded: {missing}.") from None
    if not isinstance(provider, PriceProvider):
        raise UserFacingError("FINSENSE_PRICE_PROVIDER needs `quote` and `history` methods.")
    return provider
