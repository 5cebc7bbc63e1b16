"""Constraints that a message states plainly, read by code. It prefers a miss to a wrong guess.

A pattern must match a whole clause, so "I'm not conservative" and "only halal stocks rose" fail.
"""

import re
from typing import NamedTuple, get_args

from finsense.memory.businesses import business_called, without_kind
from finsense.memory.clauses import clauses_of, is_meant_to_last, pattern, sentences_of
from finsense.mentions.securities import listings_named
from finsense.mentions.vocabulary import ENGLISH, JARGON, TICKER_WORDS
from finsense.profile import Constraint, ProfileField, Standard

LONGEST_CLAUSE = 200

_OPENING = r"""(?:(?:please|pls|plz|also|actually|ok|okay|always|now|from now on|in future|remember
    |note|that|i said|mujhe|mujhay|mujhy|main|mein|mai|ab|aindah?|hamesha|bhai|meherbani kar ke
    |مجھے|میں|اب|آئندہ|ہمیشہ|براہ کرم|براہ مہربانی) )*"""
_CLOSING = r"""(?: (?:please|pls|plz|only|always|ever|again|at all|now|any ?more|from now on|thanks
    |to me|for me|in future|going forward|in my portfolio))*
    (?: (?:because|since|as|who|with|for my|for religious|kyunke|کیونکہ) .*)?"""
_I_AM = r"(?:i'?m|i am)"
_WANT = r"""(?:(?:i|we|i'd|will|would|like|want|need|prefer|to|can|must|stick|keep|it|buy|own|hold
    |invest|in|show|give|suggest|recommend|me|be|my|investments|portfolio) )*"""
_SUGGEST = r"(?:suggest|recommend|show|mention|include|offer|pitch)(?: me)?"
_OWN = r"(?:buy|own|hold|touch|invest in|want(?: to (?:buy|own|hold|see|invest in))?)"
_DONT = r"(?:never|don'?t|do not|won'?t|will not)(?: ever)?"
_HALAL = (
    r"(?:halaa?l|sharia?[ah]?t?(?:[ -]compliant)?|islamic|حلال|شرعی|شریعت کے مطابق|شریعہ کمپلائنٹ)"
)
_THINGS = r"""(?: (?:stocks?|shares?|funds?|etfs?|investments?|investing|options?|compan\w+|ones
    |sarmaya ?kari|اسٹاکس?|سٹاکس?|شیئرز?|حصص|کمپنی\w*|سرمایہ کاری))*"""
_URDU_VERB = r"""(?: (?:hi|mein|me|main|invest|cha\w+|dikha\w+|bata\w+|suggest|kar\w*|d[eo]\w*|diya
    |le\w+|khare?[ei]d\w+|hai|hain|hoon|hun|ہی|میں|چاہ\w+|دکھا\w+|بتا\w+|تجویز|کر\w*|دی\w+|دو|لی\w+
    |خرید\w+|سرمایہ کاری|ہے|ہیں|ہوں))*"""


def _clause(source: str) -> re.Pattern[str]:
    return pattern(f"{_OPENING}(?:{source}){_CLOSING}")


def _answer_in(language: str) -> str:
    return rf"""{_WANT}(?:you to )?(?:answers?|reply|replies|respond|speak|talk|write)
        (?: to)?(?: me)?(?: only| always)? (?:in )?(?:{language})
        |(?:jawab |جواب )?(?:sirf |صرف )?(?:{language}) (?:mein|me|main|میں)(?: hi| ہی)?
        (?: jawab| baat| جواب| بات)?{_URDU_VERB}"""


def _risk(english: str, urdu: str) -> str:
    return rf"""{_I_AM} (?:an? )?(?:very |quite |fairly |pretty )?(?:{english})(?: investor)?
        |my risk (?:tolerance|appetite|profile) is (?:very )?(?:{english}|{urdu})
        |(?:aik |ek |ایک )?(?:{english}|{urdu})(?: investor| sarmaya ?kar| سرمایہ کار)?
        [ ](?:hoo?n|hun|ہوں)"""


