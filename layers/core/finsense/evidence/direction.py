"""Signs given in words: "fell 5%", "a 5% rise", "5 فیصد کمی"."""

import re
from functools import lru_cache

_DOWN_BEFORE = (
    r"f[ae]ll(?:s|en|ing)?|drop(?:s|ped|ping)?|declin(?:e[sd]?|ing)|decreas(?:e[sd]?|ing)|down"
    r"|los(?:t|es?|ing|s|ses)|slid|slip(?:s|ped)?|s[aui]nk|shed|shr[aui]nk|dip(?:s|ped)?"
    r"|plunged?|tumbled?|slumped|crashed|contracted|eased|retreated|reduc(?:ed|tion)|cut"
    r"|negative|minus|deficit|(?:gave|given) (?:back|up)|(?:is|was|are|were) off|manfi|منفی"
)
_UP_BEFORE = (
    r"r[io]s(?:e[sn]?|ing)|gain(?:s|ed|ing)?|increas(?:e[sd]?|ing)|up|gr[eo]w(?:s|n|ing|th)?"
    r"|climb(?:s|ed)?|jump(?:s|ed)?|surged?|soared|rallied|advanced|positive|profit|مثبت"
)
_DOWN_AFTER = (
    r"drop|decline|decrease|fall|loss|dip|slide|slump|reduction|lower|down(?! from)"
    r"|below (?=its|the|their)|in the red|kami|kam|gir[aie]?|giri|neeche|nuqsan|nuksan|ghat[aie]"
    r"|کمی|کم|گر[ایے]?|گراوٹ|نیچے|نقصان|خسارہ|گھٹ[ایے]?|مندی"
)
_UP_AFTER = (
    r"gain|rise|increase|growth|jump|rally|higher|up(?! from)|above (?=its|the|their)"
    r"|izaf[ae]|barh[aie]?|badh[aie]?|ziyada|zyada|upar|ooper|munafa"
    r"|اضاف[ہے]|بڑھ[ایے]?|زیادہ|اوپر|منافع|چڑھ[ایے]?|تیزی"
)
_HEDGES = (
    r"about|around|roughly|nearly|almost|approximately|approx\.?|some|close to|circa"
    r"|taqreeban|takreeban|تقریباً|تقریبا|لگ بھگ"
)
_FLOORS = r"over|more than|above|at least"
_FILLER = (
    r"(?:by|of|a|an|another|just|only|further|sharply|slightly|in (?:value|price)|painful|steep"
    rf"|sharp|strong|solid|modest|hefty|whopping|massive|huge|full|{_HEDGES}|{_FLOORS})"
)
_BEFORE = re.compile(
    rf"\b(?:(?P<down>{_DOWN_BEFORE})|(?<!make )(?<!makes )(?<!made )(?:{_UP_BEFORE}))"
    rf"(?:[ *_]+{_FILLER}){{0,3}}[ *_~≈]*\Z",
    re.IGNORECASE,
)
_AFTER = re.compile(
    rf"[*_]* +(?:(?:ki|ka|tak|کی|کا|کے|تک) )?(?:(?P<down>{_DOWN_AFTER})|{_UP_AFTER})\b"
    r"(?! لگت| lagt)",  # "5% کم لگتا ہے" is "5% seems low"
    re.IGNORECASE,
)
_ARROW = re.compile(r"(?:(?P<down>[▼↓🔻📉])|[▲↑🔺📈])[ *_]*\Z")
_LEVEL = re.compile(r"\b(?:to|at|from)[ *_]+\Z", re.IGNORECASE)
_HEDGED = re.compile(rf"(?:\b(?:{_HEDGES}|(?P<floor>{_FLOORS}))|[~≈])[ *_]*\Z", re.IGNORECASE)
_OUTGOING = re.compile(
    rf"\b(?:{_DOWN_BEFORE}|{_DOWN_AFTER}|below|under|drawdown|downside|discount|worst|outflows?|used"
    r"|underperform\w*|lag\w*|trail\w*|miss\w*|shortfall|expenses?|costs?|spen[dt]\w*|paid"
    r"|capex|expenditures?|repurchase\w*|buybacks?|at risk|c?var|volatility|vested|forfeited"
    r"|exercised|cancell?ed|expired)\b",
    re.IGNORECASE,
)
_CHANGE = re.compile(
    r"change|return|growth|gain|move|performance|surprise|upside|profit|income|cagr|yoy|p&l",
    re.IGNORECASE,
)
_MOVE = re.compile(
    rf"\b(?:{_DOWN_BEFORE}|{_UP_BEFORE}|{_DOWN_AFTER}|{_UP_AFTER}|drawdown)\b|[▼▲]"
    r"|change|return|growth|move|performance|surprise",
    re.IGNORECASE,
)
_ALTERNATIVE = re.compile(r"\((?:loss|losses|decrease|used in|used for|expenses?)\)", re.IGNORECASE)
_QUALIFIED = re.compile(r"[*_]*(?: (?:in|of|on|ka|ki|کا|کی)(?: \w+)?)? \w+")
_REACH = 60


def said_before(text: str, start: int) -> int:
    """1 or -1 if the words that lead up to a figure give it a direction, else 0."""
    if arrow := _ARROW.search(text, max(0, start - 5), start):
        return _sign(arrow)
    return _sign(_BEFORE.search(text, max(0, start - _REACH), start))


def said(text: str, start: int, end: int) -> int:
    """The direction that the words on either side give a figure. "Fell to 5%" gives none."""
    if _LEVEL.search(text, max(0, start - 10), start):
        return 0
    after = _AFTER.match(text, end)
    # In Urdu, "5% تک گر گیا" is "fell to 5%".
    if after and re.search("تک|tak", after[0]):
        after = None
    return said_before(text, start) or _sign(after)


def hedge(text: str, start: int) -> str:
    """ "about" or "over" if a figure is said to be inexact, else nothing."""
    found = _HEDGED.search(text, max(0, start - 20), start)
    return "" if not found else "over" if found["floor"] else "about"


def is_outgoing_at(text: str, start: int, end: int) -> bool:
    """Whether the words that lead up to a figure, or that it qualifies, speak of a fall or cost."""
    qualified = _QUALIFIED.match(text, end)
    return is_outgoing(text[max(0, start - 3 * _REACH) : qualified.end() if qualified else end])


@lru_cache(maxsize=1024)
def is_outgoing(text: str) -> bool:
    """Whether it speaks of a fall, loss or cost, whose size is often given with no sign."""
    # "Profit/(loss)" names both directions, and so neither.
    return _OUTGOING.search(_ALTERNATIVE.sub("", text).replace("_", " ")) is not None


def is_change(measure: str) -> bool:
    """Whether a positive value of this measure means a rise."""
    return _CHANGE.search(measure) is not None and not is_outgoing(measure)


def is_move(text: str) -> bool:
    """Whether it speaks of a rise or a fall."""
    return _MOVE.search(text.replace("_", " ")) is not None


def _sign(word: re.Match[str] | None) -> int:
    return 0 if not word else -1 if word["down"] else 1
