"""How many labelled broker files are read exactly right, and how fast a long one is read.

A file is right when it has every labelled position at its quantity and no other, the labelled cash,
and the labelled total where there is one. The labels are model-labelled.
"""

import json
import math
import random
import time
from pathlib import Path

from bench import SHARED_DATA
from finsense.documents.holdings.model import Holdings, Position
from finsense.documents.holdings.reader import read_holdings
from finsense.documents.holdings.vocabulary import plain
from finsense.errors import UserFacingError

ROWS = 100_000


def _is_labelled(position: Position, label: dict) -> bool:
    for field in ("symbol", "isin", "cusip"):
        if field in label:
            return getattr(position, field) == label[field]
    # A label may stop before the end of a long name.
    return plain(position.name or "").startswith(plain(label["name"]))


def differences(found: Holdings, expected: dict) -> list[str]:
    faults, unmatched = [], found.combined()
    for label in expected["positions"]:
        match = next((p for p in unmatched if _is_labelled(p, label)), None)
        if match is None:
            faults.append(f"missing {label}")
            continue
        unmatched.remove(match)
        if not math.isclose(match.quantity or 0, label["quantity"], rel_tol=1e-9):
            faults.append(f"{match.quantity} for {label}")
        if label.get("type", match.kind) != match.kind:
            faults.append(f"{match.kind} for {label}")
    faults += [f"extra {position.label} {position.quantity}" for position in unmatched]
    cash, labelled = found.cash_by_currency(), expected.get("cash", {})
    if any(abs(cash.get(code, 0) - labelled.get(code, 0)) > 0.005 for code in cash | labelled):
        faults.append(f"cash {cash} for {labelled}")
    if "stated_total" in expected:
        stated = found.total.stated if found.total else 0
        if abs(stated - expected["stated_total"]) > 0.005:
            faults.append(f"total {stated} for {expected['stated_total']}")
    return faults


def _long_files() -> dict[str, str]:
    chance = random.Random(1)
    positions = ["Symbol,Description,Quantity,Last Price,Market Value,Cost Basis"]
    trades = ["Trade Date,Action,Symbol,Description,Quantity,Price,Amount"]
    for row in range(ROWS):
        units, price = chance.randint(1, 900), chance.randint(100, 50_000) / 100
        value = units * price
        positions.append(f"S{row},Company {row} Inc,{units},{price},{value:.2f},{value * 0.9:.2f}")
        action, day = chance.choice(("Buy", "Buy", "Sell")), f"{row % 12 + 1}/{row % 28 + 1}"
        stock = chance.randrange(500)
        security = f"S{stock},Company {stock} Inc"
        trades.append(f"{day}/{2000 + row // 4000},{action},{security},{units},{price},{value:.2f}")
    return {"positions": "\n".join(positions), "transactions": "\n".join(trades)}


def measure(data: Path | None) -> dict:
    folder = data or SHARED_DATA / "holdings"
    labels = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    right = silent = 0
    for name, expected in labels.items():
        try:
            found = read_holdings((folder / name).read_bytes(), Path(name).name)
            faults, warned = differences(found, expected), bool(found.warnings)
        except UserFacingError as error:
            faults, warned = [f"refused: {error}"], True
        right += not faults
        silent += bool(faults) and not warned
        print(f"{'wrong' if faults else 'right'}  {name}", *faults[:10], sep="\n       ")
    figures = {
        "files": len(labels),
        "exactly_right": round(right / len(labels), 3),
        "wrong_without_warning": silent,
    }
    for kind, text in _long_files().items():
        started, cpu = time.perf_counter(), time.process_time()
        read_holdings(text.encode(), "long.csv")
        figures[f"seconds_100k_{kind}"] = round(time.perf_counter() - started, 2)
        figures[f"cpu_seconds_100k_{kind}"] = round(time.process_time() - cpu, 2)
    return figures
