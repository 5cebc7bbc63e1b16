"""The exchange's own data portal. Its terms need PSX's permission, so it is off by default."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from typing import TYPE_CHECKING

from finsense.errors import NotFoundError
from finsense.model import Model
from finsense.providers.address import routed
from finsense.providers.cache import Service, cached
from finsense.providers.download import download, failure, seconds_allowed, unreachable, unreadable
from finsense.providers.price_data import History, Quote
from finsense.providers.security import Security

if TYPE_CHECKING:
    from bs4 import Tag
    from requests import Response

PORTAL = Service("The PSX data portal", per_second=2)
# A price may move by a tenth, or by one rupee, in a day. Far more is a split or a bonus issue.
WIDEST_FALL = 0.15

_HOST = "https://dps.psx.com.pk"
_FIGURES = {"close": "price", "marketCap": "market_cap", "peRatio": "pe"}


class Listed(Model):
    name: str
    sector: str


class Traded(Model):
    indices: list[str]
    price: float | None = None
    market_cap: float | None = None
    pe: float | None = None
    dividend_yield: float | None = None


@cached(PORTAL, lifetime=timedelta(days=1))
def listed() -> dict[str, Listed]:
    """Shares and funds, by Yahoo symbol."""
    with _reading(download(PORTAL, f"{_HOST}/symbols")) as reply:
        return {
            f"{one['symbol']}.KA": Listed(name=one["name"], sector=one["sectorName"])
            for one in reply.json()
            if one["sectorName"] and not one["isDebt"]
        }


@cached(PORTAL, lifetime=timedelta(minutes=30))
def traded() -> dict[str, Traded]:
    with _reading(download(PORTAL, f"{_HOST}/screener")) as reply:
        return {
            f"{row['symbol']['data-order']}.KA": Traded(
                indices=row["listed"].get_text().replace(",", " ").split(),
                dividend_yield=_sort_value(row["dividendYield"]),
                # The portal writes zero for what it does not have.
                **{ours: _sort_value(row[name]) or None for name, ours in _FIGURES.items()},
            )
            for row in _rows(reply.text)
        }


@cached(PORTAL, lifetime=timedelta(minutes=30))
def history(symbol: str) -> History:
    """The portal does not restate old prices, so this begins after the last split or bonus."""
    with _reading(_post("/historical", symbol=symbol.removesuffix(".KA"))) as reply:
        closes = sorted(
            (_day(row["time"]), close)
            for row in _rows(reply.text)
            if (close := float(row["close"].get_text().replace(",", ""))) > 0
        )
    if not closes:
        raise NotFoundError(f"The PSX data portal has no prices for {symbol}.")
    breaks = [
        at
        for at, ((_, before), (_, after)) in enumerate(pairwise(closes), 1)
        if before - after > max(WIDEST_FALL * before, 1)
    ]
    dates, prices = zip(*closes[max(breaks, default=0) :], strict=True)
    return History(
        security=Security(symbol=symbol, name=symbol, exchange="PSX", currency="PKR").as_listed(),
        source="PSX data portal (closes only, without dividends)",
        as_of=dates[-1],
        url=f"{_HOST}/company/{symbol.removesuffix('.KA')}",
        dates=[*dates],
        closes=[*prices],
        adjusted=[*prices],
    )


def last_close(prices: History) -> Quote:
    return Quote(
        **prices.model_dump(include={"security", "source", "as_of", "url"}),
        price=prices.closes[-1],
        previous_close=prices.closes[-2] if len(prices.closes) > 1 else None,
    )


def _post(path: str, **form: str) -> Response:
    import requests

    try:
        return requests.post(routed(_HOST + path), data=form, timeout=seconds_allowed())
    except requests.RequestException:
        raise unreachable(PORTAL) from None


@contextmanager
def _reading(reply: Response) -> Iterator[Response]:
    if reply.status_code != 200:
        raise failure(PORTAL, reply.status_code)
    try:
        yield reply
    except LookupError, TypeError, ValueError:
        raise unreadable(PORTAL) from None


def _rows(html: str) -> list[dict[str, Tag]]:
    """Each row's cells, by the `data-name` of their headings."""
    from bs4 import BeautifulSoup

    table = BeautifulSoup(html, "html.parser").select("table.tbl")[0]
    names = [str(heading["data-name"]) for heading in table.find_all("th")]
    rows = (row.find_all("td") for row in table.find_all("tr"))
    return [dict(zip(names, cells, strict=True)) for cells in rows if cells]


def _sort_value(cell: Tag) -> float:
    return float(str(cell.get("data-order") or 0))


def _day(cell: Tag) -> date:
    return datetime.strptime(cell.get_text().strip(), "%b %d, %Y").replace(tzinfo=UTC).date()
