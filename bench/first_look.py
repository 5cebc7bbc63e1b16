"""How often the first look fetches the data that a question names, and how often other data.

The questions are model-labelled. Each has its subjects (`A|B` when either will do) and its period:
as the tools spell it, or `START..END`, or `?` when no one period is right.
"""

import csv
import statistics
import time
from datetime import date
from pathlib import Path

from finsense.agent.first_look import plan
from finsense.finance.periods import Window, window
from finsense.mentions.reading import read_request
from finsense.mentions.securities import US_SUFFIX
from finsense.tools.registry import usable_tools
from finsense.tools.tool import Args, Context, subjects_of

QUESTIONS = Path(__file__).parent / "questions" / "first_look.csv"
TODAY = date(2027, 1, 2)
"""The labels of "last year" and "last month" hold on this day."""


def measure(data: Path | None) -> dict:
    with (data or QUESTIONS).open(encoding="utf-8", newline="") as lines:
        rows = list(csv.DictReader(lines))
    verdicts = [judge(row) for row in rows]
    naming = sum(bool(row["subjects"]) for row in rows)
    return {
        "questions": len(rows),
        "naming_data": naming,
        "right_percent": round(100 * verdicts.count("right") / naming, 1),
        "wrong_percent": round(100 * verdicts.count("wrong") / len(rows), 1),
        "median_read_ms": round(statistics.median(_read_ms(row["question"]) for row in rows), 2),
    }


def judge(row: dict[str, str]) -> str:
    """Right is every subject over its period. Wrong is any other subject or period."""
    calls = plan(row["question"], Context("bench", row["market"] or None, TODAY))
    wanted = [set(subject.split("|")) for subject in row["subjects"].split()]
    dated = {tool.name for tool in usable_tools() if "period" in tool.arguments.model_fields}
    fetched, useful, other_period = set(), set(), False
    for call in calls:
        subjects = _subjects(call.args)
        fetched |= subjects
        if call.tool in dated and not _is_over(call.args, row["period"]):
            other_period = True
        elif call.tool in dated or row["period"] in ("", "?"):
            useful |= subjects
    if other_period or fetched.difference(*wanted):
        verdict = "wrong"
    elif not wanted:
        verdict = "quiet"
    else:
        verdict = "right" if all(subject & useful for subject in wanted) else "missed"
    if verdict in ("wrong", "missed"):
        print(f"{verdict}: {row['question']} -> {[(call.tool, call.args) for call in calls]}")
    return verdict


def _subjects(args: Args) -> set[str]:
    if "base" in args:  # a conversion, which reads the currency pair
        return {f"{args['base'].removeprefix('USD')}{args['target']}=X"}
    return {name.removesuffix(US_SUFFIX) for name in subjects_of(args)}


def _is_over(args: Args, label: str) -> bool:
    asked = [args.get(name) for name in ("start", "end", "period")]
    if label in ("", "?"):
        return not label and not any(asked)
    start, dots, end = label.partition("..")
    return _window(*asked) == (_window(start, end, None) if dots else _window(None, None, label))


def _window(start: str | None, end: str | None, period: str | None) -> Window:
    first, last = (date.fromisoformat(day) if day else None for day in (start, end))
    return window(first, last, period, TODAY)


def _read_ms(question: str) -> float:
    started = time.process_time()
    read_request(question, today=TODAY, market=None)
    return 1000 * (time.process_time() - started)
