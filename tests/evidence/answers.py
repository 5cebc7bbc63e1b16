"""A small body of evidence, and answers rendered against it."""

from datetime import date

from finsense.evidence.facts import Fact, Passage, Source
from finsense.evidence.rendering import Rendered, Renderer
from finsense.mentions.securities import companies_named

DAY = date(2026, 12, 31)
NAMES = {
    "AAPL": "Apple Inc.",
    "MSFT": "Microsoft Corporation",
    "LUCK.KA": "Lucky Cement Limited",
    "SHOP.TO": "Shopify Inc.",
}


def fact(id_, subject, measure, value, unit, **rest):
    shared = {"as_of": DAY, "source": "Yahoo Finance", "name": NAMES.get(subject)}
    return Fact(id=id_, subject=subject, measure=measure, value=value, unit=unit, **shared | rest)


FACTS = [
    fact("a1", "AAPL", "price", 271.86, "USD", url="https://example.com/aapl"),
    fact("a2", "AAPL", "return", 9.0512, "%"),
    fact("a3", "AAPL", "revenue", 1_234_000_000, "USD", period="FY2026"),
    fact("a4", "AAPL", "price", 249.3, "USD", as_of=date(2025, 12, 31)),
    fact("a5", "AAPL", "P/E", 31.24, "x"),
    fact("a6", "AAPL", "max drawdown", -17.4, "%"),
    fact("b1", "MSFT", "price", 483.62, "USD"),
    fact("b2", "MSFT", "return", -3.2, "%"),
    fact("c1", "LUCK.KA", "price", 1234.5, "PKR"),
    fact("c2", "LUCK.KA", "profit", 12_000_000, "PKR"),
    fact("d1", "USD/PKR", "rate", 280.15, "PKR/USD"),
    fact("e1", "DGS10", "change", 0.25, "pp", source="FRED"),
    fact("g1", "portfolio", "holding", 40, "shares"),
    fact("h1", "SHOP.TO", "price", 145.5, "CAD"),
]
REPORT = Passage(
    source=Source(name="Annual report", as_of=DAY),
    text="""Net sales by contract type (in millions). Orders decreased 14.6% in the year.
| | 2019 | 2018 |
| Total sales | $1,496.5 | $1,202.9 |
| Services | 44.1 | 56.7 |
| Net result | (98.3) | 66.4 |""",
)


def answer(*chunks, facts=FACTS, passages=(REPORT,), user=()):
    renderer = Renderer(facts, passages, user, companies_named)
    pieces = [*map(renderer.feed, chunks), renderer.finish()]
    figures = [figure for piece in pieces for figure in piece.figures]
    return Rendered(text="".join(piece.text for piece in pieces), figures=figures)


def verdicts(text, **evidence):
    return [figure.verified for figure in answer(text, **evidence).figures]
