"""Text in the form in which it is matched: no case, punctuation or word endings."""

import re
from functools import lru_cache

_TOKEN = re.compile(r"[^\W\d_]+(?:&[a-z]+)?\d?(?!\d)|[^\W\d_]+|\d+(?:[.,]\d+)*|&")
_POSSESSIVE = re.compile(r"['’]s\b")
# "Non-current assets" are not "current assets".
_NEGATION = re.compile(r"\bnon ?[-–]? ?(?=[a-z])")
_ENDING = re.compile(r"(?<=\w\w)ie[sd]$|(?<=\w\w[^su])s$")
_VERB_ENDING = re.compile(r"(?<=\w{4})(?:ed|ing|e)$")
# Urdu is typed with Arabic or Urdu forms of the same letters, and with or without vowel marks.
_SPELLING = str.maketrans(
    "يىكهۃة۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩",
    "ییکہہہ01234567890123456789",
    "".join(map(chr, range(0x64B, 0x653))) + "\u0670\u0640⁰¹²³⁴⁵⁶⁷⁸⁹",
)


def terms(text: str) -> list[str]:
    if not text.isascii():
        text = text.translate(_SPELLING)
    text = _NEGATION.sub("non", _POSSESSIVE.sub("", text.lower()))
    return [_stem(token) for token in _TOKEN.findall(text)]


def phrase(text: str) -> str:
    """Terms with a space on each side, so that `in` and `count` match whole words."""
    return f" {' '.join(terms(text))} "


@lru_cache(maxsize=50_000)
def _stem(token: str) -> str:
    """Inflections only. A full stemmer would take "production" for "products"."""
    if token == "&":
        return "and"
    if token[0].isdigit():
        return token.replace(",", "")
    singular = _ENDING.sub(lambda ending: "" if ending[0] == "s" else "y", token)
    return "tax" if singular == "taxe" else _VERB_ENDING.sub("", singular)
