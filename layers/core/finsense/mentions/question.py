"""A question as the tools' cues see it."""

import re
from dataclasses import dataclass
from functools import cached_property

from finsense.mentions.spelling import fold


@dataclass(frozen=True)
class Question:
    text: str
    symbols: list[str]
    """Listings, in Yahoo's spelling and in the order named. After a command, names too."""
    series: list[str]
    """FRED series ids."""
    period: dict[str, str]
    """The arguments of the period that it names (`start` and `end`, or `period`), or none."""
    period_in_doubt: bool = False
    """It names two periods, or one that cannot be read, so a default period would be wrong."""
    market: str | None = None
    """The user's home market, as an ISO country code."""

    def says(self, pattern: str) -> bool:
        """Whether the pattern occurs as whole words, in any letter case or Urdu spelling."""
        whole = rf"(?<!\w)(?:{fold(pattern)})(?!\w)"
        return re.search(whole, self._folded, re.IGNORECASE) is not None

    @cached_property
    def _folded(self) -> str:
        return fold(self.text)
