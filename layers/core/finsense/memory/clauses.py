"""Splits a message into the clauses in which the user speaks for themselves."""

import re
from typing import NamedTuple

from finsense.mentions.spelling import fold


def pattern(source: str) -> re.Pattern[str]:
    """For folded text, in any letter case. Line breaks and their indents are layout."""
    return re.compile(fold(re.sub(r"\n\s*", "", source)), re.IGNORECASE)


def any_word(source: str) -> re.Pattern[str]:
    return pattern(rf"(?<!\w)(?:{source})(?!\w)")


_QUOTED = re.compile(r'```.*?```|^>[^\n]*|"[^"\n]*"|“[^“”\n]*”', re.DOTALL | re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_CLAUSE_END = pattern(r"[,;:()]| - |(?<!\w)(?:and(?! gas)|but|so|aur|lekin|magar|اور|لیکن|مگر) ")
_ASKS = any_word(
    r"""
    ^(?:what|which|who|why|how|when|where|should|would|could|can|is|are|am|does|did|will)
    |^do (?:i|you|we)|kya|kia|kaun|kyun|kaise|کیا|کون|کیوں|کیسے
    """
)
ONLY_THIS_ONCE = any_word(
    r"""
    (?:this|just) once|this (?:one )?time|for (?:now|today|once|this (?:one|question|answer|list))
    |(?:just|only) today|today only|(?:is|iss|e[ek]?k) (?:baar|bar|dafa|dafaa?h|martaba)
    |filhaa?l|abhi ke liye|(?:اس|ایک) (?:بار|دفعہ|مرتبہ)|فی الحال|ابھی کے لیے
    """
)
_SOMEONE_ELSE = any_word(
    r"""
    if|suppose|imagine|assume|pretend|hypothetically|says?|(?<!\bi )(?:said|told)|wrote|translate
    |for (?:my|a) (?:friend|client|brother|sister|father|mother|dad|mum|mom)
    |agar|farz|keht[aei]|kaha|اگر|فرض|کہت[اےی]|کہا
    """
)


class Clause(NamedTuple):
    text: str
    is_question: bool


def sentences_of(message: str) -> list[str]:
    """Folded, and without what it quotes."""
    found = _SENTENCE_END.split(_QUOTED.sub(" ", fold(message)))
    return [" ".join(sentence.split()) for sentence in found if sentence.strip()]


def is_meant_to_last(sentence: str) -> bool:
    return not (ONLY_THIS_ONCE.search(sentence) or _SOMEONE_ELSE.search(sentence))


def clauses_of(sentence: str) -> list[Clause]:
    """A question runs from the clause that opens it to the end of its sentence."""
    parts = [text for part in _CLAUSE_END.split(sentence) if (text := part.strip(" .!?"))]
    last = len(parts) - sentence.rstrip("!.").endswith("?")
    opens = next((at for at, part in enumerate(parts) if _ASKS.search(part)), last)
    return [Clause(part, at >= opens) for at, part in enumerate(parts)]
