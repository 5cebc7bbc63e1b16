"""Which of the three languages a text is in."""

from typing import Literal

from finsense.mentions.vocabulary import ENGLISH, ROMAN_URDU, SHARED
from finsense.mentions.words import Word, words_of

Language = Literal["en", "ur", "roman-ur"]


def language_of(text: str) -> Language:
    """Judged by the small words, since names and terms of finance are English in all three."""
    return language_of_words(words_of(text))


def language_of_words(words: list[Word]) -> Language:
    urdu = sum("\u0600" <= word.text[0] <= "\u06ff" for word in words)
    english = sum(word.lower in ENGLISH and word.lower not in SHARED for word in words)
    roman = [word for word in words if word.lower in ROMAN_URDU]
    if urdu and urdu >= english + len(roman) + _english_too(words):
        return "ur"
    # One word in capitals, such as SE or KAR, may be a ticker.
    if len(roman) == 1 and roman[0].text.isupper():
        return "en"
    return "roman-ur" if len(roman) > english else "en"


def _english_too(words: list[Word]) -> int:
    return sum(word.text in ENGLISH and word.text in SHARED for word in words)
