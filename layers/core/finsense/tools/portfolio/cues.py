"""Questions that are plainly about the user's own portfolio."""

from finsense.mentions.question import Question
from finsense.tools.portfolio import what_ifs
from finsense.tools.tool import Args

_RISK = (
    "risk[sy]?|volatil(?:e|ity)|var|beta|drawdown|correlat(?:ed|ions?)|benchmark|shortfall"
    "|khatra|خطرہ|رسک"
)
# The message itself says what is owned, so what is stored is about to change.
_TELLS = r"I (?:own|hold|have|bought|sold)|(?:portfolio|holdings)(?::| (?:is|are|has) \d)"


def _is_about_it(question: Question) -> bool:
    return question.says(what_ifs.MINE) and not question.says(_TELLS) and not what_ifs.cue(question)


def overview(question: Question) -> Args | None:
    return {} if _is_about_it(question) and not question.says(_RISK) else None


def risk(question: Question) -> Args | None:
    return {} if _is_about_it(question) and question.says(_RISK) else None


def any_symbols(question: Question) -> Args:
    return {"symbols": question.symbols} if question.symbols else {}


def watchlist(question: Question) -> Args | None:
    asks = question.says("(?:my|mer[ia]) watch ?list|میری واچ لسٹ")
    return {} if asks and not (question.symbols or question.says("add|remove|clear|put")) else None
