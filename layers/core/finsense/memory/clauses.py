"""Splits a message into sentences and clauses, and tells which of them ask or suppose."""

import re
from typing import NamedTuple

from finsense.mentions.spelling import fold


def pattern(source: str) -> re.Pattern[str]:
    """For folded text, in any letter case. Line breaks and their indents are layout."""
    return re.compile(fold(re.sub(r"\n\s*", "", source)), re.IGNORECASE)


def any_word(source: str) -> re.Pattern[str]:
    return pattern(rf"(?<!\w)(?:{source})(?!\w)")


_QUOTED = re.compile(
    r"""```.*?```|^>[^\n]*|"[^"\n]*"|“[^“”\n]*”|(?<!\w)'[^'\n]*'(?!\w)""", re.DOTALL | re.MULTILINE
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|\n")
_BREAK = pattern(r"[;:()]| - |(?<!\w)(?:but|so|lekin|magar|لیکن|مگر) ")
_AND = pattern(r",(?!\d)|(?<!\w)(?:and(?! gas)|aur|اور) ")
_WORDS = re.compile(r"\w(?:.*\w)?")  # without the bullets, emphasis and emoji around them

_ASKS = any_word(
    r"""
    ^(?:what|which|who|why|how|when|where|should|would|could|can|is|are|am|does|did|will)
    |^do (?:i|you|we)|kya|kia|kaun|kyun|kaise|کیا|کون|کیوں|کیسے
    """
)
_REQUESTS = pattern(r"^(?:can|could) you |^(?:kya aap|کیا آپ) .* (?:sakt|سکت)")
_STARTS_AFRESH = any_word(r"^(?:i|we|please|answer|reply|mujhe|مجھے)")

SUPPOSES = any_word(r"suppose|imagine|assume|pretend|hypothetically|let'?s say|farz|فرض")
ONLY_THIS_ONCE = any_word(
    r"""
    (?:this|just) once|this (?:one )?time|for (?:now|today|once|this (?:one|question|answer|list))
    |(?:just|only) today|today only|(?:is|iss|e[ek]?k) (?:baar|bar|dafa|dafaa?h|martaba)
    |filhaa?l|abhi ke liye|(?:اس|ایک) (?:بار|دفعہ|مرتبہ)|فی الحال|ابھی کے لیے
    """
)
_NOT_THE_USERS_RULE = any_word(
    r"""
    if(?! possible| you (?:suggest|recommend))|says?|(?<!\bi )(?:said|told)|wrote|translate
    |for (?:my|a) (?:friend|client|brother|sister|father|mother|dad|mum|mom)
    |(?:dost|bhai|behen|abbu|ammi|walid\w*) ke liye|(?:دوست|بھائی|بہن|ابو|امی|والدہ?) کے لیے
    |agar|keht[aei]|kaha|اگر|کہت[اےی]|کہا
    """
)


class Clause(NamedTuple):
    text: str
    is_question: bool
    is_joined: bool
    """Only a comma or "and" parts it from the clause before, so it may be an item of its list."""


def sentences_of(message: str) -> list[str]:
    """Folded, and without what it quotes."""
    found = _SENTENCE_END.split(_QUOTED.sub(" ", fold(message)))
    return [" ".join(sentence.split()) for sentence in found if sentence.strip()]


def is_meant_to_last(sentence: str) -> bool:
    return not any(cue.search(sentence) for cue in (ONLY_THIS_ONCE, SUPPOSES, _NOT_THE_USERS_RULE))


def clauses_of(sentence: str) -> list[Clause]:
    """A question runs on from the clause that opens it, until one starts afresh with "I"."""
    clauses: list[Clause] = []
    is_asking = False
    for part in _BREAK.split(sentence):
        texts = [words[0] for item in _AND.split(part) if (words := _WORDS.search(item))]
        for place, text in enumerate(texts):
            if _REQUESTS.search(text) or _STARTS_AFRESH.search(text):
                is_asking = False
            is_asking = is_asking or _asks(text)
            clauses.append(Clause(text, is_asking, is_joined=place > 0))
    # With no word that asks, the question mark is the last clause's.
    has_opening = any(_ASKS.search(clause.text) for clause in clauses)
    if clauses and not has_opening and sentence.rstrip("!.").endswith("?"):
        clauses[-1] = clauses[-1]._replace(is_question=True)
    return clauses


def _asks(clause: str) -> bool:
    return bool(_ASKS.search(clause)) and not _REQUESTS.search(clause)
