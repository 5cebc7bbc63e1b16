"""The ways to state a constraint in one clause, in English, Urdu and Roman Urdu.

A pattern must match the whole clause, so "I'm not conservative" and "only halal stocks rose" fail.
"""

import re
from typing import get_args

from finsense.memory.businesses import business_called, without_kind
from finsense.memory.clauses import pattern
from finsense.mentions.securities import directory, listings_named
from finsense.mentions.vocabulary import ENGLISH, JARGON, TICKER_WORDS
from finsense.profile import Constraint, ProfileField, Standard

_OPENING = r"""(?:(?:please|pls|plz|also|actually|ok|okay|always|now|from now on|in future|remember
    |note|that|i said|can you|could you|mujhe|mujhay|mujhy|main|mein|mai|hum|hamein|humein|ab
    |aindah?|hamesha|bhai|yaar|kya aap|meherbani kar ke
    |مجھے|میں|ہم|ہمیں|اب|آئندہ|ہمیشہ|کیا آپ|براہ کرم|براہ مہربانی) )*"""
_CLOSING = r"""(?: (?:please|pls|plz|only|always|ever|again|at all|now|any ?more|from now on|thanks
    |too|either|if possible|to me|for me|in future|going forward|in my portfolio))*
    (?: (?:because|since|as (?:i|we|it|they)|who|for my|for religious|kyunke|کیونکہ)\b.*)?"""
_I_AM = r"(?:i'?m|i am|we're|we are)"
_WANT = r"""(?:(?:i|we|i'd|will|would|like|want|need|prefer|to|can|must|stick|keep|it|buy|own|hold
    |invest|in|show|give|suggest|recommend|me|be|my|investments|portfolio) )*"""
_SUGGEST = r"(?:suggest|recommend|show|mention|include|offer|pitch)(?: me)?"
_BUY = r"(?:buy|touch|invest in|want(?: to (?:buy|own|hold|see|invest in))?)"
_NEVER = r"(?:never|won'?t|will not|will never|refuse to)(?: ever)?"
_DONT = rf"(?:{_NEVER}|(?:don'?t|do not)(?: ever)?)"
_HALAL = (
    r"(?:halaa?l|sharia?[ah]?t?(?:[ -]compliant)?|islamic|حلال|شرعی|شریعت کے مطابق|شریعہ کمپلائنٹ)"
)
_THINGS = r"""(?: (?:stocks?|shares?|funds?|etfs?|investments?|investing|options?|compan\w+|ones
    |sarmaya ?kari|اسٹاکس?|سٹاکس?|شیئرز?|حصص|کمپنی\w*|سرمایہ کاری))*"""
_URDU_VERB = r"""(?: (?:hi|mein|me|main|invest|cha\w+|dikha\w+|bata\w+|suggest|kar\w*|d[eo]\w*|diya
    |le\w+|khare?[ei]d\w+|sakt\w+|hai|hain|hoon|hun|ہی|میں|چاہ\w+|دکھا\w+|بتا\w+|تجویز|کر\w*|دی\w+
    |دو|دے|لی\w+|خرید\w+|سکت\w|سرمایہ کاری|ہے|ہیں|ہوں))*"""
_URDU_REFUSAL = r"""(?: (?:ko|mein|me|کو|میں))?(?: kabhi| bilkul| کبھی| بالکل)?
    (?: suggest| invest| تجویز| سرمایہ کاری)? (?:nahi|nahin|nhi|mat|na|نہیں|مت|نہ)
    [ ](?:chahi\w+|dikha\w+|bata\w+|kar(?:na|o|ein|en|t[aei](?: hoon| hun| hain)?)
    |چاہی\w+|دکھا\w+|بتا\w+|کر(?:نا|و|یں|ت[اےی](?: ہوں| ہیں)?))"""
