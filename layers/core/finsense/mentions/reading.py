"""Reads a question, or what follows a slash command."""

from datetime import date

from finsense.mentions.question import Question


def read_question(text: str, *, today: date, market: str | None) -> Question:
    """What a plain question names beyond doubt. So far, only symbols marked with $."""
    return Question(text, [word[1:] for word in text.split() if word.startswith("$")], [], {})


def read_arguments(text: str, *, today: date, market: str | None) -> Question:
    """What follows a slash command. So far, only tickers."""
    return Question(text, text.upper().replace(",", " ").split(), [], {})
