"""Reading the market tools' arguments from a question."""

import re

from finsense.mentions.question import Question
from finsense.providers.resolution import unmistakable
from finsense.tools.tool import Args, Reader


def symbols_in(question: Question) -> list[str]:
    """Halliburton is HAL in New York, but a bare "HAL" is left for the user's market to settle."""
    return [
        symbol if question.says(rf"(?<!:){re.escape(symbol)}(?!\.\w)") else unmistakable(symbol)
        for symbol in question.symbols
    ]


def all_symbols(question: Question) -> Args | None:
    return {"symbols": symbols_in(question)} if question.symbols else None


def one_symbol(question: Question) -> Args | None:
    return {"symbol": symbols_in(question)[0]} if len(question.symbols) == 1 else None


def on_words(pattern: str, read: Reader) -> Reader:
    return lambda question: read(question) if question.says(pattern) else None
