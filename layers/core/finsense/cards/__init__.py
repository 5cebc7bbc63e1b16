"""What tools put on the screen. This data never passes through the model."""

from typing import Annotated

from pydantic import Field

from finsense.cards.basic import (
    Amount,
    BarsCard,
    BarSeries,
    ChartCard,
    Line,
    Link,
    QuoteCard,
    QuoteRow,
    SourcesCard,
    TableCard,
)
from finsense.cards.code import CodeCard
from finsense.cards.forecast import ForecastCard
from finsense.cards.holdings import HoldingsCard
from finsense.cards.portfolio import GoalCard, ScenarioCard
from finsense.cards.shariah import VerdictCard

__all__ = [
    "Amount",
    "BarSeries",
    "BarsCard",
    "Card",
    "ChartCard",
    "Line",
    "Link",
    "QuoteCard",
    "QuoteRow",
    "SourcesCard",
    "TableCard",
]

Card = Annotated[
    QuoteCard
    | ChartCard
    | BarsCard
    | TableCard
    | SourcesCard
    | HoldingsCard
    | ScenarioCard
    | GoalCard
    | ForecastCard
    | CodeCard
    | VerdictCard,
    Field(discriminator="kind"),
]
