from typing import Literal

from finsense.cards.basic import BaseCard


class ForecastCard(BaseCard):
    kind: Literal["forecast"] = "forecast"
