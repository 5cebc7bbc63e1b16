"""A card's own words follow its reader's language, and nothing else on it changes."""

import re

import pytest

from finsense.cards import BarsCard, BarSeries, QuoteCard, TableCard
from finsense.evidence.facts import Figure
from finsense.wording.fields import reword


def reworded(value, language="ur"):
    copy = value.model_copy(deep=True)
    reword(copy, language)
    return copy


@pytest.mark.parametrize("language", ["ur", "roman-ur"])
def test_tickers_and_names_that_are_also_words_are_kept(language):
    bars = [BarSeries(name="LOW", unit="%", values=[1, 2])]
    cards = [
        QuoteCard(title="Target", source="Test", quotes=[]),
        BarsCard(title="DAY", source="Test", categories=["CASH", "BETA"], series=bars),
        TableCard(
            title="LOW", source="Test", columns=["LOW", "own_name"], rows=[["Target", "Price"]]
        ),
    ]
    assert [reworded(card, language) for card in cards] == cards
    news = QuoteCard(title="Target in the news", source="Test", quotes=[])
    assert re.match("Target (خبروں|khabron)", reworded(news, language).title)


def test_what_code_made_keeps_its_authors_words():
    card = TableCard(title="Holdings", source="Python code 1a", columns=[""], rows=[["Target"]])
    assert reworded(card) == card.model_copy(update={"source": "Python کوڈ 1a"})


def test_a_card_that_was_stored_in_urdu_is_left_as_it_is():
    card = TableCard(title="Holdings", source="Test", columns=["Weight"], rows=[], note="Left out.")
    assert reworded(reworded(card)) == reworded(card) != card


@pytest.mark.parametrize(
    ("label", "roman"),
    [
        (
            "AAPL total return, 2025-01-02 to 2025-12-31",
            "AAPL · kul return, 2 Jan 2025 se 31 Dec 2025 tak",
        ),
        ("Not found in the sources", "Sources mein nahi mila"),
        (
            "This figure belongs to something else: TM price",
            "Yeh adad kisi aur cheez ka hai: TM · qeemat",
        ),
        ("“Revenue rose: the price”", "“Revenue rose: the price”"),
    ],
)
def test_a_figures_tip(label, roman):
    figure = Figure(start=0, end=1, text="1", verified=True, label=label)
    assert reworded(figure, "roman-ur").label == roman
