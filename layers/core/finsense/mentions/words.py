"""Splits a question into words, keeping symbols, dates and numbers whole."""

import re
from typing import NamedTuple

from finsense.mentions.spelling import fold

# Yahoo's exchange suffixes. Those that could start a sentence after a missed space need capitals.
_SUFFIX = "(?i:KA|L|NS|BO|HK|T|DE|PA|SW|MC|AX|SR|KS|SS|SZ|TW|MX|OL|JK|KL|QA)|US|TO|V|AS|MI|SI|SA|CO|ST|HE|IS"
_WORD = re.compile(
    rf"""
      (?<![\w$^]) (?P<symbol>
          \$[A-Za-z][A-Za-z0-9]{{0,7}} (?:[.-][A-Za-z]{{1,3}})?
        | \^[A-Za-z]\w{{1,9}}
        | [A-Za-z0-9]{{2,12}} (?: (?:-[AB])?\.(?:{_SUFFIX}) | =[XFxf] | -(?:USD|usd) )
        | (?:NYSE|NASDAQ|PSX|NSE|LSE):[ ]?[A-Z]{{1,12}}
      ) \b
    | \d{{4}}-\d\d(?:-\d\d)?\b | \d\d?[/-]\d\d?[/-]\d{{2,4}}\b | \d+(?:\.\d+|(?:,\d{{3}})+\b)
    | [A-Za-z]{{2,4}}[./-][ABab]\b | '[sS]\b | \w+ | \S
    """,
    re.VERBOSE,
)


class Word(NamedTuple):
    text: str
    lower: str
    is_symbol: bool
    """Spelt as only a symbol is: $XYZ, ^GSPC, LUCK.KA, GC=F, BTC-USD."""
    after_space: bool


def words_of(text: str) -> list[Word]:
    """Each sign of punctuation is a word of its own."""
    spaced = " " + fold(text)
    return [
        Word(found[0], found[0].lower(), bool(found["symbol"]), spaced[found.start() - 1].isspace())
        for found in _WORD.finditer(spaced)
    ]


def text_of(words: list[Word]) -> str:
    return "".join(" " * word.after_space + word.text for word in words).strip()
