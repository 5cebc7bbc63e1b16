"""Reads a question, or what follows a slash command."""

from collections.abc import Iterator
from datetime import date

from finsense.mentions.arguments import subjects_listed
from finsense.mentions.backdrop import needs_no_series, tells_a_story
from finsense.mentions.extension import Extend, Extension
from finsense.mentions.periods import NamedPeriod, periods_in
from finsense.mentions.question import Question
from finsense.mentions.series import mentions_in, series_named_in
from finsense.mentions.spotting import securities_in
from finsense.mentions.wording import with_periods_marked
from finsense.mentions.words import Word, parts_of, text_of, words_of


def read_question(
    text: str, *, today: date, market: str | None, extend: Extend = Extension
) -> Question:
    """All that a text plainly names, even in passing. `market` is the user's home country."""
    words = words_of(text)
    periods = [period for period in periods_in(words, today) if period.is_history]
    symbols = securities_in(
        words, [period.words for period in periods], market, extend, asides=True
    )
    series = series_named_in(text, market)
    return _question(text, [one for one in symbols if one not in series], series, periods, market)


def read_request(
    text: str, *, today: date, market: str | None, extend: Extend = Extension
) -> Question:
    """Only what a question asks about: not the user's bank, or the year that they married."""
    words = words_of(text)
    in_story = set(_in_story(words, today, market))
    periods = [
        period
        for period in periods_in(words, today)
        if period.is_history and period.words.start not in in_story
    ]
    spans = [period.words for period in periods]
    named = series_named_in(text, market)
    symbols = [one for one in securities_in(words, spans, market, extend) if one not in named]
    series = named if named and _asks_for_a_series(words, spans) else []
    return _question(text, symbols, series, periods, market)


def read_arguments(text: str, *, today: date, market: str | None) -> Question:
    """What follows a slash command. Whatever is not a period or a filler word is a subject."""
    words = words_of(text)
    periods = list(periods_in(words, today))
    symbols, series = subjects_listed(words, [period.words for period in periods], market)
    return _question(text, symbols, series, periods, market)


def _in_story(words: list[Word], today: date, market: str | None) -> Iterator[int]:
    """The words of each clause that is about the user's own life, and names nothing to look up."""
    for part in parts_of(words, ".?!,;"):
        clause = words[part.start : part.stop]
        if tells_a_story([word.lower for word in clause]):
            periods = [period.words for period in periods_in(clause, today)]
            if periods and not (securities_in(clause, periods, market) or _names_a_series(clause)):
                yield from part


def _asks_for_a_series(words: list[Word], periods: list[range]) -> bool:
    plain = with_periods_marked(words, periods)
    sentences = (slice(part.start, part.stop) for part in parts_of(words))
    return any(not needs_no_series(plain[one]) and _names_a_series(words[one]) for one in sentences)


def _names_a_series(words: list[Word]) -> bool:
    text = text_of(words)
    return bool(mentions_in(text) or series_named_in(text))


def _question(
    text: str, symbols: list[str], series: list[str], periods: list[NamedPeriod], market: str | None
) -> Question:
    first = periods[0].arguments if periods else {}
    if first is None or any(period.arguments != first for period in periods):
        return Question(text, symbols, series, {}, period_in_doubt=True, market=market)
    return Question(text, symbols, series, first, market=market)
