"""One spelling for text that people type in many ways."""

import re
import unicodedata

_LETTERS = {"يىئېۍ": "ی", "ۓ": "ے", "كڪ": "ک", "هةۂۃۀھە": "ہ", "أإآٱ": "ا", "ؤ": "و"}
_SIGNS = {"’‘`": "'", "‐‑‒–—−": "-", "،": ",", "؛": ";", "؟": "?", "۔": ".", "٪": "%"}
_ACCENTS = {"éèê": "e", "áàâä": "a", "óôöø": "o", "úü": "u", "í": "i", "ç": "c", "É": "E"}
_UNSEEN = [0x640, 0x670, 0xFEFF, *range(0x64B, 0x660), *range(0x200B, 0x2010)]
_DIRECTION_MARKS = [0x61C, *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_FOLDS: dict[int, str | None] = {
    **{ord(one): to for many, to in (_LETTERS | _SIGNS | _ACCENTS).items() for one in many},
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0) for digit in range(10)},
    **dict.fromkeys(_UNSEEN + _DIRECTION_MARKS),
}
_NOT_SPELT = re.compile(r"[\W_]+")


def fold(text: str) -> str:
    """Arabic letter variants as Urdu, digits and signs as ASCII, no vowel marks. Case is kept."""
    return unicodedata.normalize("NFKC", text).translate(_FOLDS)


def name_key(name: str) -> str:
    """The same for "Coca-Cola" and "coca cola". Urdu is spaced freely, so spaces go too."""
    return _NOT_SPELT.sub("", fold(name).lower().replace("&", "and"))
