"""A list of positions that a file gives again for each of several dates."""

from collections import defaultdict
from datetime import date

from finsense.documents.holdings.accounts import AccountLabel
from finsense.documents.holdings.entries import Cells
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table


def latest_snapshot(table: Table, cells: Cells, report: Report) -> tuple[date | None, set[int]]:
    """The date of the list, and the numbers of the rows that a later date replaces."""
    has = table.columns.has
    accounts: defaultdict[AccountLabel, dict[date, dict[int, str]]] = defaultdict(dict)
    for row, line in table.rows if has("as_of", "date") else []:
        cells.cells = [*table.padded(line), ""]
        if day := cells.day("as_of", "date"):
            accounts[cells.account()].setdefault(day, {})[row] = cells.security().label
    dates, stale = [], set[int]()
    for days in accounts.values():
        *before, last = sorted(days)
        latest = set(days[last].values())
        earlier = {row: label for day in before for row, label in days[day].items()}
        again = sum(label in latest for label in earlier.values())
        are_purchases = has("acquired") or (not has("as_of") and len(latest) == 1)
        is_repeated = again * 2 > len(earlier) and not are_purchases
        if is_repeated:
            stale |= earlier.keys()
            report.warn("The file lists holdings for several dates, and the last was read")
        elif again and not has("acquired"):
            report.warn("Rows of one security on different dates were added together")
        if is_repeated or has("as_of") or not before:
            dates.append(last)
    return max(dates, default=None), stale
