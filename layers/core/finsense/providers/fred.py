"""FRED: through its API when there is a key, and its CSV download when there is none."""

import csv
import re
from dataclasses import dataclass
from datetime import date, timedelta
from urllib.parse import urlencode

from finsense.errors import NotFoundError
from finsense.mentions.series import Series, catalogue
from finsense.providers.cache import Fetched, Service, cached
from finsense.providers.download import download, failure, unreadable
from finsense.settings import settings

FRED = Service("FRED", per_second=2)
SERIES_ID = re.compile(r"[A-Z0-9_]{1,40}")

_SCALES = {"thousands": 1e3, "millions": 1e6, "billions": 1e9, "trillions": 1e12}
_NOUNS = {"dollars": "USD", "u.s. dollars": "USD", "us dollars": "USD", "euros": "EUR"}
_NOUNS |= {"yen": "JPY", "persons": "persons", "units": "units"}
_QUALIFIERS = re.compile(r"^(?:(?:chained|current|constant|[\d-]+|cpi|adjusted) )+| per .*|,.*")


@dataclass(frozen=True)
class Observations:
    """Oldest first, without the gaps. A month, quarter or year is dated by its first day."""

    dates: list[date]
    values: list[float]


def page_of(series_id: str) -> str:
    return f"https://fred.stlouisfed.org/series/{series_id}"


def unit_of(series: Series) -> tuple[str, float]:
    """The unit as facts spell it, and what to multiply FRED's values by."""
    units = series.units.lower()
    if units.startswith("percentage point"):
        return "pp", 1
    if units.startswith(("percent", "growth rate")):
        return "%", 1
    if units.startswith("index"):
        return "points", 1
    first, _, rest = units.partition(" ")
    scale, rest = (_SCALES[first], rest.removeprefix("of ")) if first in _SCALES else (1, units)
    noun = _QUALIFIERS.sub("", rest)
    return (_NOUNS[noun], scale) if noun in _NOUNS else ("", 1)


def describe(series_id: str) -> Series:
    """The download has no title or units, so without a key only the catalogue knows them."""
    if series_id in catalogue():
        return catalogue()[series_id]
    if not SERIES_ID.fullmatch(series_id):  # fredapi would put it in the address unescaped
        raise no_such_series(series_id)
    return _info(series_id).value if settings().fred_api_key else Series(series_id, "", "", "")


@cached(FRED, lifetime=timedelta(hours=1))
def observations(series_id: str, since: date | None = None) -> Observations:
    """The latest revision of each value."""
    if settings().fred_api_key:
        from finsense.providers import fred_api

        rows = fred_api.values(series_id, since)
    else:
        rows = _download(series_id, since)
    return Observations(list(rows), list(rows.values()))


def search(text: str) -> Fetched[list[Series]]:
    """Needs a key."""
    return _search(" ".join(text.lower().split()))


def no_such_series(name: str) -> NotFoundError:
    return NotFoundError(f"FRED has no series {name[:60]!r}. Look for its id with /series.")


@cached(FRED, lifetime=timedelta(days=7))
def _info(series_id: str) -> Series:
    from finsense.providers import fred_api

    return fred_api.info(series_id)


@cached(FRED, lifetime=timedelta(days=1))
def _search(text: str) -> list[Series]:
    from finsense.providers import fred_api

    return fred_api.search(text)


def _download(series_id: str, since: date | None) -> dict[date, float]:
    query = urlencode({"id": series_id} | ({"cosd": str(since)} if since else {}))
    reply = download(FRED, f"https://fred.stlouisfed.org/graph/fredgraph.csv?{query}")
    if reply.status_code == 404:
        raise no_such_series(series_id)
    if not reply.ok:
        raise failure(FRED, reply.status_code)
    try:
        header, *rows = filter(None, csv.reader(reply.content.decode().splitlines()))
        if header[1:] != [series_id]:
            raise unreadable(FRED)
        return {date.fromisoformat(day): float(text) for day, text in rows if text not in ("", ".")}
    except ValueError, csv.Error:
        raise unreadable(FRED) from None
