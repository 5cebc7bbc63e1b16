from typing import Literal

from finsense.cards.basic import BaseCard


class CodeCard(BaseCard):
    """Python that ran. The facts that it made name this card's title as their source."""

    kind: Literal["code"] = "code"
    anchor: str
    """Those facts link to #anchor."""
    code: str
    read: list[str]
    """The data that it read, in words."""
    printed: str
