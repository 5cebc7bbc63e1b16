"""Whether words suppose a percentage ("a 10% fall would") or state it ("its 8% yield would").

A supposed figure goes unchecked, so it must fit a known form. Any other is a claim.
"""

import re

_HERE = "§"
"""Stands for the percentage in its clause."""
_REACH = 200
_CLAUSE_END = re.compile(r", |[;:(—]| (?:and|but|so|which) ")
_NOISE = re.compile(
    rf"[*_~≈{_HERE}]|\b(?:about|around|roughly|just|only|taqreeban|sirf|تقریباً?|صرف) "
)
_RANGE = re.compile(rf"(?:\d[\d.]*%? ?(?:to|or|[-–]) ?)?{_HERE}(?: ?(?:to|or|[-–]) ?\d[\d.]*%)?")

_MOVE = (
    r"(?:fall|drop|decline|decrease|dip|slide|slump|crash|correction|pullback|sell-?off|drawdown"
    r"|loss|cut|hit|shock|move|swing|change|rise|gain|increase|jump|rally|rebound|recovery|hike"
    r"|devaluation|depreciation|appreciation|reduction)"
)
_PLANNED = (
    r"(?:returns?(?! on (?:equity|assets|capital))|growth|inflation|withdrawal|allocation|position"
    r"|weight|weighting|stake|trim|sale|stop|tax)"
)
_MEASURE = (
    r"(?:yields?|yielding|margins?|ratios?|payouts?|dividends?|coupons?|ro[eai]|volatility"
    r"|ییلڈ|مارجن|تناسب|ڈیویڈنڈ)"
)
_URDU_MOVE = (
    r"(?:kami|gir\w*|mandi|nuqsan|izaf[ae]\w?|barh\w*|tezi|tabdeeli|bech\w*|nikal\w*|mehngai"
    r"|کمی|گر\w*|مندی|نقصان|اضاف[ہے]|بڑھ\w*|تیزی|تبدیلی|بیچ\w*|نکال\w*|مہنگائی)"
)
_URDU_RETURN = r"(?:returns?|munaf[ae]y?|ریٹرن|مناف[عے]ے?)"
_WORD = r"[\w'/-]+"
_QUALIFIER = rf"(?:(?!(?:would|plus|with|on|in|of|to|at|by|an?|the|{_MEASURE}s)\b){_WORD} )"
_PAST = (
    r"(?:last|past|previous|trailing|historic\w*|current|recent|latest|actual|so far|ytd"
    r"|pich+l[aeiy]+|guzishta|maujooda|پچھل[ایے]|گزشتہ|موجودہ)"
)


def _any(*forms: str) -> re.Pattern[str]:
    return re.compile("|".join(forms))


