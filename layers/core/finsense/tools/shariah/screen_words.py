"""Turns "compliant cement companies with debt under 20%" into SQL, or gives up.

Every word must be understood: a condition that is silently dropped would mislead.
"""

import re
from collections.abc import Iterator

from finsense.mentions.spelling import fold
from finsense.mentions.vocabulary import word_set

LONGEST_QUESTION = 300

_SECTORS = {
    "cement|سیمنٹ": "cement",
    "sugar|cheeni|چینی|شوگر": "sugar%",
    "textiles?|ٹیکسٹائل": "textile%",
    "banks?|banking|بینک|بینکوں": "commercial banks",
    "fertili[sz]ers?|khaad|کھاد|فرٹیلائزر": "fertilizer",
    "oil(?: and gas| & gas)?|تیل": "oil & gas%",
    "refiner(?:y|ies)": "refinery",
    "power|bijli|بجلی": "power%",
    "pharma(?:ceuticals?)?|ادویات|فارما": "pharma%",
    "tech(?:nology)?|ٹیکنالوجی": "technology%",
    "auto(?:mobile)?s?|آٹو": "automobile%",
    "chemicals?|کیمیکل": "chemical",
    "foods?": "food%",
    "engineering": "engineering",
    "insurance|insurers": "insurance",
    "modarabas?": "modarabas",
    "glass": "glass%",
    "paper|packaging": "paper%",
    "reits?": "real estate%",
    "etfs?": "exchange traded%",
}
_VERDICTS = {
    "(?:non|not)[ -]?(?:shariah?[ -])?compliant|haraa?m|حرام": "non_compliant",
    "na ?jaiz|نا ?جائز|غیر شرعی": "non_compliant",
    "shar(?:iah?|iat|eeat) ke mutabiq|شریعت کے مطابق|jaiz|جائز|اسلامی": "compliant",
    "(?:shariah?[ -])?compliant|halaa?l|shariah?|islamic?|حلال|شرعی": "compliant",
}
_MEASURES = {
    "debt(?: to assets)?|qarza?|قرضہ?": "debt",
    "(?:non-compliant |impure )?investments?": "investments",
    "(?:impure|non-compliant|interest) income|income ratio|charity rate": "income",
    "illiquid assets": "illiquid_assets",
}
_SIGNS = {
    "at most|up to|<=": "<=",
    "at least|>=": ">=",
    "under|below|less than|lower than|<|se kam|سے کم": "<",
    "over|above|more than|greater than|>|se zi?yada|سے زیادہ": ">",
}
_PERCENT = r"(?P<percent>\d{1,4}(?:\.\d{1,4})?) ?(?:%|percent|feesad|فیصد)"
_TOPIC = fold("|".join([*_SECTORS, *_VERDICTS, *_MEASURES]))
ON_PSX = r"\b(?:psx|kmi|kse|pakistani?|karachi|پاکستانی?)\b"
_FILLERS = word_set("""
    a all and any are can companies company find firms for give has have in is list listed me of
    on please screen sector shares show stocks that the there what which whose with you ratio
    aur batao dikhao hai hain ho jin ka kaun ke ki kon konsi mein si wale wali
    batain bataen batayein companiyan companiyon dikhayein kaunsi mujhe
    اسٹاکس بتاؤ دکھاؤ فہرست کونسی مجھے
    اور بتائیں جن دکھائیں سی سے شیئرز کا کمپنیاں کمپنیوں کون کی کے میں ہو ہے ہیں والی والے
""")


def screen_sql(text: str) -> str | None:
    if len(text) > LONGEST_QUESTION or not re.search(_TOPIC, fold(text).lower()):
        return None
    words = _Words(re.sub(ON_PSX, " ", " ".join(fold(text).lower().split())))
    limits = [
        f"{column} {sign} {found['percent']}"
        for measure, column in _MEASURES.items()
        for comparison, sign in _SIGNS.items()
        for order in ("{0} {1} ?{2}", "{0} {2} {1}", "{1} ?{2} {0}")
        for found in words.take(
            order.format(f"(?:{measure})(?: ratio)?(?: is| of)?", f"(?:{comparison})", _PERCENT)
        )
    ]
    verdicts, sectors = words.take_any(_VERDICTS), words.take_any(_SECTORS)
    if not words.are_spent or not (limits or verdicts or sectors):
        return None
    either = [
        " OR ".join(f"verdict = '{verdict}'" for verdict in verdicts),
        " OR ".join(f"sector LIKE '{sector}'" for sector in sectors),
    ]
    where = " AND ".join(f"({condition})" for condition in [*either, *limits] if condition)
    shown = dict.fromkeys(["debt", "income", *(limit.split()[0] for limit in limits)])
    return f"SELECT symbol, name, verdict, {', '.join(shown)}, exception FROM psx WHERE {where}"


class _Words:
    """A text from which each phrase is removed as it is understood."""

    def __init__(self, text: str) -> None:
        self._text = text

    def take(self, pattern: str) -> Iterator[re.Match[str]]:
        whole = re.compile(rf"(?<!\w)(?:{fold(pattern)})(?!\w)")
        found, self._text = whole.finditer(self._text), whole.sub(" ", self._text)
        return found

    def take_any(self, meanings: dict[str, str]) -> list[str]:
        return [meaning for pattern, meaning in meanings.items() if any(self.take(pattern))]

    @property
    def are_spent(self) -> bool:
        return _FILLERS.issuperset(re.findall(r"[\w<>=%]+", self._text))
