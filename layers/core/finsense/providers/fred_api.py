"""fredapi, with its failures told apart. It imports pandas, and has no timeout but the cache's."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from xml.etree.ElementTree import ParseError

from fredapi import Fred

from finsense.errors import UserFacingError
from finsense.mentions.series import Series
from finsense.providers.address import routed
from finsense.providers.download import failure, unreachable, unreadable
from finsense.providers.fred import FRED, no_such_series
from finsense.settings import settings

MOST_RESULTS = 10


def values(series_id: str, since: date | None) -> dict[date, float]:
    with _client(series_id) as fred:
        found = fred.get_series(series_id, observation_start=since).dropna()
        return {day.date(): float(value) for day, value in found.items()}


def info(series_id: str) -> Series:
    with _client(series_id) as fred:
        return _series(fred.get_series_info(series_id))


def search(text: str) -> list[Series]:
    with _client(text) as fred:
        found = fred.search(text, limit=MOST_RESULTS)
        return [] if found is None else [_series(row) for _, row in found.iterrows()]


def _series(row: Any) -> Series:
    rate = ", at an annual rate" if "Annual Rate" in str(row["seasonal_adjustment"]) else ""
    return Series(row["id"], row["title"] + rate, row["units"], row["frequency_short"])


class _Fred(Fred):  # type: ignore[misc]
    def _parse(self, text: str, **_: object) -> datetime:
        # fredapi calls pandas once for each date, which takes seconds on a daily series.
        return datetime.fromisoformat(text).replace(tzinfo=None)


@contextmanager
def _client(asked: str) -> Iterator[Any]:
    key = settings().fred_api_key
    fred = _Fred(api_key=quote(key.get_secret_value() if key else ""))
    fred.root_url = routed(Fred.root_url)
    try:
        yield fred
    except (ValueError, TypeError, KeyError, ParseError) as error:
        raise _explained(error, asked) from None
    except OSError, HTTPException:
        raise unreachable(FRED) from None


def _explained(error: Exception, asked: str) -> UserFacingError:
    # fredapi drops the status, but raises while handling the error that has it.
    cause = error.__context__
    if not isinstance(cause, HTTPError):
        return unreadable(FRED)
    cause.close()
    if cause.code == 400 and "api_key" in str(error):
        return UserFacingError(
            "FRED rejected FRED_API_KEY. Correct it, or remove it to do without."
        )
    if cause.code == 400 and "does not exist" in str(error):
        return no_such_series(asked)
    return failure(FRED, cause.code)
