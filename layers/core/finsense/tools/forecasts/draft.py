"""A forecast as code alone makes it, before the model has its say."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from hashlib import sha256

from pydantic_core import to_json

from finsense.cards.forecast import Forecast, ForecastScenario, Standing
from finsense.finance.intervals import Interval
from finsense.tools.forecasts.spans import span_text
from finsense.tools.result import Result

PRIOR = "FinSense's statistical prior"
JUDGEMENT = "The model's judgement"


@dataclass(frozen=True)
class Draft:
    forecast: Forecast
    subject: str = "forecast"
    name: str | None = None
    grounds: Result = field(default_factory=Result)
    """What the prior rests on, in a sentence or two with their facts."""
    barred: Standing | None = None
    """Why it cannot be scored, if it cannot."""


def identity(*parts: str | date | bool | Sequence[float] | Sequence[str]) -> str:
    return sha256(to_json(parts)).hexdigest()[:20]


def at_prior(spans: Sequence[Interval], chances: Sequence[float]) -> list[ForecastScenario]:
    return [
        ForecastScenario(name=span.name, span=span_text(span), prior=chance, chance=chance)
        for span, chance in zip(spans, chances, strict=True)
    ]
