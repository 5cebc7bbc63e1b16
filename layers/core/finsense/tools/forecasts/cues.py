"""Reads a forecast's arguments from a question. Whatever is in doubt is left to the model."""

import re
from dataclasses import replace

from finsense.clock import now
from finsense.finance.intervals import Interval
from finsense.finance.periods import add_months
from finsense.mentions.question import Question
from finsense.mentions.reading import read_arguments, read_request
from finsense.mentions.securities import listings_named
from finsense.providers.security import Security
from finsense.tools.forecasts.deadlines import deadline_in
from finsense.tools.forecasts.spans import read_span, span_text
from finsense.tools.forecasts.thresholds import (
    BEATS,
    RISES,
    Threshold,
    levels,
    moves,
    thresholds_in,
)
from finsense.tools.tool import Args

USUAL_MONTHS = 3

_ASKS_ODDS = (
    r"will|going to|probabilit\w+|chances?|odds|likel\w+|forecast|predict\w*|imkaa?n\w*"
    r"|\w*[ae] ?g[ai]|امکان|امکانات|گا|گی"
)
_ASKS_SOMETHING_ELSE = (
    r"if|after|when|should|why|did|how (?:much|many)|buy|sell|invest\w*|i will|agar|اگر"
)
_EARNINGS = (
    r"earnings|eps|expectations?|estimates?|consensus|results|(?:beats?|miss(?:es)?) by"
    r"|tawaqq?u?[aq]+t|توقعات"
)
_NOT_NEXT_EPS = (
    r"revenues?|sales|guidance|margins?|price|annual|full.year|(?:this|next|last) year|fy\d*"
    r"|20\d\d|q[1-4]|last quarter|grow\w*|cents"
)
_NOT_ITS_PRICE = r"revenues?|sales|market cap\w*|p/?e|dividends?|margins?|profits?|volume|tola|تولہ"
_THROUGHOUT = r"ever|never|(?:any|some) (?:point|time)|stays?|remains?|holds? (?:above|below)"
_TOUCHES = rf"hits?|reach\w*|touch\w*|cross\w*|pass\w*|break\w*|{_THROUGHOUT}"
_PASSES = r"exceeds?|tops?|(?:go|get|rise|climb|fall|drop|dip)e?s? (?:above|over|below|under|to)"
_HAS_A_TIE = r"beats?, (?:exactly )?(?:meets?|match(?:es)?)(?: exactly)?,? or miss\w*"
_AFTER_THE_NAME = re.compile(
    r"(?i)['’]s\b| [<>]| (?:by|in|on|to|will|be|above|below|over|under|eps|earnings|stock|shares"
    r"|(?:beat|miss|meet|exceed|top|hit|reach|close|rise|fall|drop|go|report)(?:e?s|ing)?)\b"
)
_BEFORE_THE_NAME = re.compile(
    r"(?i:^is|[.?!,] is|\b(?:will|that|likely is|(?:price|shares|eps|earnings) (?:of|for)"
    r"|(?:forecast|predict\w*|odds|chances?|probability|likelihood)(?: of| for)?)) (?=[A-Z])"
)
_BARE_LENGTH = re.compile(r"(?i)(?: in| over)? (\d\d?) ?([dwmy])(?:o|ay|eek|onth|ear)?s?$")
_UNITS = {"d": "days", "w": "weeks", "m": "months", "y": "years"}

type Reading = tuple[str, list[Interval]]
"""A measure and its scenarios. With none, the tool has its usual ones."""


def cued(question: Question) -> Args | None:
    if not question.says(_ASKS_ODDS) or question.says(_ASKS_SOMETHING_ELSE):
        return None
    symbols = question.symbols or _spoken_of(question.text)
    return _arguments(replace(question, symbols=symbols), commanded=False)


def commanded(question: Question) -> Args | None:
    """A whole question may follow the command, or only a name and a few terms."""
    today = now().date()
    text = _BARE_LENGTH.sub(lambda end: f" in {end[1]} {_UNITS[end[2].lower()]}", question.text)
    symbols = (
        read_request(text, today=today, market=None).symbols
        or _spoken_of(text)
        or read_arguments(_AFTER_THE_NAME.split(text)[0], today=today, market=None).symbols
    )
    asked = replace(question, text=text, symbols=[] if question.series else symbols)
    return _arguments(asked, commanded=True)


def _spoken_of(text: str) -> list[str]:
    """In "the odds that Apple beats estimates", the wording alone shows that Apple is a company."""
    rests = (text[opening.end() :][:80] for opening in _BEFORE_THE_NAME.finditer(text))
    named = (listings_named(_AFTER_THE_NAME.split(rest)[0]) for rest in rests)
    return list(dict.fromkeys(listing.symbol for listings in named for listing in listings))


def _arguments(question: Question, *, commanded: bool) -> Args | None:
    if len(question.symbols + question.series) != 1:
        return None
    today, thresholds = now().date(), thresholds_in(question.text)
    by = deadline_in(question.text, today)
    security = Security.named(question.symbols[0]) if question.symbols else None
    args: Args = {"symbol": security.symbol} if security else {"series": question.series[0]}
    if security and any(one.is_foreign_to(security.currency) for one in thresholds):
        return None
    is_bare = commanded and not (by or thresholds or question.says(r"\d+|price"))
    is_undated = commanded and not question.says("by|in|on")
    names_earnings = question.says(_EARNINGS) or (commanded and BEATS.search(question.text.lower()))
    if security and security.kind == "stock" and (names_earnings or is_bare):
        reading = _earnings(question, thresholds, commanded=commanded)
    elif (by and (commanded or any(one.is_a_bound for one in thresholds))) or is_undated:
        reading = _level(question, thresholds, is_rate=not security or security.unit == "%")
        args["by"] = str(by or add_months(today, USUAL_MONTHS))
    else:
        return None
    if not reading:
        return None
    measure, spans = reading
    scenarios = {"scenarios": [{"when": span_text(span)} for span in spans]} if spans else {}
    return args | {"measure": measure} | scenarios


def _earnings(
    question: Question, thresholds: list[Threshold], *, commanded: bool
) -> Reading | None:
    if question.says(_NOT_NEXT_EPS):
        return None
    if thresholds and not any(one.is_percent or one.is_margin for one in thresholds):
        return ("eps", levels(thresholds)) if question.says("eps|per share|a share") else None
    if not (commanded or BEATS.search(question.text.lower()) or question.says("meet|surprise")):
        return None
    if not thresholds:
        has_tie = question.says(_HAS_A_TIE)
        return "surprise", list(map(read_span, (">0", "[0, 0]", "<0"))) if has_tie else []
    spans = all(one.is_percent for one in thresholds) and moves(thresholds, BEATS)
    return ("surprise", spans) if spans else None


def _level(question: Question, thresholds: list[Threshold], *, is_rate: bool) -> Reading | None:
    if question.says(_NOT_ITS_PRICE) or question.says(_EARNINGS):
        return None
    if not thresholds:
        return "change", []
    if not is_rate and all(one.is_percent for one in thresholds):
        spans = moves(thresholds, RISES)
        # A change is measured on the date alone, which says too little about the way there.
        return ("change", spans) if spans and not question.says(_THROUGHOUT) else None
    if any(one.is_margin or (one.is_percent and not is_rate) for one in thresholds):
        return None
    touches = question.says(_TOUCHES) or (question.says(_PASSES) and question.says("by|before"))
    return "touch" if touches else "level", levels(thresholds)
