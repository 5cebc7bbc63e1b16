"""The standards' limits, by date, and the tests that they make of a company's ratios."""

import operator
import tomllib
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path

from finsense.cards.shariah import Comparison, Measure, RatioTest, Status
from finsense.model import Model
from finsense.profile import Standard

_COMPARE = {"<": operator.lt, "<=": operator.le, ">=": operator.ge}


class Rules(Model):
    """One edition of a standard. rules.toml explains the fields."""

    standard: Standard
    since: date = date.min
    primary: bool = False
    sources: list[str]
    months: int | None = None
    limits: dict[Measure, tuple[Comparison, float]]
    price_above_liquid_assets: bool = False

    def with_limits(self, printed: Mapping[Measure, float]) -> Rules:
        limits = {name: (sign, printed.get(name, own)) for name, (sign, own) in self.limits.items()}
        return self.model_copy(update={"limits": limits})

    def tests(
        self,
        ratios: Mapping[Measure, float],
        price: float | None,
        unit: str,
        as_of: date | None,
        ceilings: Mapping[Measure, float] | None = None,
    ) -> list[RatioTest]:
        """`unit` is the currency of the price and of the net liquid assets per share."""
        tests = [self._ratio_test(name, as_of) for name in self.limits]
        if self.price_above_liquid_assets:
            tests.append(_price_test(price, unit, as_of))
        for test in tests:
            test.value, test.ceiling = ratios.get(test.measure), (ceilings or {}).get(test.measure)
            test.passed = _passes(test)
        return tests

    def _ratio_test(self, measure: Measure, as_of: date | None) -> RatioTest:
        sign, limit = self.limits[measure]
        by_assets = self.months is None
        return RatioTest(
            measure=measure,
            value=None,
            must_be=sign,
            limit=limit,
            unit="%",
            of="revenue" if measure == "income" else "assets" if by_assets else "market_value",
            as_of=as_of,
            passed=None,
        )


def _price_test(price: float | None, unit: str, as_of: date | None) -> RatioTest:
    return RatioTest(
        measure="net_liquid_assets",
        value=None,
        must_be="<",
        limit=price,
        unit=unit,
        of="share",
        as_of=as_of,
        passed=None,
    )


def _passes(test: RatioTest) -> bool | None:
    """A ceiling within the limit passes. One over it proves nothing, so it never fails."""
    by_value = _meets(test.value, test)
    if test.ceiling is None or by_value is False:
        return by_value
    return _meets(test.ceiling, test) or None


def _meets(figure: float | None, test: RatioTest) -> bool | None:
    if figure is not None and test.of == "share" and figure <= 0:
        return True  # whatever the price
    if figure is None or test.limit is None:
        return None
    return bool(_COMPARE[test.must_be](figure, test.limit))


@cache
def editions() -> list[Rules]:
    data = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [Rules.model_validate(edition) for edition in data["editions"]]


def rules_on(standard: Standard, day: date) -> Rules:
    first, *later = (edition for edition in editions() if edition.standard == standard)
    return [first, *(edition for edition in later if edition.since <= day)][-1]


def outcome(business: bool | None, tests: list[RatioTest]) -> Status:
    """One failure decides it. Short of that, a missing figure is never a pass."""
    results = {business, *(test.passed for test in tests)}
    return "non_compliant" if False in results else "unknown" if None in results else "compliant"
