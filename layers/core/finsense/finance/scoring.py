"""How good probabilities turned out to be."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from finsense.errors import UserFacingError

type Settled = tuple[Sequence[float], int]
"""A forecast's chances, and the index of the scenario that happened."""


@dataclass(frozen=True)
class Bin:
    low: float
    high: float
    forecast: float
    """The mean chance given."""
    happened: float
    count: int


def normalised(chances: Sequence[float]) -> list[float]:
    """Rescale chances that miss one by rounding alone, and refuse any others."""
    total = math.fsum(chances)
    if not (all(0 <= chance <= 1 for chance in chances) and abs(total - 1) <= 0.02):
        raise UserFacingError(
            f"Chances run from 0 to 1 and add up to 1; these add up to {total:g}."
        )
    return [chance / total for chance in chances]


def brier(chances: Sequence[float], happened: int) -> float:
    """Summed over the scenarios: 0 is perfect, and 2 is certain and wrong."""
    return sum((chance - (index == happened)) ** 2 for index, chance in enumerate(chances))


def calibration(forecasts: Iterable[Settled], bins: int = 10) -> list[Bin]:
    """How often scenarios happened, by the chance that they were given. Empty bins are left out."""
    groups: defaultdict[int, list[tuple[float, bool]]] = defaultdict(list)
    for chances, happened in forecasts:
        for index, chance in enumerate(chances):
            groups[min(int(chance * bins + 1e-9), bins - 1)].append((chance, index == happened))
    return [
        Bin(
            low=place / bins,
            high=(place + 1) / bins,
            forecast=fmean(chance for chance, _ in group),
            happened=fmean(outcome for _, outcome in group),
            count=len(group),
        )
        for place, group in sorted(groups.items())
    ]
