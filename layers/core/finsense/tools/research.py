"""Research mode and its sub-agents. The state machine runs a sub-agent as a child execution."""

from typing import Annotated

from pydantic import StringConstraints

from finsense.errors import UserFacingError
from finsense.mentions.question import Question
from finsense.providers.model_hosts import needs_model
from finsense.tools.result import Result
from finsense.tools.tool import Args, Command, tool

Task = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]

ONLY_IN_RESEARCH = "A sub-agent works only within a research turn. Ask with /research."


def _any_question(question: Question) -> Args | None:
    return {} if question.text.strip() else None


@tool(
    executor="light",
    doing="Starting deep research",
    commands=(
        Command("research", "Research a question in depth", "Is Nvidia overvalued?", _any_question),
    ),
    missing=needs_model,
)
def deep_research() -> Result:
    """Switch to a plan, sub-agents and a full report. Slow: only for questions with many parts."""
    return Result(text="Research mode is on.")


@tool(executor="agent", doing="Researching the web", missing=needs_model)
def web_researcher(task: Task) -> Result:
    """A sub-agent that searches, and reads news, pages and filings."""
    raise UserFacingError(ONLY_IN_RESEARCH)


@tool(executor="agent", doing="Analysing the data", missing=needs_model)
def data_scientist(task: Task) -> Result:
    """A sub-agent that fetches data and runs Python on it, and can make charts and tables."""
    raise UserFacingError(ONLY_IN_RESEARCH)
