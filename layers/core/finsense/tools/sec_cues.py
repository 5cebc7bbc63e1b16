"""What the two SEC tools read from a question."""

import re

from finsense.mentions.question import Question
from finsense.mentions.securities import US_SUFFIX
from finsense.providers.sec_concepts import NAMES, Measure
from finsense.tools.tool import Args

FORMS = r"10-?k|10-?q|8-?k|20-?f|40-?f|6-?k|s-1|def 14a"
QUARTERS = r"quarters?|quarterly|10-?q|q[1-4]"

_MEASURE_WORDS: dict[Measure, str] = {measure: measure.replace("_", " ") for measure in NAMES} | {
    "revenue": "revenues?|sales",
    "net_income": "net income|net profit",
    "eps": "eps|earnings per share",
    "rnd": "r&d|research and development",
    "capex": "capex|capital expenditures?",
    "cash": "cash(?! flow)",
    "operating_cash_flow": "(?:operating )?cash flows?",
}
_OPTIONS = re.compile(
    rf"(?i)\s+(?:{FORMS}|{QUARTERS}|annual|form|fy\d*|{'|'.join(_MEASURE_WORDS.values())})s?\b.*"
)


def says_sec(question: Question) -> bool:
    """Whether a plain question is beyond doubt about one company's SEC filings."""
    return is_about_one_filer(question) and question.says(f"sec|edgar|{FORMS}")


def is_about_one_filer(question: Question) -> bool:
    if len(question.symbols) != 1 or question.period_in_doubt:
        return False
    return "." not in question.symbols[0].removesuffix(US_SUFFIX)


def company_in(question: Question) -> Args | None:
    """After a command, a name arrives with the words that follow it: "Apple gross profit"."""
    return {"symbol": _OPTIONS.sub("", question.symbols[0])} if question.symbols else None


def measures_in(question: Question) -> list[Measure]:
    return [measure for measure, words in _MEASURE_WORDS.items() if question.says(words)]
