"""Reads "100 USD to PKR", "$1,500 in euros" and "5 lakh rupay kitne dollar hain"."""

import re

from finsense.mentions.question import Question
from finsense.mentions.spelling import fold
from finsense.tools.tool import Args

# The longer name stands first.
_NAMES = {
    "INR": "indian rupees?|₹|بھارتی روپے",
    "CAD": "canadian dollars?",
    "AUD": "australian dollars?",
    "USD": r"(?:us |american )?dollars?|\$|ڈالرز?",
    "PKR": "(?:pakistani )?(?:rupees?|rupa?ya?|rupa?ye|rupaiy[ae])|rs|روپے|روپیہ|روپوں",
    "EUR": "euros?|€|یورو",
    "GBP": "(?:british )?pounds?|sterling|£|پاؤنڈ",
    "JPY": "(?:japanese )?yen",
    "CNY": "(?:chinese )?yuan|یوان",
    "AED": "(?:uae )?dirhams?|درہم",
    "SAR": "(?:saudi )?riyals?|ریال",
    "CHF": "swiss francs?",
}
# In these markets, a name with no country before it means the currency at home.
_AT_HOME = {
    "IN": ("rupees?|rupa?y[ae]?|rs|روپے", "INR"),
    "LK": ("rupees?|rs", "LKR"),
    "NP": ("rupees?|rs", "NPR"),
    "QA": ("riyals?|ریال", "QAR"),
    "OM": ("riyals?|ریال", "OMR"),
    "MA": ("dirhams?", "MAD"),
    **{market: (r"dollars?|\$", f"{market}D") for market in ("CA", "AU", "NZ", "SG", "HK")},
}
_OTHER_CODES = "HKD|SGD|NZD|KWD|QAR|OMR|BHD|MYR|ZAR|SEK|NOK|DKK|KRW|BDT|BRL|MXN"
_SCALES = {
    "k|thousand|hazaa?r|ہزار": 1e3,
    "lakhs?|lacs?|لاکھ": 1e5,
    "m|mn|million|ملین": 1e6,
    "crores?|karor|کروڑ": 1e7,
    "bn|billion|arab|ارب": 1e9,
}
_NUMBER = r"(?:\d{1,3}(?:,\d\d)*(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+"
_JOINER = fold(
    r"to|in|into|/|=|(?:is |mein |me |ke )?(?:how many|kitn[aey]+)|ko|(?:میں |کے )?کتنے|کو"
)
_OPENERS = {"convert", "is", "the", "from", "what's", "today's", "current", "aaj", "ek", "ایک"}
_ASKED_FIRST = r"how many (?P<target>{0})(?: is| are| in| for| to)+(?: an?| the| one)? ?{1}"


def conversion_in(question: Question, any_code: bool = False) -> Args | None:
    """After a command, any three letters are a code, and "to" may be left out."""
    known = fold("|".join([*_NAMES.values(), *_NAMES, _OTHER_CODES])).lower()
    currency = known + "|[a-z]{3}" * any_code
    scale = fold("|".join(_SCALES))
    number = rf"(?:{_NUMBER}) ?(?:{scale})?"
    money = rf"(?:(?P<before>{number}) ?)?(?P<base>{currency})(?: ?(?P<after>{number}))?"
    joiner = rf" ?(?:{_JOINER}){'?' * any_code} ?"
    text = question.text.replace("GBp", "GBX")  # in lower case, pence would read as pounds
    spelled = " ".join(fold(text).lower().split())
    for pattern in (
        _ASKED_FIRST.format(currency, money),
        rf"{money}{joiner}(?P<target>{currency})",
    ):
        if found := re.search(rf"(?<![\w.,-]){pattern}(?!\w)", spelled):
            return _arguments(found, question.market)
    return None


def _arguments(found: re.Match[str], market: str | None) -> Args | None:
    base, target = _code(found["base"], market), _code(found["target"], market)
    if base == target or not _stands_alone(found):
        return None
    written = found["before"] or found["after"] or "1"
    scale = re.sub(r"[\d., ]", "", written)
    times = next((n for words, n in _SCALES.items() if re.fullmatch(fold(words), scale)), 1)
    return {"base": base, "target": target, "amount": float(re.sub(r"[^\d.]", "", written)) * times}


def _stands_alone(found: re.Match[str]) -> bool:
    """The word before may change its meaning: "Singapore dollars", "half a dollar", "1 000 USD"."""
    earlier = found.string[: found.start()].split()
    if not earlier:
        return True
    return not earlier[-1][-1].isdigit() if found["before"] else earlier[-1] in _OPENERS


def _code(name: str, market: str | None) -> str:
    if market in _AT_HOME and re.fullmatch(fold(_AT_HOME[market][0]), name):
        return _AT_HOME[market][1]
    named = (code for code, names in _NAMES.items() if re.fullmatch(fold(names), name))
    return next(named, name.upper())
