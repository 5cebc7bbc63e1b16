"""Says a sentence again from its facts, if the facts hold all that it says."""

import re
from collections.abc import Mapping
from itertools import groupby

from finsense.evidence.facts import Fact
from finsense.evidence.references import ID
from finsense.wording.phrasebook import Target, book
from finsense.wording.phrases import DAY, name_of, term

_REFERENCE = re.compile(rf"\{{\{{({ID})\}}\}}")
_WORD = re.compile(rf"{DAY.pattern}|[^\W_]+|[^\w\s.,:;()*\\-]")
_JOINING_WORDS = "a an the of on in at to from and is as with by"
# A fact's own strings may come from a file or a provider, and have not been escaped.
_MARKUP = re.compile(r"[\\`*_\[\]<>|{}~\n]")
_SEPARATORS: dict[Target, tuple[str, str]] = {"ur": ("، ", "؛ "), "roman-ur": (", ", "; ")}


def from_facts(
    sentence: str, facts: Mapping[str, Fact], language: Target, so_far: str
) -> str | None:
    """Each figure after its measure, by subject and date. `so_far` is the line so far.

    None if any word is left over, since that word may be a caveat or a verdict.
    """
    ids = _REFERENCE.findall(sentence)
    cited = [facts[one] for one in ids if one in facts]
    words = _words(_REFERENCE.sub(" ", sentence))
    if not cited or len(cited) < len(ids) or not all(map(_can_be_said, cited)):
        return None
    if words - _words(_JOINING_WORDS).union(*map(_words_of, cited)):
        return None
    groups = [list(group) for _, group in groupby(cited, lambda fact: (fact.subject, _when(fact)))]
    several = len({fact.subject for fact in cited}) > 1
    comma, semicolon = _SEPARATORS[language]
    clauses = []
    for group in groups:
        first, when = group[0], term(_when(group[0]), language)
        clause = comma.join(f"{term(_measure(fact), language)} {fact}" for fact in group)
        if several or any(name and name in sentence for name in (first.subject, first.name)):
            clause = f"{_subject(first.subject, language)}: {clause}"
        is_dated = len(groups) == 1 and re.search(rf"\b{re.escape(when)}\b", so_far)
        clauses.append(clause if is_dated else f"{clause} ({when})")
    return semicolon.join(clauses)


def has_words(measure: str) -> bool:
    return book("measures").find(measure.replace("_", " ")) is not None


def _can_be_said(fact: Fact) -> bool:
    is_plain = not _MARKUP.search(f"{fact.subject} {_measure(fact)} {_when(fact)}")
    return is_plain and has_words(fact.measure)


def _words_of(fact: Fact) -> set[str]:
    found = book("measures").find(_measure(fact))
    also = found[0].also if found else ""
    return _words(f"{fact.subject} {fact.name or ''} {_measure(fact)} {also} {_when(fact)}")


def _subject(symbol: str, language: Target) -> str:
    name = name_of(symbol, language)
    return f"{name} ({symbol})" if name else term(symbol, language)


def _measure(fact: Fact) -> str:
    return fact.measure.replace("_", " ")


def _when(fact: Fact) -> str:
    return fact.period or str(fact.as_of)


def _words(text: str) -> set[str]:
    """Dates count whole, and so do signs such as < and ✗."""
    return {word[0] for word in _WORD.finditer(text.lower())}
