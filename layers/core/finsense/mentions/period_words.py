"""Gives each word of a period a letter for its role, so one grammar serves three languages.

"over the last 6 months" reads `fhLNP`, and "pichle 6 mahine" reads `LNu`.
"""

import re

from finsense.mentions.spelling import fold
from finsense.mentions.vocabulary import ENGLISH
from finsense.mentions.words import Word

type Role = tuple[str, str]
"""A letter and a value: ("M", "3") for March. A word with no role has the letter "."."""

_IN_ORDER = {
    "M": """january jan جنوری, february feb فروری, march mar مارچ, april apr اپریل, may مئی,
        june jun جون, july jul جولائی, august aug اگست, september sep sept ستمبر,
        october oct اکتوبر, november nov نومبر, december dec دسمبر""",
    "W": """one ek aik ایک, two do دو, three teen تین, four char chaar چار, five panch paanch پانچ,
        six chay che chhe chah چھ چھے, seven saat سات, eight aath آٹھ, nine nau نو, ten das dus دس,
        eleven گیارہ, twelve barah بارہ""",
    "O": "first pehli پہلی, second dusri doosri دوسری, third teesri تیسری, fourth chothi چوتھی",
}
_MEANINGS = [
    ("W", "15", "fifteen pandrah پندرہ"),
    ("W", "18", "eighteen"),
    ("W", "20", "twenty bees بیس"),
    ("W", "30", "thirty tees تیس"),
    # Units: U in the singular, P in the plural, and u in Urdu, where one word is often both.
    *(("U", unit, unit) for unit in ("day", "week", "month", "quarter", "year", "decade")),
    *(("P", unit, unit + "s") for unit in ("day", "week", "month", "quarter", "year", "decade")),
    ("U", "year", "yr"),
    ("P", "year", "yrs"),
    ("P", "month", "mo mos"),
    ("u", "day", "din dino dinon دن دنوں روز"),
    ("u", "week", "hafta hafte haftay hafton ہفتہ ہفتے ہفتوں"),
    ("u", "month", "mahina mahine mahinay mahino mahinon maheena maheene maheenay maheenon"),
    ("u", "month", "mah maah مہینہ مہینے مہینوں ماہ"),
    ("u", "year", "saal sal saalon salon baras سال سالوں برس برسوں"),
    ("L", "", "last previous pichle pichlay pichhle pichley pichla pichli guzishta guzashta"),
    ("L", "", "پچھلے پچھلا پچھلی گزشتہ گذشتہ"),
    ("p", "", "past trailing"),
    ("T", "", "this current iss اس رواں"),
    ("I", "", "is"),
    ("X", "", "next coming agle aglay agla ainda اگلے اگلا آئندہ"),
    ("A", "", "ago back pehle pehlay پہلے قبل"),
    ("B", "", "old later away hence baad بعد"),
    ("S", "", "since"),
    ("F", "", "from between"),
    ("s", "", "se سے"),
    ("t", "", "to through thru until till"),
    ("k", "", "tak تک"),
    ("&", "", "and aur اور"),
    ("w", "", "now today date present ab aaj اب آج"),
    ("i", "", "in within"),
    ("f", "", "over for during"),
    ("b", "", "before after every per"),
    ("h", "", "the its"),
    ("a", "1", "a"),
    ("o", "", "of ka ki کا کی"),
    ("l", "", "half"),
    ("z", "", "few several couple chand kuch چند کچھ"),
    ("c", "", "chart graph return returns performance history change trend gain drawdown cagr"),
    ("c", "", "price volatility چارٹ کارکردگی"),
    ("y", "", "yield yields treasury treasuries bond bonds note bill t mortgage loan ییلڈ بانڈ"),
    ("E", "", "covid pandemic lockdown crash crisis recession"),
    ("'", "", "'"),
    ("g", "", "start beginning"),
    # What stands before and after an amount that could pass for a year.
    ("$", "", "$ £ € rs russell at hit hits reach above below invest invested put have"),
    ("$", "", "save buy bought sell sold"),
    ("%", "", "% dollars rupees rupay shares units points bucks روپے شیئرز حصص"),
    ("%", "", "euros pounds dirhams riyals yen ڈالر یورو پاؤنڈ درہم ریال"),
    ("¤", "", "usd pkr eur gbp aed sar cad aud inr jpy cny chf"),  # on either side
    ("-", "", "-"),
    (",", "", ","),
    ("!", "", ". ? ! ;"),
    ("=", "", "ytd"),
    ("m", "", "max"),
    ("@", "", "all"),
    ("e", "", "time"),
    ("n", "", "inception ipo"),
    ("?", "", "fy fiscal"),
]
_ROLES = {
    word: (letter, str(number))
    for letter, groups in _IN_ORDER.items()
    for number, group in enumerate(fold(groups).split(","), 1)
    for word in group.split()
} | {word: (letter, value) for letter, value, words in _MEANINGS for word in fold(words).split()}
_WITH_DIGITS = re.compile(
    r"(?P<Y>(?:19|20)\d\d)|(?P<D>\d{4}-\d\d-\d\d)|(?P<K>\d{4}-\d\d)|0?(?P<N>[1-9]\d?)"
    r"|(?P<R>\d\d?)(?:st|nd|rd|th)|q(?P<Q>[1-4])|h(?P<H>[12])|(?P<V>\d+\.\d+)|(?P<G>[1-9]\d\d)"
    r"|(?P<C>[1-9]\d{0,3}(?:d|wk?|mo?|y|yrs?))|(?P<unclear>fy\d+|\d+[/-]\d+[/-]\d+)",
    re.ASCII,
)


def roles_of(words: list[Word]) -> list[Role]:
    roles = [_ROLES.get(word.lower) or _with_digits(word.lower) for word in words]
    for at, word in enumerate(words):
        # "AAPL 3M" is three months; "3M stock" and "is 3M up" are the company.
        if word.text == "3M" and (at == 0 or _opens_phrase(words[at - 1].lower)):
            roles[at] = ".", ""
        # "1 year" is right as it stands, where "10 year" describes a bond or a plan.
        if roles[at][0] == "U" and at and words[at - 1].lower in ("1", "one"):
            roles[at] = "P", roles[at][1]
    return roles


def _with_digits(word: str) -> Role:
    spelt = _WITH_DIGITS.fullmatch(word)
    if spelt is None or spelt.lastgroup is None:
        return ".", ""
    return spelt.lastgroup.replace("unclear", "?"), spelt[spelt.lastgroup]


def _opens_phrase(word: str) -> bool:
    return word in ENGLISH or word in (",", "vs", "'s", "compare", "chart")
