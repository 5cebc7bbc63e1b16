"""Reads the scenario tool's arguments from a question or a command."""

import re
from datetime import date

from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.memory.words import securities_mentioned
from finsense.mentions.question import Question
from finsense.mentions.reading import read_request
from finsense.mentions.securities import listings_named
from finsense.mentions.spelling import fold
from finsense.tools.portfolio.goal_words import goal_in
from finsense.tools.portfolio.shock_words import shocks_in
from finsense.tools.tool import Args

MINE = (
    r"(?:my|our|mer[aei]y?) (?:\w+ )?(?:portfolio|holdings|investments)"
    r"|(?:میر[اےی]) (?:پورٹ ?فولیو|سرمایہ کاری)"
)
_IF = re.compile(
    r"\b(?<!tell me )(?<!know )(?<!check )(?:if|suppose|agar|اگر) (?P<condition>.{1,200}?)"
    r"(?= ?(?:[?!]|\.(?!\w)|,? (?:what|how|then|will|would|toh? (?:ki?ya|mer\w+)|تو)\b|$))",
    re.IGNORECASE,
)
_WOULD = re.compile(
    r"\b(?:would|will|does) (?P<condition>an? .{1,200}?) (?:affect|do to|hit|impact|mean for)\b",
    re.IGNORECASE,
)
_PARTS = {"all": 100, "half": 50, "a third": 100 / 3, "a quarter": 25}
_TRADE = re.compile(
    rf"(?:I )?(?:moved?|switch(?:ed)?|sell|sold) "
    rf"(?:(?P<part>{'|'.join(_PARTS)}|\d+(?= ?%)) ?%? )?"
    r"(?:of )?(?:my )?(?P<sell>.+?)(?: (?:into|to|for|and buy) (?P<buy>.+))?",
    re.IGNORECASE,
)
_CLASSES = "stocks|equities|bonds|sukuk|gold|crypto|cash"
_EPISODES = {
    "2008|financial crisis|gfc": "2008",
    "covid|march 2020|2020 crash|^2020$": "2020",
    "2022": "2022",
    "dot-?com": "dotcom",
}
_AGAIN = "would .{0,40}(?:done?|fared?|perform(?:ed)?|los[et])|happen(?:s|ed) again|repeat|replay"
# Elsewhere, "with Apple" and "on Tesla" are in passing.
_LEADS_TO_ITS_SUBJECT = re.compile(
    r"(?i)(\d[km]?|years?|month|week|covid|crash|crisis|dot-?com) (?:with|on) "
)
_NUMBER = re.compile(r"\d+(?:\.\d+)?")


def asked(question: Question) -> Args | None:
    text = " ".join(fold(question.text).split())
    if (found := _IF.search(text) or _WOULD.search(text)) and (args := _change(found["condition"])):
        if "trades" in args or question.says(MINE):
            return args
        rest = text.replace(found["condition"], " ")
        named, asking = _named(rest), re.split(r"[.!?۔] ", rest)[-1]
        # With a name left unread, the answer would be about the portfolio instead.
        is_unread = not named and securities_mentioned(asking, now().date(), None)
        return None if is_unread else args | named
    if question.says(MINE) and question.says(_AGAIN) and (episode := _episode(question)):
        return {"replay": episode}
    return None


def command(question: Question) -> Args | None:
    text = fold(question.text).strip(" ?.")
    condition, _, names = text.partition(" for ")
    if (shocks := shocks_in(condition)) and names:
        return {"shocks": shocks, "symbols": re.split(r"[, ]+", names)}
    return _change(text) or asked(question) or replay(question)


def replay(question: Question) -> Args | None:
    dates = question.period
    has_days = "start" in dates and not question.says("march 2020")
    period = f"{dates['start']}/{dates.get('end', date.max)}" if has_days else _episode(question)
    period = period or dates.get("period")
    return {"replay": period} | _named(question.text) if period else None


def target(question: Question) -> Args | None:
    """Reads "60% stocks 40% bonds", "SPY 60, AGG 40", or the customary "60/40"."""
    text = fold(question.text)
    words = re.findall(r"[\w.^=&-]+", re.sub(r"(?i)\b(?:and|to|in)\b", " ", text))
    sizes = [float(word) for word in words if _NUMBER.fullmatch(word)]
    names = [word for word in words if not _NUMBER.fullmatch(word)]
    if not names and "/" in text and len(sizes) == 2:
        if round(sum(sizes)) != 100:
            raise UserFacingError(f"Stocks and bonds must add up to 100, not {sum(sizes):g}.")
        names = ["stocks", "bonds"]
    if sizes and not names:
        raise UserFacingError("Say what each share is of, as in `/rebalance 60% stocks 40% bonds`.")
    if not names or len(set(names)) != len(sizes) or len(names) != len(sizes):
        return None
    return {"target": dict(zip(names, sizes, strict=True))}


def goal(question: Question) -> Args | None:
    text = fold(question.text)
    plan = goal_in(text)
    return {"goal": plan} | _named(text) if plan else None


def _named(text: str) -> Args:
    """Only what it is for: not the user's employer or bank."""
    text = _LEADS_TO_ITS_SUBJECT.sub(r"\1 in ", text)
    symbols = read_request(text, today=now().date(), market=None).symbols
    return {"symbols": symbols} if symbols else {}


def _change(text: str) -> Args | None:
    if shocks := shocks_in(text):
        return {"shocks": shocks}
    if not (found := _TRADE.fullmatch(text)):
        return None
    sides = {side: found[side] for side in ("sell", "buy") if found[side]}
    known = all(re.fullmatch(_CLASSES, name) or listings_named(name) for name in sides.values())
    part = (found["part"] or "all").lower()
    return {"trades": [sides | {"percent": _PARTS.get(part) or float(part)}]} if known else None


def _episode(question: Question) -> str | None:
    named = [episode for words, episode in _EPISODES.items() if question.says(words)]
    return named[0] if len(named) == 1 else None
