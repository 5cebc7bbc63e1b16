"""The cards that many tools share."""

from datetime import date
from typing import Literal

from finsense.model import Model


class Amount(Model):
    """A number with its unit, spelled as in a fact."""

    value: float
    unit: str


class BaseCard(Model):
    title: str
    source: str
    as_of: date | None = None
    note: str | None = None


class QuoteRow(Model):
    symbol: str
    name: str
    exchange: str
    price: Amount
    change: float | None = None
    change_percent: float | None = None
    as_of: date
    year_low: float | None = None
    year_high: float | None = None


class QuoteCard(BaseCard):
    kind: Literal["quote"] = "quote"
    quotes: list[QuoteRow]


class Line(Model):
    name: str
    unit: str
    dates: list[date]
    values: list[float]


class ChartCard(BaseCard):
    """Time series. Lines with a second unit take a second axis."""

    kind: Literal["chart"] = "chart"
    lines: list[Line]
    rebased: bool = False
    """Draw each line as its change since the start of the range in view."""


class BarSeries(Model):
    name: str
    unit: str
    values: list[float | None]


class BarsCard(BaseCard):
    kind: Literal["bars"] = "bars"
    categories: list[str]
    series: list[BarSeries]


class TableCard(BaseCard):
    kind: Literal["table"] = "table"
    columns: list[str]
    rows: list[list[Amount | str | None]]


class Link(Model):
    title: str
    url: str
    publisher: str | None = None
    published: date | None = None
    snippet: str | None = None


class SourcesCard(BaseCard):
    kind: Literal["sources"] = "sources"
    links: list[Link]
