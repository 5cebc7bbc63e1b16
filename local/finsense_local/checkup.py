"""Tries the data folder and each outside service, and says how to fix what fails."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from textwrap import indent

from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.tools.probes import PROBES, Probe
from finsense.tools.result import Result, unescaped
from finsense.tools.tool import Args
from finsense_local.hosting import unusable_tables
from finsense_local.paths import TABLES
from finsense_local.terminal import printable


def report(run_tool: Callable[[str, Args], Result]) -> bool:
    """Whether all that is set up works."""
    current = settings()

    def attempt(probe: Probe) -> tuple[str, str]:
        if missing := probe.missing(current):
            return "not set up", missing.replace("```\n", "").replace("\n```", "").replace("**", "")
        result = run_tool(probe.tool, probe.args)
        return ("works", "") if result.ok else ("FAILS", unescaped(result.text))

    healthy = True
    for probe, outcome in zip(PROBES.values(), in_parallel(attempt, PROBES.values()), strict=True):
        status, advice = (
            ("FAILS", str(outcome)) if isinstance(outcome, UserFacingError) else outcome
        )
        _print(f"{probe.name(current)} ({probe.gives})", status, advice)
        healthy = healthy and status != "FAILS"
    return healthy


def report_on_folder(home: Path) -> bool:
    problem = _folder_problem(home)
    _print(f"Data folder ({home})", "FAILS" if problem else "works", problem)
    return not problem


def _folder_problem(home: Path) -> str:
    tables = home / TABLES
    if not all(os.access(path, os.W_OK) for path in (home, tables) if path.exists()):
        return str(unusable_tables(home, "it or its folder is read-only"))
    if not tables.exists():
        return ""
    try:
        with closing(sqlite3.connect(tables)) as database:
            (finding,) = database.execute("pragma quick_check(1)").fetchone()
    except sqlite3.Error as fault:
        finding = fault
    return "" if finding == "ok" else str(unusable_tables(home, finding))


def _print(subject: str, status: str, advice: str) -> None:
    print(f"{subject}: {status}")
    if advice:
        print(indent(printable(advice), "    "))
