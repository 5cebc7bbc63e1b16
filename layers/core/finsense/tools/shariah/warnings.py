"""What code adds to an answer, in the user's language."""

import tomllib
from datetime import timedelta
from functools import cache
from pathlib import Path

from finsense.cards.shariah import Verdict
from finsense.identity import is_operator
from finsense.profile import Language
from finsense.store.table import ABSENT, CACHE, ConflictError, Key
from finsense.tools.result import Result, plain
from finsense.tools.tool import Context

MOST_EXPLAINED = 5
REMEMBERED = timedelta(days=30)


@cache
def phrases(language: Language) -> dict[str, str]:
    data = tomllib.loads(Path(__file__).with_name("phrases.toml").read_text(encoding="utf-8"))
    return {name: versions[language] for name, versions in data.items()}


def flags(flagged: list[Verdict], language: Language) -> list[str]:
    """For a Shariah-only user: a line for each of the first few, then lists of the rest."""
    say = phrases(language)
    lines = [_flag(verdict, say) for verdict in flagged[:MOST_EXPLAINED]]
    for status in ("non_compliant", "unknown"):
        if rest := [plain(one.symbol) for one in flagged[MOST_EXPLAINED:] if one.verdict == status]:
            lines.append(say[f"more_{status}"].format(symbols=say["comma"].join(rest)))
    return lines


def _flag(verdict: Verdict, say: dict[str, str]) -> str:
    named = (
        verdict.symbol if verdict.name == verdict.symbol else f"{verdict.name} ({verdict.symbol})"
    )
    parts = [say[verdict.verdict].format(name=plain(named), standard=verdict.standard)]
    fails = verdict.verdict == "non_compliant"
    if (measures := verdict.measures(passed=False if fails else None)) and (fails or verdict.tests):
        tests = say["comma"].join(say[measure] for measure in measures)
        parts.append(say["fails" if fails else "lacks"].format(tests=tests))
    if verdict.alternatives:
        parts.append(say["alternatives"].format(symbols=say["comma"].join(verdict.alternatives)))
    return " ".join(parts)


def say_no_ruling(result: Result, context: Context) -> None:
    _once_a_chat(result, context, "no_ruling")


def say_how_to_load(result: Result, context: Context) -> None:
    _once_a_chat(result, context, "how_to_load" if is_operator(context.user) else "ask_operator")


def _once_a_chat(result: Result, context: Context, phrase: str) -> None:
    line = phrases(context.language)[phrase]
    if not context.chat:
        return result.say(f"\n{line}")
    key = Key(f"{context.user}#told#{context.chat}", phrase)
    try:
        CACHE.put(key, context.run, expect=ABSENT, lifetime=REMEMBERED)
    except ConflictError:
        # A step that is retried must say it again.
        if (row := CACHE.get(key)) and row.read(str) != context.run:
            return None
    return result.warnings.append(line)
