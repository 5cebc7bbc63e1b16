"""Reads a question, or what follows a slash command."""

from datetime import date

from finsense.mentions.arguments import subjects_listed
from finsense.mentions.periods import NamedPeriod, periods_in
from finsense.mentions.question import Question
from finsense.mentions.series import series_named_in
from finsense.mentions.spotting import securities_in
from finsense.mentions.words import words_of


def read_question(text: str, *, today: date, market: str | None) -> Question:
    """What a plain question names beyond doubt. `market` is the user's home country."""
    words = words_of(text)
    periods = [period for period in periods_in(words, today) if period.is_history]
    symbols = securities_in(words, [period.words for period in periods], market)
    series = series_named_in(text, market)
    return _question(text, [one for one in symbols if one not in series], series, periods)


def read_arguments(text: str, *, today: date, market: str | None) -> Question:
    """What follows a slash command. Whatever is not a period or a filler word is a subject."""
    words = words_of(text)
    periods = list(periods_in(words, today))
    symbols, series = subjects_listed(words, [period.words for period in periods], market)
    return _question(text, symbols, series, periods)


def _question(
    text: str, symbols: list[str], series: list[str], periods: list[NamedPeriod]
) -> Question:
    first = periods[0].arguments if periods else {}
    if first is None or any(period.arguments != first for period in periods):
        return Question(text, symbols, series, {}, period_in_doubt=True)
    return Question(text, symbols, series, first)
