"""Splits a question into words, keeping symbols, dates and numbers whole."""

import re
from itertools import pairwise
from typing import NamedTuple

from finsense.mentions.spelling import fold

# Yahoo's exchange suffixes. Those that could start a sentence after a missed space need capitals.
_SUFFIX = (
    "(?i:KA|L|NS|BO|HK|T|DE|PA|SW|MC|AX|SR|KS|SS|SZ|TW|MX|OL|JK|KL|QA)"
    "|US|TO|V|AS|MI|SI|SA|CO|ST|HE|IS"
)
_WORD = re.compile(
    rf"""
      (?<![\w$^]) (?P<symbol>
          [$^][A-Za-z][A-Za-z0-9]{{0,11}} (?:[.-][A-Za-z]{{1,3}}\b)?
        | (?: [A-Z]{{1,6}}[&-][A-Z]{{1,6}} | [A-Za-z0-9]{{2,12}} ) \.(?:{_SUFFIX})
        | [A-Za-z0-9]{{2,8}} (?: =[XFxf] | -(?:USD|usd) )
        | (?i:NYSE|NASDAQ|PSX|NSE|LSE) : (?: [A-Za-z]{{1,12}} | [ ][A-Z]{{1,12}} )
      ) \b
    | \d{{4}}-\d\d(?:-\d\d)?\b | \d\d?[/-]\d\d?[/-]\d{{2,4}}\b | \d+(?:\.\d+|(?:,\d{{3}})+\b)
    | [A-Za-z]{{2,4}}[./-][ABab]\b | '[sS]\b | \w+ | \S
    """,
    re.VERBOSE,
)
_EMPHASIS = str.maketrans("", "", "*`")
_SHORTENED = re.compile(r"[a-z]|vs|inc|co|corp|ltd|rs")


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


def plain_lines(markdown: str) -> list[str]:
    """Without the marks of emphasis and code."""
    return markdown.translate(_EMPHASIS).splitlines()


def text_of(words: list[Word]) -> str:
    return "".join(" " * word.after_space + word.text for word in words).strip()


def parts_of(words: list[Word], signs: str = ".?!") -> list[range]:
    """The sentences or, given more signs, the clauses. Each ends with its sign."""
    starts = [
        at + 1
        for at, (word, following) in enumerate(pairwise(words))
        if word.text in signs and following.after_space
        if not (word.text == "." and _SHORTENED.fullmatch(words[at - 1].lower))
    ]
    return [range(start, end) for start, end in pairwise([0, *starts, len(words)])]


def is_glued(words: list[Word], at: int) -> bool:
    """Whether a sign ties it to another word, as in "U.S.", "P/E" and "H&M"."""
    return any(
        0 < sign < len(words) - 1
        and words[sign].text in ".-&/"
        and not (words[sign].after_space or words[sign + 1].after_space)
        for sign in (at - 1, at + 1)
    )
