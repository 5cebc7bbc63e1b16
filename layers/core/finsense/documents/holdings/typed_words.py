"""The sentences, numbers and amounts of money in a message about what someone owns."""

import re
from functools import cache
from itertools import takewhile

from finsense.documents.holdings import values
from finsense.documents.holdings.vocabulary import Phrases, listed, load
from finsense.mentions.spelling import fold

WORDS = {key: fold(words) for key, words in load("typed").items()}
_OWNS, UNREAL, _LEAVES = (Phrases(WORDS[key]) for key in ("owns", "unreal", "leaves"))
_UNDOES = Phrases(WORDS["undoes"])
_SCALES = {"thousand": 1000, "lakh": 100_000, "million": 1_000_000, "crore": 10_000_000}
MAX_LENGTH = 20_000


def either(*keys: str) -> str:
    words = sorted((word for key in keys for word in listed(WORDS[key])), key=len, reverse=True)
    return rf"(?i:{'|'.join(words)})(?!\w|(?<=0)[.,]\d)"


@cache
def anywhere(*keys: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w){either(*keys)}")


FIGURE = r"\d[\d,]{0,20}(?:\.\d{1,12})?(?<!,)"
UNITS, OF, RUPEES = either("units"), either("of"), either("rupees")
SIGN, _AT = f"(?:{values.CURRENCY.pattern})", either("at")
_SCALE = f" ?{either(*_SCALES)}"
NUMBER = f"{FIGURE}(?:{_SCALE})?"
_MONEY = rf"(?:{SIGN}\.? ?)?{NUMBER}(?: ?(?:{SIGN}|{RUPEES}))?"
# An amount of money, not of shares. "5 lakh LUCK" could be either, so it needs the word "shares".
_WORTH = rf"(?: {either('rupees', 'worth')}| in(?= \$?[A-Z]))"
AMOUNT = re.compile(
    rf"(?:{SIGN}\.? ?{NUMBER}"
    rf"|(?<![\w.,]){NUMBER}(?: ?{SIGN}(?!\w)|(?={_WORTH}| \S+ {either('inside')}))"
    rf"|(?<![\w.,]){FIGURE}{_SCALE}(?!(?: \S+){{0,4}} {UNITS})){_WORTH}*"
)
COST = re.compile(
    rf"(?P<how>@|\b{_AT}) ?(?:{_AT} )*(?P<before>{_MONEY})"
    rf"(?:(?P<total> {either('total')})|(?P<each> {either('each')}))?"
    rf"|(?<![\w.,])(?P<after>{_MONEY}) (?:{either('each')}|{either('at_after')})"
)
NAME = r"\$?[^\W\d][\w&.'-]{0,24}(?<!\.)"
QUANTITY = re.compile(
    rf"(?<![\w$€£₹.,/-])(?P<number>{NUMBER})"
    rf"x?(?![\w%/-]|\.\d)(?P<units> {UNITS}(?: in)?)?(?: {OF})?"
)
_SENTENCE = re.compile(rf"(?<!Rs)[.!](?:\s+|$)|(?<=\?)|\b{either('turns')}")
ITEM = re.compile(
    rf"(?<!\d),|,(?!\d{{2,3}}\b)|[;\n]|(?<!\w)(?:{either('and')}|(?={either('asks')}))"
)


def sentences(text: str) -> list[str]:
    tidy = re.sub(r"[^\S\n]+", " ", fold(text[:MAX_LENGTH]))
    return [sentence.strip() for sentence in _SENTENCE.split(tidy)]


def owned_items(sentence: str) -> list[str]:
    """What comes before a question still stands: "I own 20 AAPL, should I buy 5 more?"."""
    items = [
        *takewhile(lambda one: not (UNREAL.find(one) or _LEAVES.find(one)), ITEM.split(sentence))
    ]
    # Some words undo all that came before: "and sold 5", or Urdu's closing "hote".
    return items if _OWNS.find(" ".join(items)) and not _UNDOES.find(sentence) else []


def size_of(written: str) -> float:
    """Of the number in it, which may be in thousands or lakhs."""
    figure = re.search(FIGURE, written)
    scales = (size for word, size in _SCALES.items() if re.search(rf"\d ?{either(word)}", written))
    return float((values.number(figure[0] if figure else "") or 0) * next(scales, 1))
