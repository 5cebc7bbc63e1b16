"""What one currency buys of another."""

from datetime import date, timedelta

from finsense.deadline import in_parallel
from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.securities import listing_of
from finsense.providers.cache import Fetched
from finsense.providers.price_data import Quote
from finsense.providers.prices import daily_history, latest_quote
from finsense.providers.security import Security

# These are quoted in dollars; every other currency is quoted per dollar.
_IN_DOLLARS = {"EUR", "GBP", "AUD", "NZD"}


def exchange_rate(base: str, target: str, on: date | None = None) -> Fetched[Quote]:
    """Its `price` is how much of `target` one `base` buys, dated by its older leg.

    It goes through the dollar, since Yahoo rounds a small direct rate to a digit or two.
    """
    if base == target:
        raise UserFacingError(f"Both currencies are {base}.")
    powers = {code: power for code, power in ((base, 1), (target, -1)) if code != "USD"}
    rate, legs = 1.0, []
    for code, leg in zip(powers, in_parallel(lambda code: _leg(code, on), powers), strict=True):
        if isinstance(leg, UserFacingError):
            raise leg
        in_dollars = leg.value.security.currency == "USD"
        rate *= leg.value.price ** (powers[code] if in_dollars else -powers[code])
        legs.append(leg)
    pair = Security(
        symbol=f"{base}{target}=X", name=f"{base}/{target}", currency=target, kind="currency"
    )
    oldest = min((leg.value for leg in legs), key=lambda quote: quote.as_of)
    quote = Quote(security=pair, source=oldest.source, as_of=oldest.as_of, price=rate)
    return Fetched(quote, min(leg.fetched_at for leg in legs), any(leg.stale for leg in legs))


def _leg(code: str, on: date | None) -> Fetched[Quote]:
    coin = listing_of(f"{code}-USD")
    symbol = coin.symbol if coin else f"{code}USD=X" if code in _IN_DOLLARS else f"{code}=X"
    try:
        return _close_on(symbol, on) if on else latest_quote(symbol)
    except NotFoundError:
        when = f" on {on}" if on else ""
        raise NotFoundError(f"No exchange rate was found for {code}{when}.") from None


def _close_on(symbol: str, day: date) -> Fetched[Quote]:
    fetched = daily_history(symbol, day)
    history, index = fetched.value, fetched.value.index_on(day)
    if index < 0 or day - history.dates[index] > timedelta(days=7):
        raise NotFoundError
    as_of, close = history.dates[index], history.closes[index]
    quote = Quote(security=history.security, source=history.source, as_of=as_of, price=close)
    return Fetched(quote, fetched.fetched_at, fetched.stale)
