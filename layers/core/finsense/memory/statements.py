"""The constraints that a message states plainly as the user's own. It prefers a miss to a guess."""

import re
from enum import IntEnum
from typing import NamedTuple

from finsense.memory.clauses import (
    SUPPOSES,
    Clause,
    any_word,
    clauses_of,
    is_meant_to_last,
    pattern,
    sentences_of,
)
from finsense.memory.phrasings import are_one_list, constraints_in
from finsense.mentions.spelling import fold
from finsense.profile import Constraint

LONGEST_CLAUSE = 300

_WORD = re.compile(r"\w+")
_NAMES_THE_USER = any_word(
    r"""
    i|im|we|me|my|suggest|recommend|answer|reply|mujh\w+|main|hum|hoon|hun|chahi\w+
    |مجھے|ہم|ہوں|چاہ\w+|جواب
    """
)
_ABOUT_OTHERS = any_word(
    r"""
    ^(?:my|our|mer[aei]|میر[اےی]) (?:wife|husband|son|daughter|father|mother|dad|mum|mom|brother
    |sister|parents|friend|colleague|client|uncle|aunt|bhai|behen|biwi|dost|abbu|ammi
    |walid\w*|بھائی|بہن|بیوی|دوست|ابو|امی|والدہ?)
    |^(?:he|she|they|his|her|their|woh?|u[ns]k[aei]|وہ)|used to|last year|pehle|پہلے
    """
)
_DESCRIBES = any_word(r"own|hold|had|was|bought|sold|no \w+|have .*(?:stocks|shares|funds|etfs)")
_LEADS_UP_TO_A_RULE = pattern(
    r"""
    \S+$|(?:i|im|we|as an?|like i|if you|for \w+ reasons|mujh\w+|main|hum|مجھے|میں|ہم)\b
    |(?:please |can you |could you )?(?:suggest|recommend|find|give|build|pick|list|show me|best)\b
    |(?:thank you|by the way|from now on|going forward|in future|one more thing)$
    |for the record|looking (?:for|to)|ass?alam|السلام
    |(?:here are )?(?:my|some|a few) (?:ground )?(?:rules?|constraints|preferences)(?: are| is)?$
    |.* (?:hoon|hun|chahi\w+|bata\w+|dikha\w+|ہوں|چاہ\w+|بتا\w+|دکھا\w+)$
    """
)
_TAKES_BACK = any_word(
    r"^(?:actually |sorry )?"
    r"(?:i meant|scratch that|never ?mind|just kidding|maybe later|not any ?more)"
)


class Statement(NamedTuple):
    words: str
    constraints: list[Constraint]
    """None, for a clause that says something else."""


class _Subject(IntEnum):
    """What a sentence is about so far. A bare "no banks" or "only halal" is about the same."""

    USER = 0
    SOMETHING = 1
    """Perhaps a fund or a portfolio, which "no banks" would only describe."""
    SOMEONE_ELSE = 2


def statements_in(message: str) -> list[Statement]:
    """One for each clause, in the user's own spelling."""
    spellings = {fold(word): word for word in _WORD.findall(message)}
    found: list[Statement] = []
    frame = _Subject.USER
    for sentence in sentences_of(message):
        subject, lasts = frame, is_meant_to_last(sentence)
        for text, is_question, _ in _with_lists_whole(clauses_of(sentence)):
            is_plain = lasts and not is_question and len(text) <= LONGEST_CLAUSE
            stated = _own(constraints_in(text), text, subject) if is_plain else []
            if not stated:
                subject = max(subject, _subject_of(text[:LONGEST_CLAUSE]))
            if _TAKES_BACK.search(text):
                _take_back_latest(found)
            found.append(Statement(_WORD.sub(lambda w: spellings.get(w[0], w[0]), text), stated))
        if SUPPOSES.search(sentence):
            frame = _Subject.SOMEONE_ELSE
        elif sentence.endswith(":"):  # it introduces the lines below it
            frame = subject if lasts else _Subject.SOMEONE_ELSE
    return found


def stated_in(message: str) -> list[Constraint]:
    return [one for statement in statements_in(message) for one in statement.constraints]


def _with_lists_whole(clauses: list[Clause]) -> list[Clause]:
    whole: list[Clause] = []
    for clause in clauses:
        before = whole[-1].text if clause.is_joined else ""
        joined = f"{before}, {clause.text}"
        if before and len(joined) <= LONGEST_CLAUSE and are_one_list(before, clause.text):
            whole[-1] = clause._replace(text=joined)
        else:
            whole.append(clause)
    return whole


def _own(stated: list[Constraint], clause: str, subject: _Subject) -> list[Constraint]:
    if subject == _Subject.USER or _NAMES_THE_USER.search(clause):
        return stated
    is_something = subject == _Subject.SOMETHING
    return [one for one in stated if is_something and one.field != "exclusions"]


def _subject_of(clause: str) -> _Subject:
    if _ABOUT_OTHERS.search(clause):
        return _Subject.SOMEONE_ELSE
    leads_up = _LEADS_UP_TO_A_RULE.match(clause) and not _DESCRIBES.search(clause)
    return _Subject.USER if leads_up else _Subject.SOMETHING


def _take_back_latest(found: list[Statement]) -> None:
    """Within two clauses, as in "No crypto. Actually, scratch that"."""
    for statement in found[-2:][::-1]:
        if statement.constraints:
            return statement.constraints.clear()
    return None
