from typing import Literal

from finsense.cards.basic import BaseCard


class HoldingsCard(BaseCard):
    kind: Literal["holdings"] = "holdings"
