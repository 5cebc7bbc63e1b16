"""Questions that are plainly about the user's own portfolio."""

from finsense.documents.holdings.typed import read_typed
from finsense.documents.holdings.typed_cash import read_cash
from finsense.documents.holdings.typed_sales import read_sales
from finsense.mentions.question import Question
from finsense.tools.portfolio import what_ifs
from finsense.tools.shariah.cues import PURIFYING, SHARIAH, ZAKAT
from finsense.tools.tool import Args

_RISK = (
    "risk[sy]?|volatil(?:e|ity)|var|beta|drawdown|correlat(?:ed|ions?)|benchmark|shortfall"
    "|khatra|خطرہ|رسک"
)


def _is_about_it(question: Question) -> bool:
    return question.says(what_ifs.MINE) and not (what_ifs.asked(question) or _tells(question))


def _tells(question: Question) -> bool:
    """The message itself says what is owned, so what is stored is about to change."""
    text = question.text
    return bool(read_typed(text) or read_sales(text) or read_cash(text).amounts)


def scenario(question: Question) -> Args | None:
    args = what_ifs.asked(question)
    return None if not args or _tells(question) else args


def overview(question: Question) -> Args | None:
    is_for_another_tool = question.says(f"{_RISK}|{SHARIAH}|{ZAKAT}|{PURIFYING}")
    return {} if _is_about_it(question) and not is_for_another_tool else None


def risk(question: Question) -> Args | None:
    return {} if _is_about_it(question) and question.says(_RISK) else None


def any_symbols(question: Question) -> Args:
    return {"symbols": question.symbols} if question.symbols else {}


def watchlist(question: Question) -> Args | None:
    asks = question.says("(?:my|mer[ia]) watch ?list|میری واچ لسٹ")
    return {} if asks and not (question.symbols or question.says("add|remove|clear|put")) else None
