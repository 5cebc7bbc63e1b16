"""Chooses between listings that share a ticker, such as PPL in New York and in Karachi."""

from finsense.mentions.language import language_of_words
from finsense.mentions.securities import Listing, unmistakable
from finsense.mentions.vocabulary import word_set
from finsense.mentions.words import Word

_HINTS = {
    "PK": word_set("psx kse kmi pakistan pakistani karachi pkr پاکستان کراچی"),
    "US": word_set("nyse nasdaq american america usa امریکی امریکہ amreeka"),
    "IN": word_set("nse bse india indian nifty inr بھارت انڈیا"),
}


def market_meant(words: list[Word], named: list[list[Listing]], home: str | None) -> str | None:
    """The market that a question names, or that of its other stocks, or else the user's own."""
    said = {word.lower for word in words}
    hinted = {country for country, hints in _HINTS.items() if said & hints}
    if any(word.text == "US" for word in words):
        hinted.add("US")
    beside = {one[0].country for one in named if len(one) == 1 and one[0].kind == "stock"}
    if home is None and language_of_words(words) != "en":
        home = "PK"
    # People everywhere ask about US stocks, so those say less than where the user lives.
    for countries in (hinted, beside - {"US"}, {home} if home else beside):
        if len(countries) == 1:
            return countries.pop()
    return None


def symbol_for(typed: str, listings: list[Listing], market: str | None) -> str:
    """The one listing meant, or else what was typed, for the tool to look up or ask about."""
    chosen = listings if len(listings) == 1 else [one for one in listings if one.country == market]
    return unmistakable(chosen[0].symbol) if len(chosen) == 1 else typed
