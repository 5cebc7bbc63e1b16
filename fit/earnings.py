"""The earnings forecaster's weights, from reports before 2023.

It minimises the Brier score over several ways to cut the surprise into scenarios, and over records
of several lengths, so that one set of weights serves any question and any company.
"""

from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from bench._reports import FIRST_TEST_YEAR, Report, read_reports
from finsense.finance.earnings import CENT, QUARTERS, in_money, squeezed, traits
from finsense.finance.intervals import Interval, edges
from finsense.finance.logistic import share_below

# Older rows are coarse once adjusted for splits, and in 2020 companies withdrew their guidance.
YEARS = set(range(2013, FIRST_TEST_YEAR)) - {2020}
CUTS = ((-10, 0, 10), (-25, -5, 5, 25))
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

    def errors(weights: np.ndarray) -> np.ndarray:
        middle, width = centre @ weights[: len(CENTRE)], np.exp(spread @ weights[len(CENTRE) :])
        misses = (
            share_below((cuts - middle[:, None]) / width[:, None]) - (happened < cuts)
            for cuts in questions
        )
        return np.hstack([np.diff(miss, prepend=0, append=0) for miss in misses]).ravel()

    weights = least_squares(errors, np.zeros(len(CENTRE) + len(SPREAD))).x.round(3).tolist()
    return {
        "fitted_on": f"{len(reports)} reports of S&P 500 companies, {min(YEARS)} to {max(YEARS)}",
        "market": market,
        "centre": dict(zip(CENTRE, weights, strict=False)),
        "log_spread": dict(zip(SPREAD, weights[len(CENTRE) :], strict=True)),
    }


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
