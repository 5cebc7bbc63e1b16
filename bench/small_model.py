"""30 questions to a real but weak model. Whatever it writes, a run must end cleanly.

Set OPENAI_BASE_URL and FINSENSE_MODEL. docs/benchmarks.md says how the figures there were made.
"""

import csv
import re
import time
from collections import Counter
from pathlib import Path

from bench import SHARED_DATA
from bench._serving import serving
from finsense.settings import given_settings

QUESTIONS = Path(__file__).with_name("questions") / "first_look.csv"
COUNT = 30
HANG_SECONDS = 300


def measure(data):
    with QUESTIONS.open(encoding="utf-8") as file:
        questions = [row["question"] for row in csv.DictReader(file)]
    model = {name: value for name, value in given_settings().items() if "DATA_PROXY" not in name}
    if "OPENAI_BASE_URL" not in model:
        raise SystemExit(__doc__)
    counts = Counter(dict.fromkeys(["hangs", "leaks", "invented_as_verified"], 0))
    with serving(data or SHARED_DATA / "market", **model) as server:
        for question in questions[:: len(questions) // COUNT][:COUNT]:
            counts.update(_judged(server, question))
    return dict(counts)


def _judged(server, question):
    started = time.monotonic()
    run = server.ask(question)
    spans = server.get("runs", run.id, "trace")["spans"]
    shown = "".join(piece["text"] for piece in run.of("text"))
    figures = [figure for piece in run.of("text") for figure in piece["figures"]]
    evidence = " ".join([question, *(span["output"] for span in spans if span["kind"] == "tool")])
    thoughts = [
        found for span in spans for found in re.findall(r'"thought": "(.{12,}?)"', span["output"])
    ]
    invented = [
        f for f in figures if f["verified"] and not f["formula"] and not _is_in(f["text"], evidence)
    ]
    print(
        question,
        "→",
        repr((run.of("error") or [{"message": shown}])[0]["message"][:100]),
        invented or "",
    )
    return {
        "answers" if run.of("done") else "clear_errors": 1,
        "hangs": time.monotonic() - started > HANG_SECONDS,
        "leaks": "<fs_think" in shown or any(thought in shown for thought in thoughts),
        "invented_as_verified": len(invented),
        "verified": sum(figure["verified"] for figure in figures),
        "unverified": sum(not figure["verified"] for figure in figures),
    }


def _is_in(figure, evidence):
    """Apart from the product's own checker: some number in the evidence rounds to it."""
    [digits, *_] = _numbers(figure)
    places = len(digits.partition(".")[2])
    return any(
        abs(float(found) - float(digits)) <= 0.51 * 10**-places for found in _numbers(evidence)
    )


def _numbers(text):
    return re.findall(r"\d+(?:\.\d+)?", text.replace(",", ""))
