"""Puts a card's own words into the user's language. Data, and other people's words, are kept."""

from collections.abc import Iterable, Sequence

from finsense.cards import BarsCard, Card, ChartCard, TableCard
from finsense.cards.code import CodeCard
from finsense.cards.portfolio import GoalCard, ScenarioCard
from finsense.cards.shariah import VerdictCard
from finsense.profile import Language
from finsense.wording.phrasebook import Target
from finsense.wording.phrases import said, term
from finsense.wording.text import worded

# Any other column may hold a name, a file's contents or what a user said.
_COLUMNS_OF_LABELS = {"", "Fiscal year ended", "Quarter ended", "Trade", "Frequency", "Units"}


def worded_cards(cards: Sequence[Card], language: Language) -> list[Card]:
    """One result's cards. Those that come of code are titled by whoever wrote it."""
    if language == "en" or any(isinstance(card, CodeCard) for card in cards):
        return [*cards]
    return [_worded(card.model_copy(deep=True), language) for card in cards]


def unworded(shown: Sequence[Card], made: Iterable[Card], language: Language) -> list[Card]:
    """Each card as its tool made it, since code reads cards by their English titles and columns."""
    pairs = [(worded_cards([card], language)[0], card) for card in made]
    return [next((card for seen, card in pairs if seen == one), one) for one in shown]


def _worded(card: Card, language: Target) -> Card:
    card.title = " · ".join(_caption(part, language) for part in card.title.split(" · "))
    card.note = card.note and worded(card.note, language)
    match card:
        case TableCard():
            _word_table(card, language)
        case BarsCard():
            card.categories = [_label(name, language) for name in card.categories]
            for series in card.series:
                series.name = _label(series.name, language)
        case ChartCard():
            for line in card.lines:
                line.name = _caption(line.name, language)
        case ScenarioCard() | GoalCard():
            _word_projection(card, language)
        case VerdictCard():
            for verdict in card.verdicts:
                verdict.notes = [worded(note, language) for note in verdict.notes]
    return card


def _word_projection(card: ScenarioCard | GoalCard, language: Target) -> None:
    card.assumptions = [worded(line, language) for line in card.assumptions]
    if isinstance(card, ScenarioCard):
        card.whole.name = _caption(card.whole.name, language)
        for shock in card.shocks:
            shock.name = _caption(shock.name, language)


def _word_table(card: TableCard, language: Target) -> None:
    for row in card.rows:
        for at, (column, cell) in enumerate(zip(card.columns, row, strict=False)):
            is_label = column in _COLUMNS_OF_LABELS or (column, cell) == ("Holding", "Cash")
            if is_label and isinstance(cell, str):
                row[at] = _label(cell, language)
    # A screen's columns are in lower case, and are the names by which SQL knows them.
    card.columns = [name if name.islower() else _label(name, language) for name in card.columns]


def _caption(english: str, language: Target) -> str:
    """Where a company's name may stand, so measures are not tried: Target is not a target."""
    return said("captions", english, language) or said("terms", english, language) or english


def _label(english: str, language: Target) -> str:
    return said("captions", english, language) or term(english, language)
