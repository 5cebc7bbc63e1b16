"""How far a company's next earnings per share will land from the consensus.

The surprise in percent, squeezed so that large ones count for less, is logistic. Its centre and
its spread are weighted sums of a few traits of the company's record, each shrunk toward the
market's. A small chance of an upset is mixed in. `python -m fit earnings` fits it all.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from finsense.errors import UserFacingError
from finsense.finance.fitted import fitted
from finsense.finance.intervals import Interval, check_cover, edges
from finsense.finance.logistic import share_below
from finsense.finance.series import Floats

BEAT_OR_MISS = (
    Interval("Beats by more than 10%", low=10, includes_low=False),
    Interval("Meets, or beats by up to 10%", 0, 10, includes_high=True),
    Interval("Misses by up to 10%", -10, 0),
    Interval("Misses by more than 10%", high=-10),
)
QUARTERS = 24
CENT = 0.01

_SMALLEST_BASE = 0.05
_USUAL_SURPRISE = 3
_FADE = 0.85
"""What a quarter counts for, beside the one after it."""


class Quarter(NamedTuple):
    """Per present-day share, on the basis that the consensus uses."""

    estimate: float
    reported: float


@dataclass(frozen=True)
class EarningsPrior:
    consensus: float
    """Rounded to the cent, as results are: to report this is to meet it."""
    centre: float
    spread: float

    def chances(self, scenarios: Sequence[Interval] = BEAT_OR_MISS) -> list[float]:
        """For scenarios of the surprise in percent. They add up to one."""
        check_cover(scenarios, unit="%")
        return [self._chance(in_money(one, self.consensus)) for one in scenarios]

    def chances_of_eps(self, scenarios: Sequence[Interval]) -> list[float]:
        """For scenarios of the earnings per share themselves."""
        check_cover(scenarios)
        return [self._chance(one) for one in scenarios]

    def _chance(self, eps: Interval) -> float:
        surprises, upset = squeezed(edges(eps, CENT), self.consensus), fitted("earnings")["upset"]
        low, high = chance_below(surprises, self.centre, self.spread, upset)
        return float(high - low)


def earnings_prior(consensus: float, record: Sequence[Quarter]) -> EarningsPrior:
    """The record is oldest first. With none, this is the market's distribution."""
    consensus = round(consensus, 2)
    recent = np.array(record[::-1][:QUARTERS], dtype=np.float64).reshape(-1, 2)
    recent = recent[np.isfinite(recent).all(axis=1)].round(2)
    model = fitted("earnings")
    found = traits(consensus, recent, model["market"])
    centre, log_spread = (
        sum(weight * found[name] for name, weight in model[part].items())
        for part in ("centre", "log_spread")
    )
    return EarningsPrior(consensus, centre, float(np.exp(log_spread)))


def surprise_percent(consensus: float, reported: float) -> float:
    """What settles a forecast. Both are taken to the cent, so a tie is exactly zero."""
    consensus = _nonzero(round(consensus, 2))
    return round((round(reported, 2) - consensus) / abs(consensus) * 100, 8)


def in_money(surprise: Interval, consensus: float) -> Interval:
    percent = abs(_nonzero(consensus)) / 100
    low, high = (consensus + bound * percent for bound in (surprise.low, surprise.high))
    return replace(surprise, low=low, high=high)


def traits(consensus: float, recent: Floats, market: Mapping[str, float]) -> dict[str, float]:
    """From rows of estimate and result, newest first. The market counts as one more quarter."""
    estimates, results = recent.T
    surprises = squeezed(results, estimates).clip(-4, 4)
    in_todays_terms = squeezed(consensus + results - estimates, consensus).clip(-4, 4)
    weights = _FADE ** np.arange(len(recent))

    def shrunk(values: Floats, toward: str) -> float:
        return float((weights @ values + market[toward]) / (weights.sum() + 1))

    usual = shrunk(surprises, "usual_surprise")
    return {
        "constant": 1,
        "usual_surprise": usual,
        "last_surprise": float(surprises[0]) if len(recent) else usual,
        "beat_rate": shrunk(results >= estimates, "beat_rate"),
        "size_in_percent": shrunk(abs(surprises), "size"),
        "size_in_cents": shrunk(abs(in_todays_terms), "size"),
        "log_scatter": float(np.log(shrunk(abs(surprises - usual), "scatter"))),
        "ignorance": float(1 / (weights.sum() + 1)),
    }


def chance_below(
    surprises: Floats, centre: Floats | float, spread: Floats | float, upset: Mapping[str, float]
) -> Floats:
    """Even the steadiest company has the odd quarter that owes nothing to its record."""
    usual = share_below((surprises - centre) / spread)
    unusual = share_below((surprises - upset["centre"]) / upset["spread"])
    return usual + upset["chance"] * (unusual - usual)


def squeezed(reported: ArrayLike, estimate: ArrayLike) -> Floats:
    """Nearly in proportion to a small surprise, and like the logarithm of a large one."""
    percent = (np.asarray(reported) - np.asarray(estimate)) / _base(estimate) * 100
    return np.asarray(np.arcsinh(percent / _USUAL_SURPRISE))


def _base(estimate: ArrayLike) -> Floats:
    return np.asarray(np.maximum(abs(np.asarray(estimate)), _SMALLEST_BASE))


def _nonzero(consensus: float) -> float:
    if not consensus:
        raise UserFacingError(
            "The consensus is zero, so a surprise has no percentage. "
            "Give the scenarios as earnings per share."
        )
    return consensus