# "I don't own Tesla" is a fact, and "I won't own Tesla" a rule.
_REFUSAL = rf"""(?:no(?: more)?|{_DONT} {_SUGGEST}|(?:i|we) {_DONT} {_BUY}|never {_BUY}
    |i(?:'d| would) rather not (?:{_BUY}|own|hold)
    |(?:(?:i|we) )?(?:{_NEVER} (?:own|hold)|(?:want to )?(?:avoid|exclude|boycott)|want no
    |stay away from)|leave out|stop (?:suggesting|recommending)|keep me (?:out of|away from))
    (?: any| all)?"""


def _clause(source: str) -> re.Pattern[str]:
    return pattern(f"{_OPENING}(?:{source}){_CLOSING}")


def _answer_in(language: str) -> str:
    return rf"""(?:(?:i want|i'd like|i prefer|i need) (?:you to |your )?)?
        (?:answers?|reply|replies|respond|speak|talk|write|switch)
        (?: to)?(?: me)?(?: only| always)? (?:in )?(?:{language})
        |(?:in )?(?:{language})(?= please| only)|i prefer (?:{language})
        |(?:jawab |جواب )?(?:sirf |صرف )?(?:{language}) (?:mein|me|main|میں)(?: hi| ہی)?
        (?: jawab| baat| جواب| بات)?{_URDU_VERB}"""


def _risk(kind: str, level: str) -> str:
    very = r"(?:very |quite |fairly |pretty |really )?"
    return rf"""{_I_AM} (?:an? )?{very}(?:{kind}|(?:{level})[ -]risk)(?: investors?(?: with .*)?)?
        |my risk (?:tolerance|appetite|profile) is {very}(?:{kind}|{level})
        |i have (?:an? )?{very}(?:{kind}|{level}) risk (?:tolerance|appetite)
        |(?:aik |ek |ایک )?(?:{kind})(?: investor| sarmaya ?kar| سرمایہ کار)? (?:hoo?n|hun|ہوں)"""


_ONLY_HALAL = rf"""{_WANT}(?:only|strictly) {_WANT}{_HALAL}{_THINGS}
    |{_WANT}{_HALAL}{_THINGS}[ -]only
    |(?:everything|all (?:of )?my \w+|my \w+) (?:must|has to|have to|should) be {_HALAL}
    |{_I_AM} an? {_HALAL}(?:-only)? investor|(?:nothing|{_REFUSAL})(?: anything)? haram{_THINGS}
    |(?:haraa?m|حرام){_THINGS}{_URDU_REFUSAL}
    |(?:sirf|srf|bas|صرف|بس) {_HALAL}{_THINGS}{_URDU_VERB}"""
