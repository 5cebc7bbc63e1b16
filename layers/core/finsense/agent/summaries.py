"""Answers that need no model: commands, and every question when no model is set up."""

from finsense.agent.first_look import plan
from finsense.agent.records import Exchange, Turn
from finsense.errors import UserFacingError
from finsense.profile import Language
from finsense.providers.model_hosts import HOW_TO_SET_UP
from finsense.settings import settings
from finsense.tools.registry import all_commands
from finsense.tools.tool import Context
from finsense.wording.text import worded

NO_MODEL_LABEL = (
    "This is the tools' own summary: no model is set up to interpret it. `/help` says how."
)
NEEDS_MODEL = (
    "That question needs a language model, and none is set up. Without one I can still answer "
    "questions that name a security or an economic series, and the commands in `/help`.\n\n"
)


def summary(exchange: Exchange, language: Language) -> tuple[str, str]:
    """What the tools found, with references; then their failures, whose numbers are not figures."""
    results = [exchange.result(label) for label in exchange.calls()]
    found = [worded(one.text, language, one.facts) for one in results if one.text and one.ok]
    notes = [worded(one.text, language) for one in results if not one.ok]
    has_findings = any(result.facts or result.passages for result in results)
    could_be_interpreted = has_findings or not exchange.turn.is_command
    if (found or notes) and could_be_interpreted and not settings().has_model:
        notes.append(f"_{worded(NO_MODEL_LABEL, language)}_")
    return "\n\n".join(found), "\n\n".join(notes)


def guidance(turn: Turn, context: Context) -> str:
    """For a turn that called no tool. Raises when it was a command that could not be run."""
    if not turn.is_command:
        return worded(NEEDS_MODEL + HOW_TO_SET_UP, context.language)
    try:
        plan(turn.question, context)
    except UserFacingError as refusal:
        raise UserFacingError(worded(str(refusal), context.language)) from None
    return worded(_help(), context.language)


def _help() -> str:
    current = settings()
    rows = [
        f"| `{f'/{name} {command.example}'.strip()}` | "
        f"{' '.join(filter(None, [command.summary.rstrip('.') + '.', tool.missing(current)]))} |"
        for name, (command, tool) in all_commands().items()
    ]
    table = "\n".join(["| Command | What it does |", "|---|---|", *rows])
    text = f"Ask in your own words, or use a command.\n\n{table}"
    if current.has_model:
        return text
    return f"{text}\n\nExplanations, advice and follow-ups need a language model. {HOW_TO_SET_UP}"
