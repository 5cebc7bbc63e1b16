"""Scenarios and goals."""

from typing import Literal

from finsense.cards.basic import BaseCard
from finsense.model import Model


class Shock(Model):
    name: str
    size: float
    unit: Literal["%", "bp"]


class Response(Model):
    """How a holding, or the whole, responds to the shocks. Effects are in percent."""

    name: str
    value: float
    per_unit: list[float]
    """The effect of one unit of each shock, in their order."""
    noise: float
    """Half the width of the range when every shock is zero."""
    r_squared: float


class ScenarioCard(BaseCard):
    """It carries the fitted model, so that the browser can try other sizes of shock."""

    kind: Literal["scenario"] = "scenario"
    currency: str | None
    """None for securities that the user only asked about, which have weights but no worth."""
    covered: float
    shocks: list[Shock]
    whole: Response
    holdings: list[Response]
    widening: list[list[float]]
    most_stretch: float
    horizon_days: int
    range_percent: float
    assumptions: list[str]


class GoalCard(BaseCard):
    """Balances are in today's money: now, and then at each year's end."""

    kind: Literal["goal"] = "goal"
    currency: str
    percentiles: list[int]
    fan: list[list[float]]
    """A row for each percentile, lowest first."""
    target: float | None
    chance: float | None
    """Of reaching the target or, without one, of meeting every withdrawal."""
    assumptions: list[str]