_SETTINGS: list[tuple[ProfileField, bool | str, str]] = [
    (
        "shariah_only",
        True,
        rf"""{_WANT}(?:only|strictly) {_WANT}{_HALAL}{_THINGS}|{_WANT}{_HALAL}{_THINGS}[ -]only
        |(?:no|nothing|{_DONT} {_SUGGEST}) haram{_THINGS}
        |(?:sirf|srf|صرف) {_HALAL}{_THINGS}{_URDU_VERB}""",
    ),
    ("language", "roman-ur", _answer_in("roman urdu|رومن اردو")),
    ("language", "ur", _answer_in("urdu|اردو")),
    ("language", "en", _answer_in("english|angrezi|انگریزی|انگلش")),
    (
        "risk_tolerance",
        "conservative",
        _risk("conservative|risk.averse|cautious", "low|mohtaa?t|محتاط"),
    ),
    ("risk_tolerance", "moderate", _risk("moderate", "medium|motadil|معتدل")),
    ("risk_tolerance", "aggressive", _risk("aggressive", "high|جارحانہ")),
    *(
        (
            "shariah_standard",
            name,
            rf"(?:i )?(?:use|follow) (?:the )?{name} (?:shariah? )?(?:standard|rules)",
        )
        for name in get_args(Standard)
    ),
]
_SETTERS = [(Constraint(field=f, value=value), _clause(source)) for f, value, source in _SETTINGS]
_HORIZON = _clause(r"my (?:time |investment )?horizon is (?:about )?(\d\d?) years?")
_NO_LONGER_HALAL = _clause(
    rf"""i (?:no longer|(?:don'?t|do not)(?=.* any ?more)) (?:need|want|require)
    [ ](?:only )?{_HALAL}(?:-only)?{_THINGS}
    |(?:drop|remove|turn off) (?:the|my) {_HALAL}(?:[ -]only)? (?:filter|rule|restriction)"""
)
_EXCLUDES = _clause(
    rf"""(?:no|{_DONT} {_SUGGEST}|(?:i|we) (?:{_DONT}|refuse to) {_OWN}|never {_OWN}
    |(?:i )?(?:want to )?(?:avoid|exclude)|stop (?:suggesting|recommending)|i want no
    |keep me (?:out of|away from))(?: any| all)? (.+?)
    |(?:kabhi |koi |کبھی |کوئی )?(.+?)(?: (?:ko|mein|me|کو|میں))?(?: kabhi| bilkul| کبھی| بالکل)?
    (?: suggest| invest| تجویز| سرمایہ کاری)? (?:nahi|nahin|nhi|mat|na|نہیں|مت|نہ)
    (?: (?:chahi\w+|dikha\w+|bata\w+|kar(?:na|o|ein|en|t[ai] (?:hoon|hun)|t[ai])
    |چاہی\w+|دکھا\w+|بتا\w+|کر(?:نا|و|یں|ت[ای](?: ہوں)?)))"""
)
# With no verb, "Tesla nahi" is more often a correction than a rule, so only a business counts.
_NOT = _clause(r"(?:koi |کوئی )?(.+?) (?:bilkul |بالکل )?(?:nahin?|nhi|نہیں)")
_ALLOWS = _clause(
    rf"""(?:you (?:can|may) {_SUGGEST}|stop (?:excluding|avoiding)|i no longer (?:avoid|exclude)
    |{_I_AM} (?:now )?(?:fine|ok|okay) with) (.+?)|(.+?) (?:is|are) (?:fine|ok|okay) (?:now|again)
    |(.+?) (?:ab theek hai|اب ٹھیک ہے)"""
)
_OR = pattern(r" (?:or|nor|ya|یا) |/")
_LISTED = _clause(r"(?:or )?(.+?)")


class Statement(NamedTuple):
    words: str
    constraints: list[Constraint]
    """None, for a clause that says something else."""


def statements_in(message: str) -> list[Statement]:
    """One for each clause."""
    found: list[Statement] = []
    for sentence in sentences_of(message):
        lasts, before = is_meant_to_last(sentence), list[Constraint]()
        for text, is_question in clauses_of(sentence):
            is_plain = lasts and not is_question and len(text) <= LONGEST_CLAUSE
            before = _read(text) or _continued(text, before) if is_plain else []
            found.append(Statement(text, before))
    return found


def _read(clause: str) -> list[Constraint]:
    if settings := [setting for setting, says in _SETTERS if says.fullmatch(clause)]:
        return settings
    if years := _HORIZON.fullmatch(clause):
        return [Constraint(field="horizon_years", value=int(years[1]))]
    if _NO_LONGER_HALAL.fullmatch(clause):
        return [Constraint(field="shariah_only", value=True, lifted=True)]
    if (bare := _NOT.fullmatch(clause)) and (business := business_called(bare[1])):
        return [Constraint(field="exclusions", value=business.name)]
    return _exclusions(_ALLOWS, clause, lifted=True) or _exclusions(_EXCLUDES, clause, lifted=False)


def _continued(clause: str, before: list[Constraint]) -> list[Constraint]:
    """The rest of "no tobacco, alcohol or gambling"."""
    is_list = before and before[-1].field == "exclusions"
    return _exclusions(_LISTED, clause, lifted=before[-1].lifted) if is_list else []


def _exclusions(says: re.Pattern[str], clause: str, *, lifted: bool) -> list[Constraint]:
    if not (said := says.fullmatch(clause)):
        return []
    names = map(_excludable, _OR.split(said[said.lastindex or 0]))
    return [Constraint(field="exclusions", value=name, lifted=lifted) for name in names if name]


def _excludable(words: str) -> str | None:
    """As the profile keeps it. "No luck" and "no idea" exclude nothing."""
    name = without_kind(words).removeprefix("the ").removeprefix("$")
    listings, lower = listings_named(name), name.lower()
    if (business := business_called(name)) and not (listings and name.isupper()):
        return business.name
    is_word = lower in ENGLISH or lower in JARGON or (lower in TICKER_WORDS and not name.isupper())
    if listings and (listings[0].name == name or not is_word):
        is_ticker = any(name.upper() in (one.symbol, one.ticker) for one in listings)
        return name.upper() if is_ticker else listings[0].name
    return name if re.fullmatch(r"[A-Z]{3,6}(\.[A-Z]{1,2})?", name) and not is_word else None
