"""Earnings reports from a table of ticker, earnings_date, eps_estimate and reported_eps."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from bench import SHARED_DATA
from finsense.finance.earnings import BEAT_OR_MISS, QUARTERS, Quarter, surprise_percent

TABLE = SHARED_DATA / "market/earnings/sp500_eps_estimate_vs_reported.csv.gz"
FIRST_TEST_YEAR = 2023


@dataclass(frozen=True)
class Report:
    year: int
    estimate: float
    reported: float
    record: list[Quarter]
    """The company's reports on earlier days."""

    @property
    def outcome(self) -> int:
        surprise = surprise_percent(self.estimate, self.reported)
        return next(index for index, one in enumerate(BEAT_OR_MISS) if one.holds(surprise))


def read_reports(data: Path | None) -> Iterator[Report]:
    """Those with four earlier ones. A report that is listed twice counts once."""
    table = pd.read_csv(data or TABLE).dropna(
        subset=["earnings_date", "eps_estimate", "reported_eps"]
    )
    table["day"] = pd.to_datetime(table.earnings_date.str[:10])
    table = table.drop_duplicates(["ticker", "day"]).sort_values("day")
    for _, rows in table.groupby("ticker"):
        record = list(map(Quarter, rows.eps_estimate, rows.reported_eps, strict=True))
        for index, year in enumerate(rows.day.dt.year):
            if index >= 4:
                yield Report(year, *record[index], record[max(index - QUARTERS, 0) : index])
