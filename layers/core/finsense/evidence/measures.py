"""Which measure a sentence says that a figure is: revenue, not net income; P/E, not P/B."""

import re
from functools import cache, lru_cache

from finsense.evidence import direction
from finsense.evidence.facts import Fact
from finsense.evidence.formatting import measure_name

_INCOME = r"(?:aa?mda?ni?|آمدنی?)"
_PROFIT = rf"(?:munafa|منافع|kamai|کمائی|{_INCOME})"
_PER_SHARE = r"(?:fi|per|har|فی|ہر) (?:share|hiss?as?|حصص|حصہ|شیئر)"
_NET = r"(?:khalis|net|خالص|نیٹ|بعد از ٹیکس|ٹیکس کے بعد|tax ke baa?d)"
# Only measures of one family can be mistaken for each other: "net income was 24% of sales" is
# a fair way to give a margin. Where two begin alike, the longer comes first.
_FAMILIES = {
    "multiple": {
        "forward P/E": r"forward (?:p/?e|price.to.earnings)",
        "trailing P/E": r"trailing (?:p/?e|price.to.earnings)",
        "P/E": r"p/?e|price.to.earnings|times earnings",
        "P/B": r"p/b|price.to.book",
        "P/S": r"p/s|price.to.sales",
        "EV/EBITDA": r"ev(?:/| to )ebitda",
        "debt to equity": r"debt(?:/|.to.)equity",
        "current ratio": r"current ratio",
        "beta": r"beta",
    },
    "rate": {
        "gross margin": r"gross (?:profit )?margins?",
        "operating margin": r"operating (?:profit )?margins?",
        "net margin": rf"{_NET} (?:(?:profit |{_PROFIT} (?:کا )?)?(?:margins?|مارجن)"
        rf"|{_PROFIT} کی شرح)",
        "return on equity": r"return on equity|roe",
        "dividend yield": r"dividend yield|ڈیویڈنڈ ییلڈ",
        "payout ratio": r"payout ratio",
        "volatility": r"volatility",
        "drawdown": r"drawdown|drew down",
        "return": r"return(?:s|ed)?|ریٹرن",
    },
    "amount": {
        "EPS": r"eps|earnings per share"
        rf"|{_PER_SHARE} (?:\w+ ){{0,2}}{_PROFIT}|(?:{_NET} )?{_PROFIT} {_PER_SHARE}",
        "revenue": rf"revenues?|sales|{_INCOME}(?! \(?{_NET})|farokht|فروخت|ریونیو|سیلز",
        "gross profit": r"gross profit",
        "operating income": rf"(?:operating|آپریٹنگ) (?:income|profit|{_PROFIT})",
        "net income": rf"{_NET} (?:income|profit|{_PROFIT})",
        "free cash flow": r"free cash flow|fcf|فری کیش فلو",
        "operating cash flow": r"operating cash flow",
        "market cap": r"market cap(?:itali[sz]ation)?|مارکیٹ کیپ",
        "debt": r"debt|qarza?|قرضہ?",
        "total assets": r"total assets|kul asa+s(?:e|ay)|کل اثاثے",
        "price": r"price|[qk](?:ee|i)mat|قیمت",
    },
}
_PATTERNS = {name: words for family in _FAMILIES.values() for name, words in family.items()}
_FAMILY_OF = {name: family for family, measures in _FAMILIES.items() for name in measures}
_LINK = (
    r"is|was|were|are|of|at|to|by|in|for|has|ratio|growth|now|stands|stood|came|reached|rose|fell"
    r"|grew|up|down|about|around|roughly|nearly|just|only|(?:fy ?)?20\d\d"
)
_LEADS_TO_FIGURE = re.compile(rf"(?:[ *_:=~≈(]+(?:{_LINK})\b){{0,5}}[ *_:=~≈(]*\Z", re.IGNORECASE)
# "Profit on those sales was" gives no sales, though "a profit on sales of" does.
_IN_PASSING = re.compile(
    r"(?i)\w (?:on|of|from|than|after|over|per) (?:(?:the\w*|those|its) )?\Z|worst \Z"
)
# What people say for the words that measures are named with.
_SYNONYMS = {
    "margin": "keeps مارجن munafa منافع",
    "volatility": "risk swings bumpy std اتار چڑھاؤ",
    "pe": "earnings multiple",
    "weight": "portfolio holding position money hissa paisa فولیو حصہ رقم",
    "income": "profit earned munafa منافع",
}
_WORD = re.compile(r"[^\W\d_]{3,}")
_VAGUE = frozenset({"the", "and", "for", "than", "more", "with", "per", "total", "net", "year"})


@cache
def _any_measure() -> re.Pattern[str]:
    groups = "|".join(f"({words})" for words in _PATTERNS.values())
    return re.compile(rf"\b(?:{groups})\b", re.IGNORECASE)


def _name(found: re.Match[str]) -> str:
    assert found.lastindex
    return list(_PATTERNS)[found.lastindex - 1]


def named_in(text: str) -> frozenset[str]:
    return frozenset(map(_name, _any_measure().finditer(text)))


def leading(lead: str) -> frozenset[str]:
    """The measure that these words end on, as "Its net margin is" does, with any named earlier."""
    found = list(_any_measure().finditer(lead))
    link = _LEADS_TO_FIGURE.match(lead, found[-1].end()) if found else None
    if not link or (_IN_PASSING.search(lead, 0, found[-1].start()) and link[0][:3] != " of"):
        return frozenset()
    return frozenset(map(_name, found))


def removed_from(text: str) -> str:
    return _any_measure().sub("", text)


@lru_cache(maxsize=4096)
def of(measure: str) -> frozenset[str]:
    """All that a fact's measure may be called: a forward P/E is also a P/E."""
    text = measure_name(measure)
    return frozenset(
        name for name, words in _PATTERNS.items() if re.search(rf"(?i)\b(?:{words})\b", text)
    )


def is_another(fact: Fact, said: frozenset[str]) -> bool:
    """Whether a fact is clearly none of the measures that its figure is said to be."""
    own = of(fact.measure)
    families = {_FAMILY_OF[name] for name in said}
    if fact.unit == "%" and not direction.is_move(fact.measure):
        families.discard("amount")  # Debt in percent is a share of some other amount.
    return own.isdisjoint(said) and any(_FAMILY_OF[name] in families for name in own)


def is_spoken_of(fact: Fact, text: str) -> bool:
    """Whether anything in the text points to this fact's measure."""
    if of(fact.measure) & named_in(text):
        return True
    if direction.is_move(fact.measure) and direction.is_move(text):
        return True
    # A series has its measure in its name, and "level" for a measure.
    about = fact.measure if of(fact.measure) else f"{fact.measure} {fact.name or fact.subject}"
    synonyms = (_SYNONYMS.get(word, "") for word in re.split("[ _]", fact.measure))
    own = stems(" ".join([about, *synonyms]))
    clipped = {stem[:4] for stem in own}  # "Tech" for "Technology"
    return not (own | clipped).isdisjoint(stems(text))


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    """The same for "yield", "Yields" and "yielded"."""
    return frozenset(word[:5] for word in _WORD.findall(text.lower()) if word not in _VAGUE)
