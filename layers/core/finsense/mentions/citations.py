"""Tells a firm that is only cited from one that is discussed. In doubt, it is discussed."""

import re

from finsense.mentions.candidates import Candidate, Form, candidates_in
from finsense.mentions.extension import Extend, extended
from finsense.mentions.language import language_of
from finsense.mentions.securities import Listing, unmistakable
from finsense.mentions.wording import COMPANY_WORDS, OF, anywhere, ending, opening
from finsense.mentions.words import plain_lines, words_of

_REACH = 12
_LOOK_AHEAD = 120

# They publish on others. What Tesla or PayPal "says" is nearly always about itself.
_HOUSES = frozenset(
    "GS MS JPM BAC WFC C SCHW BLK BX KKR APO SPGI MCO CME HSBC BCS UBS DB RY TD MUFG STAN.L "  # noqa: SIM905
    "BNP.PA AHL.KA".split()
)
_BROKER = re.compile(r"\b(?:Securities|Capital) (?:Ltd|Limited)|\bEquities\b")

# In these, a firm that can be a source reads as @, and any other security as §.
_STAFF = r"(?:(?:chief|senior|equity) )?(?:analysts?|economists?|strategists?|researchers?)"
_WORK = r"(?:research|report|note|survey|study|data|estimates?|forecasts?|analysis)"
# Never across a comma: after "According to X," comes what is discussed.
_OTHERS = r"(?:@ (?:and|aur|اور) )*"
_AND_OTHERS = r"(?:(?:and|aur|اور) @ )*"
_OPINING = (
    r"(?:(?:also|now|still) )?(?:say|expect|think|believe|see|predict|warn|argue|reckon|recommend"
    r"|suggest)s?|said|warned|predicted|shows|note[sd] that"
    r"|(?:forecasts|estimates|projects)(?= [\w§])(?! (?:for|of|on|in|and|are|were|have|look)\b)"
    r"|(?:rates|upgrade[sd]|downgrade[sd]|likes?|prefers?|favou?rs?) [§@]"
)
_CREDITED_BEFORE = ending(
    rf"(?:(?:according to|as per|sources? :|citing)(?: an?| the)?(?: recent| new| latest)?"
    rf"(?: {_WORK} (?:by|from))?|{_STAFF} (?:at|from)|, (?:says|said)) {_OTHERS}@"
)
_CREDIT_ENDS = opening(
    rf"[^\w'(]|and|or|(?:'s )?(?:latest )?(?:{_STAFF}|{_WORK})|{_OPINING}|show|finds?|found"
    r"|have|forecast|estimate"
)
_CREDITED_AFTER = opening(
    rf"{_AND_OTHERS}(?:(?:{OF} (?:report|research|رپورٹ) )?(?:ke|کے) (?:muta?a?bi[qk]|مطابق|بقول)"
    rf"|(?:ka|کا) (?:kehna|کہنا)|{OF} (?:analysts?|mahireen|ماہرین|تجزیہ کار\w*))"
)
_STAFF_SPEAK = opening(
    rf"{_AND_OTHERS}(?:'s )?(?:{_STAFF}|research) (?:(?:have|has) )?"
    rf"(?:{_OPINING}|(?:forecast|estimate|project|note|show|find)s?(?= \w))"
)
_OPENS_A_CLAUSE = ending(
    rf"(?:[^\w\s]|but|while|though|although|whereas|that|as|because|what|what (?:do|does|did)"
    rf"|{_WORK} (?:by|from)|§ (?:\w+ ){{1,4}}and) {_OTHERS}@"
)
_IS_DEALT_IN = ending(
    r"(?:buy|bought|sell|sold|own|hold|add|consider|like|pick|recommend|suggest)(?:ing)?"
    r"(?: (?:@|§|,|and|or))* @"
)
_POINTS_BACK = anywhere(
    r"(?:its|their)(?! (?:\w+ )?(?:forecasts?|targets?|outlook|reports?|notes?|view|clients))"
    r"|it(?! (?:expects|sees|thinks|believes|is (?:un)?likely))|itself|them|they"
    r"|(?:the|this|that) (?:stock(?! market)|shares|bank|firm|company|broker)"
    r"|an? (?:\w+ )?(?:buy|pick)"
    r"|[iu]s ?k[aei]|[iu]s[ae]y?|apn[aei]|اس (?:کا|کی|کے)|اسے|اپن[اےی]"
    r"|(?:should|do|can) i (?:buy|sell|hold|invest)(?: now| more)? (?:[?.]|or)|halal|haram|حلال"
    r"|khar(?:ee|i)d(?:un|oon)|خریدوں"
)
_TAKES_IN_ALL = anywhere(
    r"(?:buy|own|hold|like|consider) both|(?:i|you|we) (?:also )?(?:own|hold) it|the former"
    r"|dono|دونوں"
)


def only_cited_in(text: str, market: str | None, extend: Extend) -> set[str]:
    """The firms whose every mention is like "according to X" or "X analysts expect"."""
    words = words_of(" . ".join(plain_lines(text)))
    found = [*candidates_in(words, language_of(text) == "roman-ur")]
    found = [one for one in extended(found, words, market, extend) if one.listings]
    plain = [word.lower for word in words]
    for one in found:
        if _can_be_cited(one) or (one.form is not Form.SMALL_WORD and _is_written_as_one(one)):
            mark = "@" if _can_be_cited(one) else "§"
            plain[one.start : one.end] = [mark, *[""] * (len(one.span) - 1)]
    cited, discussed = set[str](), set[str]()
    for one in found:
        symbols = (unmistakable(listing.symbol) for listing in one.listings)
        (cited if _can_be_cited(one) and _is_cited(one, plain) else discussed).update(symbols)
    return cited - discussed


def _is_written_as_one(one: Candidate) -> bool:
    return one.is_plain or one.kind != "stock" or one.typed.istitle()


def _can_be_cited(one: Candidate) -> bool:
    return one.form is not Form.SYMBOL and all(
        _is_a_house(listing) or listing.is_financial for listing in one.listings
    )


def _is_a_house(listing: Listing) -> bool:
    return listing.symbol in _HOUSES or bool(_BROKER.search(listing.name))


def _is_cited(one: Candidate, plain: list[str]) -> bool:
    before = " ".join(filter(None, [".", *plain[max(one.start - _REACH, 0) : one.end]]))
    after = " ".join(filter(None, [*plain[one.end : one.end + _LOOK_AHEAD], "."]))
    # A pronoun, or "profit", belongs to the next security once one is named.
    its_own = after.partition("§")[0]
    if _POINTS_BACK.search(its_own) or _TAKES_IN_ALL.search(after):
        return False
    is_a_house = all(map(_is_a_house, one.listings))
    sentence = [*before.rpartition(" . ")[2].split(), *its_own.partition(" . ")[0].split()]
    has_figures = not COMPANY_WORDS.isdisjoint(sentence)
    is_credited = _CREDITED_BEFORE.search(before) and _CREDIT_ENDS.match(after)
    if _IS_DEALT_IN.search(before):
        return False
    if is_credited or _CREDITED_AFTER.match(after):
        return is_a_house or not has_figures
    # Only its staff: "Bank of America sees loan growth" may be about the bank itself.
    return bool(is_a_house and _STAFF_SPEAK.match(after) and _OPENS_A_CLAUSE.search(before))
