"""Tries each outside service, and says how to fix what fails."""

from collections.abc import Callable
from textwrap import indent

from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.tools.probes import PROBES, Probe
from finsense.tools.result import Result, unescaped
from finsense.tools.tool import Args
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
        print(f"{probe.name(current)} ({probe.gives}): {status}")
        if advice:
            print(indent(printable(advice), "    "))
        healthy = healthy and status != "FAILS"
    return healthy
