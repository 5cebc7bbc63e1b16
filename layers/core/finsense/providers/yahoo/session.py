"""yfinance's HTTP client, routed and under our deadline.

Its `Ticker` frames are not used for figures: they cost a time-zone probe or several requests,
hide failures as empty tables, drop the currency of statements, and are kept with no expiry.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import yfinance
from curl_cffi.requests import Session
from curl_cffi.requests.exceptions import RequestException
from yfinance.data import YfData
from yfinance.exceptions import YFException, YFRateLimitError

from finsense.deadline import time_left
from finsense.errors import NotFoundError
from finsense.providers.address import routed
from finsense.providers.cache import Throttled, Unavailable

LONGEST_WAIT_SECONDS = 10


class _RoutedSession(Session[Any]):
    def request(self, method: Any, url: str, **options: Any) -> Any:  # type: ignore[override]
        # To curl, a timeout of zero means none.
        options["timeout"] = max(time_left(LONGEST_WAIT_SECONDS), 0.01)
        response = super().request(method, routed(url), **options)
        if response.status_code == 404 and "/finance/" in url:
            # yfinance would blame its cookie, and spend four more requests on a new one.
            raise NotFoundError
        return response


class _WithCrumb(YfData):  # type: ignore[misc]
    def _get_cookie_and_crumb_basic(self, timeout: float) -> Any:
        # yfinance looks for its cookie on disk, and would fetch a new one for every request.
        return self._get_crumb_basic(timeout)


class _WithoutCrumb(YfData):  # type: ignore[misc]
    """Charts need no cookie or crumb, which take two round trips to get."""

    def _get_cookie_and_crumb(self, timeout: float) -> tuple[None, str]:
        return None, "basic"


# yfinance's SQLite files lock when processes share them, and a folder for each process outlives
# one that is killed. Given a file in place of a folder, it keeps nothing on disk.
yfinance.set_tz_cache_location(__file__)
yfinance.config.debug.hide_exceptions = False

_session = _RoutedSession(impersonate="chrome")
_with_crumb = _WithCrumb(session=_session)
_without_crumb = _WithoutCrumb(session=_RoutedSession(impersonate="chrome"))


def get_json(path: str, params: Mapping[str, str | int], *, crumb: bool) -> Any:
    client = _with_crumb if crumb else _without_crumb
    with _failures_named():
        return client.get_raw_json(f"https://query2.finance.yahoo.com{path}", params)


def get_news(symbol: str, count: int) -> Any:
    ticker = yfinance.Ticker(symbol, session=_session)
    ticker._data = _with_crumb
    with _failures_named():
        return ticker.get_news(count)


@contextmanager
def _failures_named() -> Iterator[None]:
    try:
        yield
    except YFRateLimitError:
        raise Throttled("Yahoo Finance is limiting requests. Try again in a minute.") from None
    except RequestException, YFException:
        raise Unavailable("Yahoo Finance is not answering. Try again shortly.") from None
