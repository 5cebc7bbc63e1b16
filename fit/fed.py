"""How markets move in the half hour around a Fed announcement, per basis point of surprise.

Daily changes in yields will not do: good news lifts yields and stocks together, so a hike would
seem to help stocks. In a narrow window the announcement is the only news.
"""

from pathlib import Path

import numpy as np
import pandas as pd

from bench import SHARED_DATA
from finsense.finance.regression import regress

# Each factor's column, and what turns it into the factor's unit. The dollar is the euro's mirror.
COLUMNS = {
    "us_stocks": ("SP500", 1),
    "yield_2y": ("TFUT02", 100),
    "yield_10y": ("TFUT10", 100),
    "dollar": ("EUR", -1),
}


def fit(data: Path | None) -> dict:
    folder = data or SHARED_DATA / "market/prices/fomc"
    events = pd.read_csv(folder / "fomc_surprises_jk.csv", parse_dates=["start"])
    events = events.dropna(subset="MP1").sort_values("start")
    surprises = events[["MP1"]].to_numpy() * 100
    moves = np.column_stack([events[column] * scale for column, scale in COLUMNS.values()])
    expected = _target_changes(events, folder) - surprises[:, 0]
    both = regress(moves[:, :1], np.column_stack([surprises, expected]))
    study = regress(moves, surprises)
    return {
        "credit": "Fitted on the FOMC surprises of Jarocinski and Karadi (2020), CC BY 4.0",
        "first": str(events.start.min().date()),
        "last": str(events.start.max().date()),
        "sum_of_squared_surprises": round(float(surprises.var() * len(surprises))),
        "surprise": {
            name: _slope(study, row, 0)
            | {
                "r2": round(study.r_squared[row], 3),
                "events": int(np.isfinite(moves[:, row]).sum()),
            }
            for row, name in enumerate(COLUMNS)
        },
        "expected": {"us_stocks": _slope(both, 0, 1)},
    }


def _target_changes(events: pd.DataFrame, folder: Path) -> np.ndarray:
    """Each announcement's change in the target, which takes effect that day or the next."""
    path = folder / "target_rate_changes.derived.csv"
    changes = pd.read_csv(path, index_col=0, parse_dates=True).change_bp
    days = events.start.dt.normalize()
    return days.map(changes).fillna((days + pd.Timedelta(days=1)).map(changes)).fillna(0).to_numpy()


def _slope(study, row: int, column: int) -> dict:
    return {
        "per_bp": round(study.slopes[row, column], 5),
        "error": round(study.errors[row, column], 5),
    }