_SETTINGS: list[tuple[ProfileField, bool | str, str]] = [
    ("shariah_only", True, _ONLY_HALAL),
    ("language", "roman-ur", _answer_in("roman urdu|رومن اردو")),
    ("language", "ur", _answer_in("urdu|اردو")),
    ("language", "en", _answer_in("english|angrezi|انگریزی|انگلش")),
    (
        "risk_tolerance",
        "conservative",
        _risk("conservative|risk.averse|cautious|mohtaa?t|محتاط", "low"),
    ),
    ("risk_tolerance", "moderate", _risk("moderate|motadil|معتدل", "medium")),
    ("risk_tolerance", "aggressive", _risk("aggressive|جارحانہ", "high")),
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
_HORIZON = _clause(
    r"""my (?:time |investment )?horizon is (?:about )?(\d\d?) years?
    |i have an? (\d\d?)[ -]year (?:time |investment )?horizon"""
)
_NO_LONGER_HALAL = _clause(
    rf"""i (?:no longer|(?:don'?t|do not)(?=.* any ?more)) (?:need|want|require)
    [ ](?:only )?{_HALAL}(?:-only)?{_THINGS}
    |(?:drop|remove|turn off) (?:the|my) {_HALAL}(?:[ -]only)? (?:filter|rule|restriction)"""
)

# Each has one group: the names, which come last in English and first in Urdu.
_EXCLUDES = _clause(rf"{_REFUSAL} (.+?)")
_EXCLUDES_IN_URDU = _clause(rf"(?:kabhi |koi |کبھی |کوئی )?(.+?){_URDU_REFUSAL}")
_ALLOWS = _clause(
    rf"""(?:you (?:can|may) {_SUGGEST}|stop (?:excluding|avoiding)|i no longer (?:avoid|exclude)
    |{_I_AM} (?:now )?(?:fine|ok|okay) with|remove(?=.* from my exclusions)) (.+?)
    (?: from my exclusions)?"""
)
_IS_ALLOWED = _clause(
    r"(.+?) (?:(?:is|are) (?:fine|ok|okay) (?:now|again)|ab theek hain?|اب ٹھیک (?:ہے|ہیں))"
)
# With no verb, "Tesla nahi" is more often a correction than a rule, so only a business counts.
_NOT = _clause(r"(?:koi |کوئی )?(.+?) (?:bilkul |بالکل )?(?:nahin?|nhi|نہیں)")
_NAMES = _clause(r"(?:or )?(.+?)")
_NO = pattern(f"{_OPENING}no ")
_OR = pattern(r",? (?:or|nor|ya|یا) |, |/")


def constraints_in(clause: str) -> list[Constraint]:
    if settings := [setting for setting, says in _SETTERS if says.fullmatch(clause)]:
        return settings
    if years := _HORIZON.fullmatch(clause):
        return [Constraint(field="horizon_years", value=int(years[1] or years[2]))]
    if _NO_LONGER_HALAL.fullmatch(clause):
        return [Constraint(field="shariah_only", value=True, lifted=True)]
    if allowed := _names(_ALLOWS, clause) or _names(_IS_ALLOWED, clause):
        return [Constraint(field="exclusions", value=name, lifted=True) for name in allowed]
    refused = _names(_EXCLUDES, clause) or _names(_EXCLUDES_IN_URDU, clause)
    refused = refused or list(filter(business_called, _names(_NOT, clause)))
    return [Constraint(field="exclusions", value=name) for name in refused]


def is_a_refusal(clause: str) -> bool:
    """Whether it is worded as an exclusion, whatever it names."""
    return bool(_EXCLUDES.fullmatch(clause) or _EXCLUDES_IN_URDU.fullmatch(clause))


def are_one_list(first: str, second: str) -> bool:
    """As "no tobacco" and "alcohol" are, or "sharab" and "jua nahi chahiye"."""
    if _EXCLUDES.fullmatch(first) or _ALLOWS.fullmatch(first):
        return bool(_names(_NAMES, second)) and not second.endswith(" only")
    endings = (_NAMES, _EXCLUDES_IN_URDU, _IS_ALLOWED, _NOT)
    return bool(_names(_NAMES, first)) and any(_names(ending, second) for ending in endings)


def _names(says: re.Pattern[str], clause: str) -> list[str]:
    if not (said := says.fullmatch(clause)):
        return []
    has_verb = says is not _NOT and not _NO.match(clause)
    names: list[str | None] = []
    for item in _OR.split(said[1]):
        whole = _excludable(item, has_verb)  # Procter & Gamble is one name
        names += [whole] if whole else [_excludable(part, has_verb) for part in item.split(" & ")]
    return list(filter(None, names))


def _excludable(words: str, has_verb: bool) -> str | None:
    """As the profile keeps it. "No luck", "no visa" and "NO FEES" exclude nothing."""
    name = without_kind(words).removeprefix("the ").removeprefix("$")
    listings, lower = listings_named(name), name.lower()
    if (business := business_called(name)) and not (listings and name.isupper()):
        return business.name
    if lower in directory().homonyms:
        is_word = name.islower() and not has_verb
    else:
        is_word = (
            lower in ENGLISH or lower in JARGON or (lower in TICKER_WORDS and not name.isupper())
        )
    if listings and (listings[0].name == name or not is_word):
        is_ticker = any(name.upper() in (one.symbol, one.ticker) for one in listings)
        return name.upper() if is_ticker else listings[0].name
    is_symbol = re.fullmatch(r"[A-Z]{3,6}(\.[A-Z]{1,2})?", name) and not is_word
    return name if is_symbol and has_verb else None
