"""A forecast's scenarios, as intervals of one number."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from finsense.errors import UserFacingError


@dataclass(frozen=True)
class Interval:
    name: str
    low: float = -math.inf
    high: float = math.inf
    includes_low: bool = True
    includes_high: bool = False

    def holds(self, value: float) -> bool:
        above = value >= self.low if self.includes_low else value > self.low
        return above and (value <= self.high if self.includes_high else value < self.high)


def check_cover(scenarios: Sequence[Interval], *, least: float = -math.inf, unit: str = "") -> None:
    """Every number from `least` up must fall in exactly one scenario. For a price, that is 0."""
    if len(scenarios) < 2:
        raise UserFacingError("A forecast needs at least two scenarios.")
    for one in scenarios:
        if not (one.low < one.high or one.holds(one.low)):
            span = f"from {one.low:,.10g}{unit} to {one.high:,.10g}{unit}"
            raise UserFacingError(f'"{one.name}" can never happen: it runs {span}.')
    ordered = sorted(scenarios, key=lambda one: (one.low, not one.includes_low, one.high))
    for lower, upper in pairwise(ordered):
        if problem := _between(lower, upper, unit):
            raise UserFacingError(problem)
    if ordered[0].low > least:
        raise UserFacingError(f"No scenario covers {_span(-math.inf, ordered[0].low, unit)}.")
    if ordered[-1].high < math.inf:
        raise UserFacingError(f"No scenario covers {_span(ordered[-1].high, math.inf, unit)}.")


def _between(lower: Interval, upper: Interval, unit: str) -> str | None:
    names = f'"{lower.name}" and "{upper.name}"'
    meet = lower.high == upper.low
    if meet and lower.includes_high != upper.includes_low:
        return None
    if lower.high > upper.low or (meet and lower.includes_high):
        return f"{names} both cover {_span(upper.low, min(lower.high, upper.high), unit)}."
    return f"No scenario covers {_span(lower.high, upper.low, unit)}, between {names}."


def _span(low: float, high: float, unit: str) -> str:
    start, end = f"{low:,.10g}{unit}", f"{high:,.10g}{unit}"
    if low == high:
        return f"exactly {start}"
    if math.isinf(low):
        return "every value" if math.isinf(high) else f"values below {end}"
    return f"values above {start}" if math.isinf(high) else f"{start} to {end}"


def edges(scenario: Interval, tick: float) -> tuple[float, float]:
    """The unrounded values that land in the scenario once rounded to a multiple of `tick`."""

    def edge(bound: float, goes_up: bool) -> float:
        if math.isinf(bound) or not tick:
            return bound
        ticks = round(bound / tick, 6)
        return (math.ceil(ticks) - 0.5 if goes_up else math.floor(ticks) + 0.5) * tick

    return edge(scenario.low, scenario.includes_low), edge(
        scenario.high, not scenario.includes_high
    )
