from typing import Literal

from finsense.cards.basic import BaseCard


class VerdictCard(BaseCard):
    kind: Literal["verdict"] = "verdict"
