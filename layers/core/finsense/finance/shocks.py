"""What a portfolio does when factors move. Effects are in percent, and linear in the shocks."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from finsense.finance.coverage import Coverage

type Shocks = Mapping[str, float]

FED_SURPRISE = "fed_surprise_bp"
"""The part of a move that markets had not priced in: the move less the move expected."""
FED_EXPECTED = "fed_expected_bp"
"""The part that they had. It is in prices already, so its effect is zero."""
RANGE_PERCENT = 80


@dataclass(frozen=True)
class Sensitivity:
    per_unit: dict[str, float]
    """The effect of one percent, or one basis point, of each shock."""
    noise: float
    """Half the width of the range when every shock is zero."""
    r_squared: float

    def effect(self, shocks: Shocks) -> float:
        return sum(self.per_unit[name] * size for name, size in shocks.items())


@dataclass(frozen=True)
class Effect:
    expected: float
    low: float
    high: float
    amount: float
    """The expected change in money. For a short it has the opposite sign to `expected`."""


@dataclass(frozen=True)
class Outcome:
    portfolio: Effect
    holdings: dict[str, Effect]
    factors: dict[str, float]
    """How the factors that were not shocked tend to move along, each in its own unit."""


@dataclass(frozen=True)
class ShockModel:
    """All that `outcome` uses is plain data here, so that a browser can repeat it."""

    coverage: Coverage
    start: date
    end: date
    horizon_days: int
    """The trading days that the range is for: a month, or one day for the Fed alone."""
    values: dict[str, float]
    portfolio: Sensitivity
    holdings: dict[str, Sensitivity]
    factors: dict[str, Sensitivity]
    widening: dict[str, dict[str, float]]
    """Ranges grow by sqrt(1 + the sum of widening[a][b] * shock a * shock b)."""
    most_stretch: float = 3
    """The limit of that growth: about what a crisis does to volatility."""

    def outcome(self, shocks: Shocks) -> Outcome:
        unusual = sum(self.widening[a][b] * shocks[a] * shocks[b] for a in shocks for b in shocks)
        stretch = min(math.sqrt(1 + unusual), self.most_stretch)
        holdings = {}
        for symbol, holding in self.holdings.items():
            # A price cannot fall below nothing, however far the line goes.
            expected = max(holding.effect(shocks), -100)
            reach = holding.noise * stretch
            amount = self.values[symbol] * expected / 100
            holdings[symbol] = Effect(
                expected, max(expected - reach, -100), expected + reach, amount
            )
        amount = sum(effect.amount for effect in holdings.values())
        expected, reach = amount / self.coverage.value * 100, self.portfolio.noise * stretch
        worst = -sum(self.values.values()) / self.coverage.value * 100
        floor = worst if min(self.values.values()) >= 0 else -math.inf
        return Outcome(
            Effect(expected, max(expected - reach, floor), expected + reach, amount),
            holdings,
            {name: factor.effect(shocks) for name, factor in self.factors.items()},
        )
