"""The shipped earnings forecaster on reports from 2023 on, each from earlier reports only."""

from pathlib import Path
from statistics import fmean

from bench._reports import FIRST_TEST_YEAR, read_reports
from finsense.finance.earnings import QUARTERS, earnings_prior
from finsense.finance.scoring import brier, calibration


def measure(data: Path | None) -> dict:
    reports = [r for r in read_reports(data) if r.year >= FIRST_TEST_YEAR and r.estimate >= 0.05]

    def forecasts(quarters: int) -> list:
        priors = (earnings_prior(r.estimate, r.record[::-1][:quarters][::-1]) for r in reports)
        return [(prior.chances(), r.outcome) for prior, r in zip(priors, reports, strict=True)]

    def score(settled: list) -> float:
        return round(fmean(brier(*forecast) for forecast in settled), 4)

    full = forecasts(QUARTERS)
    bins = calibration(full)
    gap = fmean([abs(b.forecast - b.happened) for b in bins], [b.count for b in bins])
    return {
        "brier": score(full),
        "brier_four_quarters": score(forecasts(4)),
        "brier_no_record": score(forecasts(0)),
        "calibration_error": round(gap, 4),
        "reports": len(reports),
    }
