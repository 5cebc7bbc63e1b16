"""The earnings forecaster's weights, from reports before 2023.

It minimises the Brier and log scores over two ways to cut the surprise into scenarios, and records
of several lengths, so that one set of weights serves any question and any company.
"""

from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from bench._reports import FIRST_TEST_YEAR, Report, read_reports
from finsense.finance.earnings import CENT, QUARTERS, chance_below, in_money, squeezed, traits
from finsense.finance.intervals import Interval, edges

# Older rows are coarse once adjusted for splits, and in 2020 companies withdrew their guidance.
YEARS = set(range(2013, FIRST_TEST_YEAR)) - {2020}
CUTS = ((-10, 0, 10), (-25, -5, 5, 25))
# The Brier score alone hardly minds calling a 1% chance 0.001%.
LOG_SCORE_WEIGHT = 0.25
LENGTHS = (QUARTERS, 4, QUARTERS, 4, QUARTERS, 1, QUARTERS, 0)
CENTRE = (
    "constant",
    "usual_surprise",
    "last_surprise",
    "beat_rate",
    "size_in_percent",
    "size_in_cents",
    "ignorance",
)
SPREAD = ("constant", "log_scatter", "size_in_percent", "size_in_cents", "ignorance")


def fit(data: Path | None) -> dict:
    reports = [r for r in read_reports(data) if r.year in YEARS and abs(r.estimate) >= 0.05]
    surprises = squeezed([r.reported for r in reports], [r.estimate for r in reports])
    market = _market(surprises.clip(-4, 4))
    rows = [
        traits(r.estimate, np.array(r.record[::-1][:length]).reshape(-1, 2), market)
        for r in reports
        for length in LENGTHS
    ]
    centre, spread = (
        np.array([[row[n] for n in names] for row in rows]) for names in (CENTRE, SPREAD)
    )
    questions = [np.repeat([_edges(r, cuts) for r in reports], len(LENGTHS), 0) for cuts in CUTS]
    happened = np.repeat(surprises, len(LENGTHS))[:, None]

    def loss(guess: np.ndarray) -> float:
        by_centre, by_spread, upset = _parts(guess)
        middle, width = (centre @ by_centre)[:, None], np.exp(spread @ by_spread)[:, None]
        total = 0
        for cuts in questions:
            chances = np.diff(chance_below(cuts, middle, width, upset), prepend=0, append=1)
            outcomes = np.diff(1.0 * (happened < cuts), prepend=0, append=1)
            total -= np.log((chances * outcomes).sum(axis=1) + 1e-12).mean() * LOG_SCORE_WEIGHT
            total += ((chances - outcomes) ** 2).sum(axis=1).mean()
        return total

    free = len(CENTRE) + len(SPREAD)
    as_wide_as_the_market = market["scatter"] / np.log(4)
    bounds = [(None, None)] * free + [(0, 0.5), (None, None), (as_wide_as_the_market, None)]
    best = minimize(loss, [0] * free + [0.05, 0, 1], bounds=bounds)
    by_centre, by_spread, upset = _parts(best.x.round(3).tolist())
    return {
        "fitted_on": f"{len(reports)} reports of S&P 500 companies, {min(YEARS)} to {max(YEARS)}",
        "market": market,
        "centre": dict(zip(CENTRE, by_centre, strict=True)),
        "log_spread": dict(zip(SPREAD, by_spread, strict=True)),
        "upset": upset,
    }


def _parts(guess) -> tuple:
    upset = dict(zip(("chance", "centre", "spread"), guess[-3:], strict=True))
    return guess[: len(CENTRE)], guess[len(CENTRE) : -3], upset


def _market(surprises: np.ndarray) -> dict[str, float]:
    samples = {
        "usual_surprise": surprises,
        "beat_rate": surprises >= 0,
        "size": abs(surprises),
        "scatter": abs(surprises - surprises.mean()),
    }
    return {name: round(float(values.mean()), 3) for name, values in samples.items()}


def _edges(report: Report, cuts: tuple[int, ...]) -> np.ndarray:
    """A result that is exactly on a cut goes to the milder side, and a tie is a beat."""
    scenarios = (Interval("", low=cut, includes_low=cut <= 0) for cut in cuts)
    lowest = [edges(in_money(one, report.estimate), CENT)[0] for one in scenarios]
    return squeezed(lowest, report.estimate)
