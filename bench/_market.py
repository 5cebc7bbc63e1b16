"""The shared prices and macro series, as the maths takes them."""

from pathlib import Path

import pandas as pd

from bench import SHARED_DATA
from finsense.finance.series import Series

MARKET = SHARED_DATA / "market"
CLOSES = "us_daily_adjusted_close.csv.gz"


def read_closes(data: Path | None) -> dict[str, Series]:
    """From a table with a column a symbol, or from a folder that holds the usual one."""
    path = data or MARKET
    table = _read(next(path.rglob(CLOSES)) if path.is_dir() else path)
    return {symbol: _series(column) for symbol, column in table.items() if column.notna().any()}


def read_fred(series_id: str, data: Path | None = None) -> Series:
    """From beside the prices if it is there, and otherwise from the shared data."""
    folders = [*([data, *data.parents[:2]] if data else []), MARKET]
    paths = [folder / "fred/series" / f"{series_id}.csv" for folder in folders]
    return _series(_read(next(filter(Path.exists, paths), paths[-1])).iloc[:, 0])


def _read(path: Path) -> pd.DataFrame:
    return pd.read_csv(path, index_col=0, parse_dates=True, na_values=".").sort_index()


def _series(column: pd.Series) -> Series:
    column = column.dropna()
    return Series(list(column.index.date), column.tolist())
