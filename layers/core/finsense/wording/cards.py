"""Puts a card's own words into the user's language. Data, and other people's words, are kept."""

from collections.abc import Iterable, Sequence

from finsense.cards import Card
from finsense.cards.code import CodeCard
from finsense.profile import Language
from finsense.wording.fields import reword


def worded_cards(cards: Sequence[Card], language: Language) -> list[Card]:
    """One result's cards. Those that come of code are titled by whoever wrote it."""
    if language == "en" or any(isinstance(card, CodeCard) for card in cards):
        return [*cards]
    shown = [card.model_copy(deep=True) for card in cards]
    reword(shown, language)
    return shown


def unworded(shown: Sequence[Card], made: Iterable[Card], language: Language) -> list[Card]:
    """Each card as its tool made it, since code reads cards by their English titles and columns."""
    pairs = [(worded_cards([card], language)[0], card) for card in made]
    return [next((card for seen, card in pairs if seen == one), one) for one in shown]
