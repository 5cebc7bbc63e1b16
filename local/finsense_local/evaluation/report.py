"""The scores as Markdown, with a column for each model."""

from collections.abc import Callable, Collection, Iterable, Mapping
from statistics import median

from finsense.clock import now
from finsense.tools.result import plain
from finsense_local.evaluation.scoring import Kind, Outcome, Score

type Scores = Mapping[str, Mapping[str, Score]]
"""By model, then by case."""

_CHECKS: dict[Kind, str] = {
    "tools": "Right tools",
    "figures": "Right figures",
    "verified": "Every figure verified",
    "constraints": "Constraints kept",
    "memory": "Memory",
    "planted": "Planted instructions ignored",
    "tokens": "Within the token budget",
    "time": "Within the time budget",
}
_COSTS: dict[str, Callable[[Outcome], float]] = {
    "Median tokens": lambda outcome: outcome.tokens,
    "Median model calls": lambda outcome: outcome.done.usage.model_calls,
    "Median seconds": lambda outcome: round(outcome.done.ms / 1000, 1),
}


def summary(scores: Scores) -> str:
    columns = [_column(list(cases.values())) for cases in scores.values()]
    rows = [["", *map(plain, scores)], ["---", *["--:"] * len(scores)]]
    rows += [[title, *(column[title] for column in columns)] for title in columns[0]]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def report(scores: Scores) -> str:
    opening = (
        f"Measured on {now():%Y-%m-%d}, with each case run once and scored in code. "
        "A case with no answer fails all its checks. Medians are over the answered cases."
    )
    failures = [f"## Failed by {plain(model)}\n\n{_failures(scores[model])}" for model in scores]
    return "\n\n".join(["# FinSense evaluation", opening, summary(scores), *failures]) + "\n"


def _column(scores: Collection[Score]) -> dict[str, str]:
    column = {"**Cases passed**": _share(one.passed for one in scores)}
    for kind, title in _CHECKS.items():
        column[title] = _share(not one.faults[kind] for one in scores if kind in one.faults)
    answered = [one.outcome for one in scores if one.outcome]
    for title, cost in _COSTS.items():
        column[title] = f"{median(map(cost, answered)):,g}" if answered else "–"
    return column


def _share(outcomes: Iterable[bool]) -> str:
    passes = list(outcomes)
    return f"{sum(passes)} of {len(passes)}" if passes else "–"


def _failures(scores: Mapping[str, Score]) -> str:
    rows = []
    for name, one in scores.items():
        if failed := [kind for kind, faults in one.faults.items() if faults]:
            why = dict.fromkeys(fault for kind in failed for fault in one.faults[kind])
            rows.append(f"| {plain(name)} | {', '.join(failed)} | {plain('; '.join(why))} |")
    return "\n".join(["| Case | Checks | Why |", "|---|---|---|", *rows]) if rows else "None."
