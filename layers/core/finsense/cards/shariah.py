from datetime import date
from typing import Literal

from finsense.cards.basic import BaseCard
from finsense.model import Model
from finsense.profile import Standard

Status = Literal["compliant", "non_compliant", "unknown"]
Measure = Literal[
    "debt", "investments", "receivables", "income", "illiquid_assets", "net_liquid_assets"
]
Comparison = Literal["<", "<=", ">="]


class RatioTest(Model):
    measure: Measure
    value: float | None
    must_be: Comparison
    limit: float | None
    """For net liquid assets per share, the share's price."""
    unit: str
    of: Literal["assets", "market_value", "revenue", "share"]
    as_of: date | None
    """The date of the statements."""
    passed: bool | None
    """None when a figure is missing."""
    ceiling: float | None = None
    """The most that the value can be, where the statements give none or only a part of it."""


class BusinessTest(Model):
    passed: bool | None = None
    rests_on: Literal["notice", "label", "name", "nothing"] = "nothing"
    label: str | None = None


class Verdict(Model):
    symbol: str
    name: str
    standard: Standard
    verdict: Status = "unknown"
    basis: Literal["notice", "statements", "mandate", "no_data", "not_screened"] = "no_data"
    """Indices, currencies, commodities and crypto are `not_screened`."""
    business: BusinessTest = BusinessTest()
    tests: list[RatioTest] = []
    exception: str | None = None
    """The notice's own words, where it lets a company off a limit."""
    others: dict[Standard, Status] = {}
    """The standards that give another verdict."""
    secondary_rules: bool = False
    """The limits are known only from secondary sources."""
    notes: list[str] = []
    source: str = ""
    as_of: date | None = None
    asked: str = ""
    """The name or ticker, as it was given."""
    alternatives: list[str] = []

    def test(self, measure: Measure) -> RatioTest | None:
        return next((test for test in self.tests if test.measure == measure), None)

    def measures(self, *, passed: bool | None) -> list[Measure | Literal["business"]]:
        """The tests with that outcome."""
        ratios = [test.measure for test in self.tests if test.passed is passed]
        return ["business", *ratios] if self.business.passed is passed else [*ratios]


class VerdictCard(BaseCard):
    kind: Literal["verdict"] = "verdict"
    verdicts: list[Verdict]
