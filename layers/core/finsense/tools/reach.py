"""Keeps a cue quiet when the question is about a time that its tool has no figures for."""

from datetime import date, timedelta

from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.finance.periods import window
from finsense.mentions.question import Question
from finsense.tools.tool import Reader

_STILL_NOW = timedelta(days=7)
_THEN = "ago|was|were|pehle|th[aei]|پہلے|تھ[ایے]"


def only_now(cue: Reader, still_now: timedelta = _STILL_NOW) -> Reader:
    """For a tool that has only current figures. "FY19" and "2019 vs 2020" are a miss too."""
    recent = reaching_back(still_now, cue)
    return lambda question: None if question.period_in_doubt else recent(question)


def reaching_back(reach: timedelta, cue: Reader) -> Reader:
    return lambda question: cue(question) if how_long_ago(question) <= reach else None


def how_long_ago(question: Question) -> timedelta:
    """A period that runs until today, as in "12-month target", is the present."""
    named, today = question.period, now().date()
    if not named:
        return timedelta()
    try:
        start, end = (
            date.fromisoformat(named[k]) if k in named else None for k in ("start", "end")
        )
        asked = window(start, end, named.get("period"), today)
    except UserFacingError:
        return timedelta.max
    is_its_start = asked.end == today and question.says(_THEN)  # "What was it 3 years ago?"
    return today - (asked.start if is_its_start else asked.end)
