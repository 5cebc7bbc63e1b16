"""The histories that the maths takes. It needs numpy, which is imported only when called."""

from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from finsense.deadline import in_parallel
from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.securities import listing_of
from finsense.providers.cache import Fetched
from finsense.providers.price_data import History
from finsense.providers.prices import daily_history
from finsense.providers.security import Security
from finsense.tools.portfolio.book import Book

if TYPE_CHECKING:
    from finsense.finance.series import Series


def histories(
    symbols: list[str], since: date
) -> tuple[dict[str, Fetched[History]], dict[str, str]]:
    """Those that were found, and why the others were not."""
    outcomes = dict(zip(symbols, in_parallel(lambda s: _history(s, since), symbols), strict=True))
    found = {symbol: one for symbol, one in outcomes.items() if isinstance(one, Fetched)}
    return found, {symbol: str(one) for symbol, one in outcomes.items() if symbol not in found}


def series_of(symbol: str, since: date, currency: str | None = None) -> "Series":
    """In `currency`, or else in its own."""
    try:
        history = _history(symbol, since).value
    except NotFoundError:
        name = Security.named(symbol).name
        raise NotFoundError(f"Prices for {name} are unavailable, and nothing stands in.") from None
    own = history.security.currency
    if currency and own and own != currency:
        return _series(history).converted(rate_series(own, currency, since))
    return _series(history)


def rate_series(code: str, currency: str, since: date) -> "Series":
    """The price of one unit of `code`. It goes through the dollar, as today's rate does."""
    if code == "USD":
        return _inverse(rate_series(currency, "USD", since))
    if currency != "USD":
        return rate_series(code, "USD", since).converted(rate_series("USD", currency, since))
    if listing_of(f"{code}USD=X"):
        return series_of(f"{code}USD=X", since)
    return _inverse(series_of(f"{code}=X", since))


def holdings_series(book: Book) -> dict[str, "Series"]:
    """In the book's currency. A holding that cannot be put in it has none."""
    own = {label: one.value.security.currency for label, one in book.fetched.items()}
    cash = {one.label: one.currency for one in book.positions if one.kind == "cash"}
    rates = {}
    for code in {*own.values(), *cash.values()} - {book.currency, ""}:
        with suppress(UserFacingError):
            rates[code] = rate_series(code, book.currency, book.since)
    found = {label: rates[code] for label, code in cash.items() if code in rates}
    for label, code in own.items():
        series = _series(book.fetched[label].value)
        if code in (book.currency, ""):
            found[label] = series
        elif code in rates:
            found[label] = series.converted(rates[code])
    return found


def _history(symbol: str, since: date) -> Fetched[History]:
    fetched = daily_history(symbol, since)
    if not fetched.value.dates:
        raise NotFoundError(f"The prices of {symbol} end on {fetched.value.as_of}.")
    return fetched


def _series(history: History) -> "Series":
    from finsense.finance.series import Series

    return Series(history.dates, history.adjusted)


def _inverse(series: "Series") -> "Series":
    return type(series)(series.dates, 1 / series.levels)
