"""How English, Urdu and Roman Urdu write currencies, scales and units."""

import re
from collections.abc import Iterable

from finsense.evidence.formatting import SIGNS

# One character for one, so that positions in the text still hold.
_PLAIN = str.maketrans(
    "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩०१२३४५६७८९０１２３４５６７８９٫٬،٪％−‑’يك\u00a0\u202f\u2009\u200e\u200f\u061c\u2066\u2067\u2068\u2069",
    "0123456789" * 4 + ".,,%%--'یک" + " " * 10,
)


def normalised(text: str) -> str:
    """The same text with Western digits, separators and signs."""
    return text.translate(_PLAIN)


def one_of(words: Iterable[str]) -> str:
    """A pattern for any of the words, the longest first."""
    return "|".join(re.escape(word) for word in sorted(words, key=lambda word: (-len(word), word)))


def _table(meanings: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in meanings.items() for word in words.split(",")}


SCALES = {
    word: float(scale)
    for word, scale in _table(
        {
            "1e3": "k,thousand,thousands,hazar,hazaar,ہزار",
            "1e5": "lakh,lakhs,lac,lacs,laakh,لاکھ",
            "1e6": "m,mm,mn,mln,million,millions,ملین",
            "1e7": "cr,crore,crores,karor,karod,crorr,کروڑ",
            "1e9": "b,bn,bln,billion,billions,arab,arb,ارب,بلین",
            "1e11": "kharab,kharb,کھرب",
            "1e12": "t,tn,trn,trillion,trillions,lakh crore,ٹریلین",
        }
    ).items()
}

UNITS = _table(
    {
        "%": "%,percent,per cent,pct,fisad,feesad,fee sad,فیصد,فی صد",
        "pp": "pp,ppt,ppts,percentage point,percentage points,percentage-point,فیصد پوائنٹس",
        "bp": "bp,bps,basis point,basis points,basis-point,بیسس پوائنٹ,بیسس پوائنٹس",
        "x": "x,×,times,guna,گنا",
        "points": "point,points,pts,پوائنٹ,پوائنٹس",
        "shares": "share,shares,hisas,حصص,شیئر,شیئرز",
    }
)
PERCENT_OF = {"%": 1.0, "pp": 1.0, "bp": 0.01}
"""What one of each unit comes to in percent."""

_CODES = [
    *SIGNS,
    *"AED ARS BDT CHF CLP CZK DKK EGP HUF IDR ILS KWD LKR MYR NGN NOK PHP PLN".split(),  # noqa: SIM905
    *"QAR RUB SAR SEK THB TRY VND ZAR".split(),  # noqa: SIM905
]
CURRENCY_SIGNS = (
    {code: code for code in _CODES}
    | {sign.strip(): code for code, sign in SIGNS.items()}
    | _table(
        {
            "USD": "US$,U.S.$,US $,U.S. $,USD $",
            "PKR": "Rs.,RS,rs,Re.,₨,PKR.,PKR Rs",
            "CAD": "CA$",
            "AUD": "AU$",
            "CNY": "RMB",
            "JPY": "JP¥",
        }
    )
)
"""What may stand before an amount, in this letter case."""

CURRENCY_WORDS = {code.lower(): code for code in _CODES if code not in ("TRY", "RUB")} | _table(
    {
        "USD": "dollar,dollars,us dollars,u.s. dollars,american dollars,$,ڈالر,ڈالرز,امریکی ڈالر",
        "PKR": "rupee,rupees,pakistani rupees,rupay,rupaye,rupaiye,rupya,rupe,rupaya,rs,"
        "روپوں,روپے,روپیہ,روپئے",
        "INR": "indian rupees,بھارتی روپے",
        "CAD": "canadian dollars",
        "AUD": "australian dollars",
        "HKD": "hong kong dollars",
        "EUR": "euro,euros,€,یورو",
        "CHF": "franc,francs,swiss francs",
        "GBP": "pound,pounds,british pounds,sterling,£,پاؤنڈ",
        "JPY": "yen,japanese yen,ین",
        "CNY": "yuan,chinese yuan,rmb,یوآن",
        "SAR": "riyal,riyals,saudi riyals,ریال",
        "AED": "dirham,dirhams,uae dirhams,درہم",
    }
)
"""What may follow an amount, in any letter case."""

HUNDREDTHS = _table({"USD": "cent,cents,¢,سینٹ", "GBP": "p,pence,gbx", "PKR": "paisa,paise,پیسے"})

_DOLLARS = frozenset(code for code, sign in SIGNS.items() if "$" in sign)
_RUPEES = frozenset({"PKR", "INR", "LKR"})
SHARED_SIGNS = (
    dict.fromkeys(("$", "dollar", "dollars", "ڈالر"), _DOLLARS)
    | dict.fromkeys(("cent", "cents", "¢"), _DOLLARS | {"EUR", "ZAR"})
    | dict.fromkeys(("rs", "rs.", "₨", "rupee", "rupees", "روپے"), _RUPEES)
    | {"¥": frozenset({"JPY", "CNY"})}
)
"""Every currency that someone else may have meant by a sign that several use."""


def meanings(mark: str) -> frozenset[str]:
    """The currencies that a sign or word can stand for."""
    lower = mark.lower()
    return SHARED_SIGNS.get(lower) or frozenset({currency_of(mark)})


def is_basis(mark: str, unit: str) -> bool:
    """In "USD 9%" and "a 9% USD return", the code only says what the return is measured in."""
    return unit in PERCENT_OF and mark.upper() in _CODES


def currency_of(mark: str) -> str:
    return CURRENCY_SIGNS.get(mark) or CURRENCY_WORDS.get(mark.lower()) or HUNDREDTHS[mark.lower()]


WORD_END = r"(?:(?<![^\W\d_])|(?![^\W_]))"
"""After a word, no letter or digit follows; after a sign such as %, anything may."""

SIGN = rf"(?<![A-Za-z])(?:{one_of(CURRENCY_SIGNS)})"
SCALE = rf"(?ai:{one_of(SCALES)}){WORD_END}"
UNIT = rf"(?ai:{one_of([*UNITS, *CURRENCY_WORDS, *HUNDREDTHS])}){WORD_END}"
SIGN_AT_END = re.compile(rf"({SIGN}) ?[*_]{{0,3}}\Z")
