"""Jumps in Yahoo's closes that no trade made."""

import math
from datetime import date
from itertools import pairwise

type Bars = dict[date, tuple[float, float]]
"""The close and the adjusted close of each day, oldest first."""

# Below this, a split cannot be told from a day's trading.
SMALLEST_SPLIT = 1.5


def in_one_unit(bars: Bars, per: int, latest: float | None) -> Bars:
    """Yahoo mixes days in pounds among days in pence. No share moves 100-fold overnight."""
    repaired, following = {}, latest
    for day, (close, adjusted) in reversed(bars.items()):
        slip = _slip((following or close) / close, per, tolerance=0.1)
        following = close * slip
        repaired[day] = (following, adjusted * slip)
    return dict(reversed(repaired.items()))


def restated_for(splits: dict[date, float], bars: Bars) -> Bars:
    """Yahoo may list a split, and restate the closes before it twice or not at all."""
    for split_day, ratio in splits.items():
        across = next(((a, b) for a, b in pairwise(bars) if a < split_day <= b), None)
        if not across or max(ratio, 1 / ratio) < SMALLEST_SPLIT:
            continue
        before, after = (bars[day][0] for day in across)
        slip = _slip(after / before, ratio, tolerance=0.25)
        bars = bars | {
            day: (close * slip, adjusted * slip)
            for day, (close, adjusted) in bars.items()
            if day < split_day
        }
    return bars


def _slip(jump: float, ratio: float, tolerance: float) -> float:
    """The ratio or its inverse, if the jump is near one of them, and else 1."""
    power = math.log(jump, ratio)
    return math.pow(ratio, round(power)) if abs(abs(power) - 1) < tolerance else 1
