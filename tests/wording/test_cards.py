"""A card's own words follow the user's language, and nothing else on it changes."""

import re

import pytest

from finsense.cards import BarsCard, BarSeries, QuoteCard, TableCard
from finsense.cards.code import CodeCard
from finsense.wording.cards import worded_cards
from tests.scripted_model import Refuses, think
from tests.wording.test_every_tool import results

ENGLISH = re.compile("[a-z]{2}")
NAMES = re.compile(r"Apple|Acme Invented Corp|SPDR S&P 500 ETF")


def test_every_title_and_column_has_words(replay, monkeypatch):
    texts = set()
    for result in results(monkeypatch):
        before = result.model_copy(deep=True)
        for card in worded_cards(result.cards, "ur"):
            texts |= {card.title, *getattr(card, "columns", [])}
            texts |= {series.name for series in getattr(card, "series", [])}
            if getattr(card, "columns", None) and card.columns[0] == "":
                texts |= {row[0] for row in card.rows}
        assert worded_cards(result.cards, "en") == result.cards == before.cards
    assert len(texts) > 100
    missing = sorted(text for text in texts if ENGLISH.search(NAMES.sub("", text)))
    assert missing == [], "add to cards.toml"


@pytest.mark.parametrize("language", ["ur", "roman-ur"])
def test_tickers_and_names_that_are_also_words_are_kept(language):
    bars = [BarSeries(name="LOW", unit="%", values=[1, 2])]
    cards = [
        QuoteCard(title="Target", source="Test", quotes=[]),
        BarsCard(title="DAY", source="Test", categories=["CASH", "BETA"], series=bars),
        TableCard(title="LOW", source="Test", columns=["LOW", "debt"], rows=[["Target", "Price"]]),
    ]
    assert worded_cards(cards, language) == cards
    news = QuoteCard(title="Target in the news", source="Test", quotes=[])
    assert re.match("Target (خبروں|khabron)", worded_cards([news], language)[0].title)


def test_what_code_made_keeps_its_authors_words():
    cards = [
        CodeCard(title="Python code 1", source="Test", anchor="a", code="", read=[], printed=""),
        TableCard(title="Holdings", source="Test", columns=["Weight"], rows=[]),
    ]
    assert worded_cards(cards, "ur") == cards


def test_code_reads_in_english_what_the_user_sees_in_urdu(served):
    code = 'print("found", columns("AAPL statements")[""][0], *series("DGS10"))'
    served.model.will(
        think(
            ("financial_statements", {"symbols": ["AAPL"]}), ("macro_series", {"series": ["DGS10"]})
        ),
        think(("run_python", {"code": code})),
        "ہو گیا۔",
    )
    cards = [event["card"] for event in served.ask("ذرا حساب لگا دیں").of("card")]
    assert "AAPL کے مالی گوشوارے" in [card["title"] for card in cards]
    assert cards[-1]["printed"].strip() == "found Revenue dates DGS10"


def test_failures_follow_the_language(served):
    served.model.will(think(("quote", {"symbols": ["ZZZZ"]})), Refuses(401, "No."))
    run = served.ask("ذرا حساب لگا دیں")
    assert "ZZZZ کا یہ ڈیٹا نہیں ملا" in run.of("step")[-1]["problem"]
    assert "نے کلید قبول نہیں کی" in run.error
