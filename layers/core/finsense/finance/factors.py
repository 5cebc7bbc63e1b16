"""What a scenario can move, and the weekly history from which its effects are estimated."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal

import numpy as np

from finsense.errors import UserFacingError
from finsense.finance.returns import DAYS_A_YEAR
from finsense.finance.series import WEEK, Days, Floats, Series, changes, weekdays

YEARS = 3
FEWEST_ROWS = 60


@dataclass(frozen=True)
class Factor:
    series: Series
    kind: Literal["price", "yield", "currency"] = "price"
    """A yield is given in percent and shocked in basis points; the others are shocked in percent.
    A currency's series is the price of one unit of it in the portfolio's currency."""
    pass_through: Mapping[str, float] = field(default_factory=dict)
    """By holding, how much of a currency's move reaches it by conversion alone: 1 is all."""

    def moves(self, days: Days) -> Floats:
        if self.kind != "yield":
            return weekly_returns(self.series, days)
        levels = self.series.on(days)
        return (levels[WEEK:] - levels[:-WEEK]) * 100


def weekly_returns(series: Series, days: Days) -> Floats:
    """Percent, for the week to each weekday. Weeks bridge holidays and different closing hours."""
    return changes(series.priced().on(days), WEEK) * 100


def recent_weekdays(required: Collection[Series]) -> Days:
    """The last years in which all of these have values."""
    end = min(series.dates[-1] for series in required)
    return weekdays(end - timedelta(YEARS * DAYS_A_YEAR), end)


def require(names: Collection[str], factors: Mapping[str, Factor]) -> None:
    for name in names:
        if name not in factors or not factors[name].series.dates:
            raise UserFacingError(f"There is no history for {name}, which this scenario needs.")


def check_separable(names: list[str], moves: Floats) -> None:
    """Refuse factors whose effects history cannot tell apart."""
    for name, column in zip(names, moves.T, strict=True):
        if column.std() < 1e-9:
            raise UserFacingError(f"{name} has not moved lately, so its effect is unknown.")
    if len(names) > 1:
        sizes, directions = np.linalg.eigh(np.corrcoef(moves, rowvar=False))
        if sizes[0] < 0.01:
            alike = [n for n, part in zip(names, directions[:, 0], strict=True) if abs(part) > 0.2]
            raise UserFacingError(f"{' and '.join(alike)} move almost as one. Shock one of them.")
