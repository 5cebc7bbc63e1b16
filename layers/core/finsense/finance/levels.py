"""Where a price or a macro series may be by a date, from how it has moved before."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal

import numpy as np

from finsense.errors import UserFacingError
from finsense.finance.fitted import fitted
from finsense.finance.intervals import Interval, check_cover, edges
from finsense.finance.logistic import log_density, score_at, share_below
from finsense.finance.returns import DAYS_A_YEAR
from finsense.finance.series import Floats, Series

Kind = Literal["stock", "price", "trending", "rate"]
"""A stock or stock index, which is assumed to grow; another daily price, such as oil, a bond fund
or a currency; a macro total that keeps its trend, such as CPI; a rate, which moves in points."""

STOCK_GROWTH = 6.0
"""Assumed, in percent a year. A stock's own past growth says little about its future."""
MOST_YEARS = 10

_PRICE_YEARS, _MACRO_YEARS = 3, 20
_HALF_LIFE_DAYS = 20
_FEWEST = 24
_BETWEEN_CLOSES = 0.5826
"""Broadie, Glasserman and Kou: closes cross a level as a continuous path crosses one this many
daily standard deviations further away."""


@dataclass(frozen=True)
class LevelPrior:
    latest: float
    as_of: date
    steps: float
    """Observations to come."""
    proportional: bool
    """Whether the move is in the logarithm of the level, or in the level itself."""
    drift: float
    spread: float
    tick: float = 0
    """What the series is rounded to, such as 0.1 for unemployment."""

    def chance(self, scenario: Interval) -> float:
        """Of being in the interval on the date."""
        moves = np.array([self._move_to(edge) for edge in edges(scenario, self.tick)])
        low, high = share_below((moves - self.drift) / self.spread)
        return float(high - low)

    def chances(self, scenarios: Sequence[Interval]) -> list[float]:
        check_cover(scenarios, least=0 if self.proportional else -math.inf)
        return [self.chance(scenario) for scenario in scenarios]

    def touches(self, level: float) -> float:
        """The chance that some close or reading from now to the date reaches the level."""
        if level == self.latest:
            return 1
        rising = level > self.latest
        there = Interval("", low=level) if rising else Interval("", high=level, includes_high=True)
        distance = abs(self._move_to(edges(there, self.tick)[0 if rising else 1]))
        if self.steps <= 1 or math.isinf(distance):
            return self.chance(there)
        barrier = distance / self.spread + _BETWEEN_CLOSES * math.pi / math.sqrt(3 * self.steps)
        # A path that ends short of the barrier touched it as often as its mirror image occurs.
        short = 1 - self.chance(there)
        toward = self.drift / self.spread * (1 if rising else -1)
        ends = score_at(np.clip((np.arange(400) + 0.5) / 400 * short, 1e-15, None)) + toward
        came_back = np.exp(np.minimum(log_density(2 * barrier - ends) - log_density(ends), 0))
        return float(1 - short + short * came_back.mean())

    def level_at(self, percentile: float) -> float:
        move = self.drift + self.spread * float(score_at(percentile / 100))
        return self.latest * math.exp(move) if self.proportional else self.latest + move

    def _move_to(self, level: float) -> float:
        if not self.proportional:
            return level - self.latest
        return math.log(level / self.latest) if level > 0 else -math.inf


def level_prior(series: Series, by: date, kind: Kind = "stock") -> LevelPrior:
    """For a security, give closes that are adjusted for splits only, as a quote is."""
    traded = kind in ("stock", "price")
    if series.dates:
        years = _PRICE_YEARS if traded else _MACRO_YEARS
        series = series.between(series.dates[-1] - timedelta(years * DAYS_A_YEAR))
    series = series if kind == "rate" else series.priced()
    if len(series.dates) < _FEWEST:
        raise UserFacingError(
            f"A forecast needs {_FEWEST} past values; there are {len(series.dates)}."
        )
    as_of, days = series.dates[-1], (by - series.dates[-1]).days
    if not 0 < days <= MOST_YEARS * DAYS_A_YEAR + 1:
        raise UserFacingError(f"The date must be after {as_of}, by {MOST_YEARS} years at most.")
    gap = (as_of - series.dates[0]).days / (len(series.dates) - 1)
    path = series.levels if kind == "rate" else np.log(series.levels)
    if traded:
        steps, model = max(days / gap, 1), fitted("levels")
        drift = math.log1p(STOCK_GROWTH / 100) * days / DAYS_A_YEAR if kind == "stock" else 0
        spread = model["spread"] * deviation(np.diff(path), steps, model["fade_days"])
    else:
        steps = _readings(as_of, by, gap)
        drift, spread = _like_the_past(path, steps, trending=kind == "trending")
    if spread < 1e-12:
        raise UserFacingError("The series has not moved, so its past gives no odds.")
    tick = _tick(series.levels) if kind == "rate" else 0
    return LevelPrior(float(series.levels[-1]), as_of, steps, kind != "rate", drift, spread, tick)


def deviation(returns: Floats, steps: float, fade_days: float) -> float:
    """Of the move over that many days, as today's volatility fades toward its usual level."""
    squares = returns**2
    recent = np.average(squares, weights=0.5 ** (np.arange(len(squares))[::-1] / _HALF_LIFE_DAYS))
    lasting = -math.expm1(-steps / fade_days) * fade_days / steps
    return math.sqrt(steps * (lasting * recent + (1 - lasting) * squares.mean()))


def _readings(latest: date, by: date, gap_days: float) -> int:
    """How many more are dated by then. A month or a quarter is dated by its first day."""
    if gap_days < 25:
        return max(round((by - latest).days / gap_days), 1)
    months = (by.year - latest.year) * 12 + by.month - latest.month
    return max(months // round(gap_days * 12 / DAYS_A_YEAR), 1)


def _like_the_past(path: Floats, steps: int, *, trending: bool) -> tuple[float, float]:
    """Macro series move in runs, so measure whole spans of this length instead of scaling days."""
    span = min(steps, len(path) // 4)
    moves = path[span:] - path[:-span]
    drift = float(np.median(moves)) if trending else 0
    spread = float(np.abs(moves - drift).mean()) / math.log(4)  # A logistic's mean distance.
    return drift * steps / span, spread * math.sqrt(steps / span)


def _tick(levels: Floats) -> float:
    recent = levels[-max(_FEWEST, len(levels) // 4) :]
    whole = (t for t in (0.25, 0.1, 0.01) if np.allclose(recent / t, np.round(recent / t), rtol=0))
    return next(whole, 0)
