"""Interest rates, inflation, jobs and growth, from FRED."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from finsense.cards import ChartCard
from finsense.deadline import in_parallel
from finsense.errors import NotFoundError, UserFacingError
from finsense.finance.periods import Period, Window, window
from finsense.mentions.question import Question
from finsense.mentions.series import catalogue, mentions_in, search_catalogue, series_named_in
from finsense.providers import fred
from finsense.providers.cache import Fetched
from finsense.tools.freshness import say_how_old
from finsense.tools.macro_report import Report
from finsense.tools.market.cues import require_clear_period
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool

MOST_SERIES = 8
RECENT_YEARS = 6
"""Most questions about a daily series fall within these, and so share one short download."""

_PERIOD_WORDS = re.compile(
    r"(?i)(?:^|\s)(?:(?:in|over|since|from|for|last|past|this|ytd|max|q[1-4])\b|\d).*"
)
_TOO_SHORT = re.compile(r"\D{0,2}")  # "US" names no series, but "M2" does


def _cue(question: Question) -> Args | None:
    if not question.series or question.period_in_doubt:
        return None
    return {"series": question.series[:MOST_SERIES], **question.period}


def _command(question: Question) -> Args | None:
    require_clear_period(question)
    text = question.text
    if len(question.series) < len(set(mentions_in(text))):
        return {"series": [text], **question.period}  # for the tool to say which it does not have
    pieces = re.split(r"[,\s]+" if all(map(_is_id_or_period, text.split())) else ",", text)
    typed = [_PERIOD_WORDS.sub("", piece).strip() for piece in pieces if not series_named_in(piece)]
    others = [name for name in typed if not (_TOO_SHORT.fullmatch(name) or mentions_in(name))]
    series = list(dict.fromkeys(question.series + others))
    return {"series": series, **question.period} if series else None


def _is_id_or_period(word: str) -> bool:
    return (len(word) > 2 and word.isupper()) or word.upper() in catalogue() or word[0].isdigit()


@tool(
    executor="market",
    doing="Fetching economic data",
    commands=(Command("macro", "Rates, inflation, jobs, growth", "US inflation 5y", _command),),
    cue=_cue,
)
def macro_series(
    context: Context,
    series: Annotated[list[str], Field(min_length=1, max_length=MOST_SERIES)],
    start: date | None = None,
    end: date | None = None,
    period: Period | None = None,
    chart: Literal["level", "yoy"] | None = None,
) -> Result:
    """Economic series from FRED, by id (DGS10, CPIAUCSL, FEDFUNDS, UNRATE, GDPC1 are US) or by
    name with its country: level, change and year-on-year. With no period, the latest."""
    asked = window(start, end, period, context.today) if start or end or period else None
    named = [one for name in series for one in _resolve(name, context.market)]
    ids = list(dict.fromkeys(one for one in named if isinstance(one, str)))[:MOST_SERIES]
    outcomes = in_parallel(lambda one: _look_up(one, asked, context.today), ids)
    found = [one for one in outcomes if isinstance(one, _Found)]
    problems = [str(one) for one in (*named, *outcomes) if isinstance(one, UserFacingError)]
    problems = list(dict.fromkeys(problems))
    if not found:
        raise UserFacingError(" ".join(problems))

    result = Result(cards=[*_charts([one.report for one in found], chart)])
    for one in found:
        one.report.write(result)
        if one.unpublished:
            result.say(f"- Nothing is published yet for {one.unpublished}; this is the latest.")
        newest = one.report.last if not asked or asked.end == context.today else None
        usual = one.report.frequency.usual_age
        subject = one.report.series.id
        say_how_old(result, subject, one.fetched, as_of=newest, today=context.today, usual=usual)
    for problem in problems:
        result.say(f"\n{plain(problem)}")
    result.text = result.text.strip()
    return result


@dataclass(frozen=True)
class _Found:
    report: Report
    fetched: Fetched[fred.Observations]
    unpublished: str | None = None


def _resolve(name: str, market: str | None) -> list[str | UserFacingError]:
    name = name.strip()
    if name in catalogue():
        return [name]
    if mentions := mentions_in(name, market):
        return [mention.series or _other_country(name) for mention in mentions]
    if name.upper() in catalogue():
        return [name.upper()]
    matches = search_catalogue(name)
    if len(matches) == 1:
        abroad = market not in (None, "US") and "us" not in name.lower().split()
        unasked = abroad and matches[0].title.startswith("US ")
        return [_other_country(name) if unasked else matches[0].id]
    if matches:
        choices = "; ".join(f"{one.id} ({one.title})" for one in matches[:6])
        return [NotFoundError(f"{name!r} could be any of these: {choices}.")]
    return [name.upper() if fred.SERIES_ID.fullmatch(name.upper()) else fred.no_such_series(name)]


def _other_country(name: str) -> NotFoundError:
    return NotFoundError(
        f"FinSense has no series for {name[:60]!r} in the country meant (your home market, unless "
        "you name one). Try /series or /search, or write US before it for the US figure."
    )


def _look_up(series_id: str, asked: Window | None, today: date) -> _Found:
    series = fred.describe(series_id)
    recent = date(today.year - RECENT_YEARS, 1, 1)
    is_short = series.frequency == "D" and (not asked or asked.base.year > recent.year)
    fetched = fred.observations(series_id, recent if is_short else None)
    if is_short and not fetched.value.dates:  # discontinued
        fetched = fred.observations(series_id)
    try:
        return _Found(Report(series, fetched.value, asked), fetched)
    except NotFoundError:
        if not asked or asked.end < today:
            raise
        return _Found(Report(series, fetched.value, None), fetched, asked.label)


def _charts(reports: list[Report], chart: str | None) -> list[ChartCard]:
    lines = [r.line(chart == "yoy" if chart else bool(r.series.yearly_change)) for r in reports]
    axes = 2
    groups = [lines] if len({line.unit for line in lines}) <= axes else [[line] for line in lines]
    return [
        ChartCard(
            title=" · ".join(line.name for line in group),
            source="FRED, Federal Reserve Bank of St. Louis",
            as_of=max(line.dates[-1] for line in group),
            lines=group,
        )
        for group in groups
    ]
