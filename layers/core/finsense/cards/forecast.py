"""A forecast, as the chat shows it and the ledger keeps it."""

from datetime import date, datetime
from typing import Literal

from finsense.cards.basic import Amount, BaseCard
from finsense.evidence.facts import Source
from finsense.model import Model


class ForecastScenario(Model):
    name: str
    span: str | None = None
    """The values that it covers, as in "(0, 10]". An event's scenarios have none."""
    prior: float | None = None
    chance: float


class Reason(Model):
    text: str
    source: Source | None = None


Accounting = Literal["GAAP", "adjusted", "unknown"]


class EarningsBasis(Model):
    """What was expected on the day of the forecast. It settles against this, not a later view."""

    measure: Literal["surprise", "eps"]
    symbol: str
    quarter_end: date
    report_date: date | None
    consensus: Amount
    accounting: Accounting
    source: Source
    earlier_eps: dict[date, float]
    """The latest quarter then reported. If it later reads differently, the basis has changed."""


class LevelBasis(Model):
    measure: Literal["level", "change", "touch"]
    symbol: str
    is_macro: bool
    year_on_year: bool
    latest: Amount
    as_of: date
    source: Source
    by: date


class Settlement(Model):
    scenario: int
    at: datetime
    observed: Amount | None = None
    """The number that settled it. None when the user did."""


class Forecast(Model):
    id: str
    """The same for the same question."""
    question: str
    rule: str
    made: date
    closes: date
    """From this day the outcome could be known, so the forecast cannot be entered or revised."""
    scenarios: list[ForecastScenario]
    reasons: list[Reason] = []
    basis: EarningsBasis | LevelBasis | None = None
    """None when no data can settle it, as for an event."""
    settlement: Settlement | None = None


Standing = Literal["entered", "earlier_stands", "too_late", "old_data", "no_consensus"]
"""What became of it: all but the first mean that these chances are not in the ledger."""


class ForecastCard(BaseCard):
    kind: Literal["forecast"] = "forecast"
    forecast: Forecast
    standing: Standing
