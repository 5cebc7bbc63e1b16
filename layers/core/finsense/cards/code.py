from typing import Literal

from finsense.cards.basic import BaseCard


class CodeCard(BaseCard):
    kind: Literal["code"] = "code"
