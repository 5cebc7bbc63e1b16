"""What code adds to an answer, in the user's language."""

from datetime import timedelta

from finsense.cards.shariah import Verdict
from finsense.identity import is_operator
from finsense.profile import Language
from finsense.store.table import ABSENT, CACHE, ConflictError, Key
from finsense.tools.result import Result, plain
from finsense.tools.shariah.report import TESTS, offer
from finsense.tools.tool import Context
from finsense.wording.text import worded

MOST_EXPLAINED = 5
REMEMBERED = timedelta(days=30)

_NOTICE = "“Recomposition of PSX-KMI All Share Islamic Index”"
_ONCE_A_CHAT = {
    "no_ruling": "This is screening, not a religious ruling.",
    "how_to_load": "For the official PSX verdicts, load the KMI notice. On psx.com.pk, open the "
    f"PSX notices and download the latest {_NOTICE}. Then drop that PDF in this chat, or run "
    "`finsense shariah import FILE`.",
    "ask_operator": f"The official PSX verdicts are in the latest {_NOTICE} notice on psx.com.pk. "
    "Ask this site's operator to load it.",
}
_THE_REST = {
    "non_compliant": "Not Shariah-compliant",
    "unknown": "Not confirmed as Shariah-compliant",
}


def flags(flagged: list[Verdict], language: Language) -> list[str]:
    """For a Shariah-only user: a line for each of the first few, then lists of the rest."""
    lines = [_flag(verdict, language) for verdict in flagged[:MOST_EXPLAINED]]
    for status, label in _THE_REST.items():
        if rest := [plain(one.symbol) for one in flagged[MOST_EXPLAINED:] if one.verdict == status]:
            lines.append(worded(f"**{label}:** {', '.join(rest)}.", language))
    return lines


def _flag(verdict: Verdict, language: Language) -> str:
    fails = verdict.verdict == "non_compliant"
    tests = ", ".join(TESTS[one] for one in verdict.measures(passed=False if fails else None))
    finding = "is not" if fails else "could not be confirmed as"
    sentences = [f"**SECURITY {finding} Shariah-compliant** under {verdict.standard}."]
    if tests and fails:
        sentences.append(f"It fails on: {tests}.")
    elif tests and verdict.tests:
        sentences.append(f"There is too little data on: {tests}.")
    if verdict.alternatives:
        sentences.append(offer(verdict))
    # The name goes in last, since the stops in "D.G. Khan" would be taken to end a sentence.
    name = verdict.name + f" ({verdict.symbol})" * (verdict.name != verdict.symbol)
    return worded(" ".join(sentences), language).replace("SECURITY", plain(name), 1)


def say_no_ruling(result: Result, context: Context) -> None:
    _once_a_chat(result, context, "no_ruling")


def say_how_to_load(result: Result, context: Context) -> None:
    _once_a_chat(result, context, "how_to_load" if is_operator(context.user) else "ask_operator")


def _once_a_chat(result: Result, context: Context, topic: str) -> None:
    if not context.chat:
        return result.say(f"\n{_ONCE_A_CHAT[topic]}")
    key = Key(f"{context.user}#told#{context.chat}", topic)
    try:
        CACHE.put(key, context.run, expect=ABSENT, lifetime=REMEMBERED)
    except ConflictError:
        # A step that is retried must say it again.
        if (row := CACHE.get(key)) and row.read(str) != context.run:
            return None
    return result.warnings.append(worded(_ONCE_A_CHAT[topic], context.language))
