"""The histories that the maths takes. It needs numpy, which is imported only when called."""

from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.securities import listing_of
from finsense.providers.cache import Fetched
from finsense.providers.price_data import UNLISTED_SPLIT, History
from finsense.providers.prices import daily_histories, daily_history
from finsense.providers.security import Security
from finsense.tools.portfolio.book import Book, listed

if TYPE_CHECKING:
    from finsense.finance.series import Series


def histories(
    symbols: list[str], since: date
) -> tuple[dict[str, Fetched[History]], dict[str, str]]:
    """Those that were found, and why the others were not."""
    found, failures = {}, {}
    for symbol, one in zip(symbols, daily_histories(symbols, since), strict=True):
        if isinstance(one, UserFacingError):
            failures[symbol] = str(one)
        elif one.value.dates:
            found[symbol] = one
        else:
            failures[symbol] = f"The prices of {symbol} end on {one.value.as_of}."
    return found, failures


def series_of(symbol: str, since: date, currency: str | None = None) -> Series:
    """In `currency`, or else in its own."""
    try:
        history = daily_history(symbol, since).value
        if not history.dates:
            raise NotFoundError
    except NotFoundError:
        name = Security.named(symbol).name
        raise NotFoundError(f"Prices for {name} are unavailable, and nothing stands in.") from None
    own = history.security.currency
    if currency and own and own != currency:
        return _series(history).converted(rate_series(own, currency, since))
    return _series(history)


def rate_series(code: str, currency: str, since: date) -> Series:
    """The price of one unit of `code`. It goes through the dollar, as today's rate does."""
    if code == "USD":
        return _inverse(rate_series(currency, "USD", since))
    if currency != "USD":
        return rate_series(code, "USD", since).converted(rate_series("USD", currency, since))
    if listing_of(f"{code}USD=X"):
        return series_of(f"{code}USD=X", since)
    return _inverse(series_of(f"{code}=X", since))


def holdings_series(book: Book) -> dict[str, Series]:
    """In the book's currency. A holding that cannot be put in it has none."""
    own = {label: one.value.security.currency for label, one in book.histories.items()}
    cash = {one.label: one.currency for one in book.positions if one.kind == "cash"}
    rates = {}
    for code in {*own.values(), *cash.values()} - {book.currency, ""}:
        with suppress(UserFacingError):
            rates[code] = rate_series(code, book.currency, book.since)
    found = {label: rates[code] for label, code in cash.items() if code in rates}
    for label, code in own.items():
        series = _series(book.histories[label].value)
        if code in (book.currency, ""):
            found[label] = series
        elif code in rates:
            found[label] = series.converted(rates[code])
    split = [label for label, one in book.fetched.items() if one.value.unlisted_split()]
    if split and (note := f"{UNLISTED_SPLIT}: {listed(split)}.") not in book.notes:
        book.notes.append(note)
    return found


def _series(history: History) -> Series:
    from finsense.finance.series import Series

    return Series(history.dates, history.across_unlisted_splits(history.adjusted))


def _inverse(series: Series) -> Series:
    return type(series)(series.dates, 1 / series.levels)
