"""From the start of an upload until the file can be used, through the real server."""

import random
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench import SHARED_DATA
from finsense_local.uploading import upload
from tests.replay.fixtures import INVENTED_DATA
from tests.replay.server import Replay
from tests.served import Served

REPORT = SHARED_DATA / "filings/pdfs/PEPSICO_2022_10K.pdf"
ROWS = 100_000
QUERIES = ["quick ratio", "capital expenditure", "legal proceedings", "dividends paid in 2022"] * 5


def measure(data: Path | None) -> dict:
    """`data` is a report to use in place of the 503-page one."""
    with (
        TemporaryDirectory() as home,
        Replay(INVENTED_DATA) as replay,
        Served(home, replay) as server,
    ):

        def run(tool, **args):
            result = server.client.request("POST", "tools", tool, json=args)
            assert result["ok"], result["text"]

        def send(path):
            upload(server.client, path, lambda _: None)

        report_seconds = _seconds(send, data or REPORT)
        searches = [_seconds(run, "search_files", query=query) for query in QUERIES]
        (trades := Path(home, "trades.csv")).write_text(_history())
        rows_seconds = _seconds(send, trades)
        saving_seconds = _seconds(run, "import_holdings", file=trades.name)
        return {
            "pages": server.get("files")[-1]["pages"],
            "report_seconds": round(report_seconds, 2),
            "search_ms": round(median(searches) * 1000),
            "slowest_search_ms": round(max(searches) * 1000),
            "rows_seconds": round(rows_seconds, 2),
            "rows_saving_seconds": round(saving_seconds, 2),
        }


def _seconds(work, *args, **named):
    started = time.perf_counter()
    work(*args, **named)
    return time.perf_counter() - started


def _history():
    """Purchases, each with a price of its own."""
    chance = random.Random(1)
    rows = (
        f"2026-{1 + 12 * row // ROWS:02}-{chance.randint(1, 28):02},Buy,"
        f"{chance.choice(['AAPL', 'MSFT', 'SPY', 'KO'])},{chance.randint(1, 99)},"
        f"{chance.uniform(50, 500):.2f},USD"
        for row in range(ROWS)
    )
    return "\n".join(["Date,Action,Symbol,Quantity,Price,Currency", *rows])
