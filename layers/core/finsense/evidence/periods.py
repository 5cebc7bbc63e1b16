"""The year that a sentence gives a figure, and whether its fact is of that year."""

import re
from collections import defaultdict
from collections.abc import Sequence

from finsense.evidence.facts import Fact
from finsense.evidence.headings import YEAR

_FISCAL = r"(?:FY ?|fiscal (?:year )?)?"
_AFTER = re.compile(
    rf"[*_]* (?:(?:in|for|during) |\(){_FISCAL}({YEAR.pattern})"
    rf"(?![-–/]| to | and |, (?:and )?{_FISCAL}{YEAR.pattern})"
)
_BEFORE = re.compile(rf"(?:\b(?i:in|for|during)|'s|\A[\s*_-]*) ?{_FISCAL}({YEAR.pattern})")
_OTHER_YEAR = re.compile(
    r"(?i)\b(?:from|than|since|after|before|last|previous|prior|earlier|ago|next|later|now|today"
    r"|vs|versus|against|compared|beat\w*|exceed\w*|above|below|but|while|se|سے"
    r"|follow\w*|will|would|could|another|bought|buying)\b|[-–/]\d\d"
)
# A return "from 2023-12-29" is for 2024.
_EVE = re.compile(r"\d{4}-12-[23]\d to ")
_CALENDAR = re.compile(r"\d{4}-\d\d-\d\d to \d{4}-\d\d-\d\d")
_ENDS_EARLY = re.compile(r"\Afiscal.*(?:(?:Jan|Feb|Mar) \d{4}|-0[123]-\d\d)\Z")


def year_given(lead: str, rest: str) -> str | None:
    """From the words since the last figure, and those after this one. None if it is unclear."""
    if after := _AFTER.match(rest):
        return None if len(YEAR.findall(lead)) else after[1]
    before = _BEFORE.search(lead)
    is_clear = len(YEAR.findall(lead)) == 1 and not _OTHER_YEAR.search(lead + rest[:4])
    return before[1] if before and is_clear and not YEAR.search(rest[:24]) else None


def year_over(*headers: str) -> str | None:
    """The one year that a cell's column and row are headed by."""
    text = " | ".join(headers)
    years = YEAR.findall(text)
    return years[0] if len(years) == 1 and not _OTHER_YEAR.search(text) else None


class Periods:
    """The years for which each subject's measures are known."""

    def __init__(self, facts: Sequence[Fact]) -> None:
        self._known: dict[tuple[str, str], set[int]] = defaultdict(set)
        for fact in facts:
            self._known[fact.subject, fact.measure].update(_years(fact))

    def misdated(self, fact: Fact, year: str | None) -> bool:
        covered = _years(fact)
        if not year or not covered or int(year) in covered:
            return False
        if _CALENDAR.fullmatch(fact.period or ""):
            return True
        # A fiscal year may be named after the year in which it began, so one off proves nothing.
        is_far = all(abs(int(year) - own) > 1 for own in covered)
        return is_far or int(year) in self._known[fact.subject, fact.measure]


def _years(fact: Fact) -> range:
    """Those that someone might fairly say that it is for."""
    period = _EVE.sub(_next_year, fact.period or "")
    years = [int(year) for year in YEAR.findall(period)]
    if not years:
        return range(0)
    first, last = min(years), max(years)
    if period.startswith("fiscal year"):
        first = last
    if _ENDS_EARLY.search(period):
        first = min(first, last - 1)
    # The quarter to December 2025 may be the first of fiscal 2026.
    return range(first, last + (2 if "quarter" in period else 1))


def _next_year(eve: re.Match[str]) -> str:
    return f"{int(eve[0][:4]) + 1} to "