_CALLED_SO = _any(rf"\b(?:assumed|hypothetical|farzi|فرضی) (?:{_QUALIFIER}{{1,3}}of )?{_HERE}")
# "Its 8% yield" and "if the yield stays at 8%" take it as known, whatever else is supposed.
_KNOWN = _any(
    rf"(?:\b(?:its|their|his|her|your|our|the|this|that|these|those)|(?<!\blet)'s|s') "
    rf"(?:(?:{_PAST}|usual|average|annual|high|\w+-year) )*"
    rf"(?:{_QUALIFIER}{{1,3}}of )?{_HERE}",
    rf"\b{_PAST} (?:{_QUALIFIER}{{1,3}}of )?{_HERE}",
    rf"\b(?:stay|remain|hold|continu|still|keeps? \w+ing)\w* (?:at |to \w+ |\w+s )(?:an? )?{_HERE}",
    rf"\b(?:keeps?|kept|continues?) \w+ing (?:at |an? )?{_HERE}",
    rf"{_HERE} (?:{_WORD} ){{0,3}}(?:holds|continues|persists|again|barqarar|برقرار)\b",
    rf"\b(?:k[aie]|apn[aie]|ک[ایے]|اپن[ایے]) (?:{_PAST} |sa+lana |سالانہ )?{_HERE} "
    r"(?:sa+lana |سالانہ |net |خالص )?"
    rf"(?:{_MEASURE}|{_URDU_RETURN}|kami|girawat|izaf|کمی|گراوٹ|اضاف)",
)
_DATED = _any(
    rf"{_HERE} {_QUALIFIER}{{0,3}}(?:(?:in|over|of|for) (?:the )?)?(?:{_PAST}|20\d\d)\b",
    rf"\b{_PAST} (?:sa+l|baras|سال|برس) (?:{_WORD} ){{0,2}}{_HERE}",
)
_CONDITION = _any(
    r"\b(?:if|(?:suppos|assum|imagin)(?:e|es|ing)|let's say)\b(?: that)?",
    r"\b(?:agar|اگر|(?:farz|فرض) \w+(?: (?:ke|keh|کہ)\b)?)(?!\w)",
)
# The condition has ended, or describes something: "if you buy it pays 8%", "at an 8% yield".
_BESIDE_THE_CONDITION = _any(
    rf"\b(?:then|would|will|before|after|when|since|because|given|that|toh|تو|jo|جو)\b.*{_HERE}",
    rf"\w (?:it|you|they|we) (?!at |by |to |for |up |down )\w.*{_HERE}",
    rf"\b(?:with|yielding|paying|returning|earning) (?:an? )?(?:{_QUALIFIER}{{1,3}}of )?{_HERE}",
    rf"\b(?:at|for|on|from) (?:an? )?(?:{_HERE} {_QUALIFIER}?{_MEASURE}"
    rf"|{_QUALIFIER}?{_MEASURE} of {_HERE})",
    rf"{_HERE} (?:{_WORD} ){{1,2}}(?:wal[aeiy]+|وال[ایے])\b",
    rf"{_HERE} {_QUALIFIER}?{_MEASURE} (?:se|par|سے|پر)\b",
)
_ASSUMED_AFTER = _any(rf"{_HERE} (?:{_WORD} ){{0,3}}(?:farz|فرض|(?:is )?assumed)\b")
_WOULD = _any(r"\b(?:would|if)\b", r"\b(?:se|par|سے|پر) .*\b(?:ho ?g[aie]|ہو ?گ[ایے])\b")
# What can be tried out with no "if": a move, a trade or a planning rate.
_TRIED = _any(
    rf"(?:^|\b(?:an?|another|each|every|at|with) ){_QUALIFIER}?{_HERE} "
    rf"{_QUALIFIER}{{0,2}}(?:{_MOVE}|{_PLANNED})\b",
    rf"\b(?:an?|another|annual) {_QUALIFIER}{{0,2}}(?:{_MOVE}|{_PLANNED})"
    rf"(?: in(?: {_WORD}){{1,2}})? (?:of|by|to) {_HERE}",
    r"\b(?:sell|trimm|cutt|reduc|rais|mov|shift|putt|add|invest|withdraw|sav|los|gain|fall|ris|dropp)"
    rf"ing (?:(?:{_WORD} ){{0,3}}(?:to|by) |another )?{_HERE}(?! {_QUALIFIER}?{_MEASURE})",
    rf"(?:^|\b(?:grow|compound)ing )(?:at )?{_HERE} (?:a year|per year|annually) .*\bwould\b",
    rf"{_HERE} (?:k[aie] |ک[ایے] )?(?:sa+lana |سالانہ )?(?:{_URDU_MOVE}|{_URDU_RETURN})"
    r" (?:\w+ )?(?:se|par|سے|پر)\b",
)


def is_supposed(text: str, start: int, end: int) -> bool:
    """Of the percentage that stands there, in a normalised sentence."""
    clause = _clause(text[max(0, start - _REACH) : start], text[end : end + _REACH])
    if _CALLED_SO.search(clause):
        return True
    opened = [*_CONDITION.finditer(clause, 0, clause.index(_HERE))]
    condition = clause[opened[-1].end() :].strip() if opened else ""
    if _KNOWN.search(condition or clause):
        return False
    if condition and _is_within(condition, opened[-1][0]):
        return True
    if _DATED.search(clause):
        return False
    return bool(_ASSUMED_AFTER.search(clause) or (_WOULD.search(clause) and _TRIED.search(clause)))


def _is_within(condition: str, opener: str) -> bool:
    # In Roman Urdu, "to" is "then".
    has_ended = opener.startswith(("agar", "farz")) and " to " in condition.partition(_HERE)[0]
    return not (has_ended or _BESIDE_THE_CONDITION.search(condition))


def _clause(before: str, after: str) -> str:
    lead, rest = _CLAUSE_END.split(before)[-1], _CLAUSE_END.split(after)[0]
    clause = _HERE.join(_NOISE.sub("", part.lower()) for part in (lead, rest))
    return " ".join(_RANGE.sub(_HERE, clause).split()).lstrip("-•> ")
