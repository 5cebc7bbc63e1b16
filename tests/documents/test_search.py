import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.documents import vocabulary
from finsense.documents.document import Document
from finsense.documents.reading import read_document
from finsense.documents.search import Index

STORY = "We make cement in Multan. A quick look at the ratio of clinker to gypsum shows progress."
BALANCE_SHEET = """Statement of Financial Position
(Rupees in thousand)
| 2025 | 2024
NON-CURRENT ASSETS
Property, plant and equipment | 900 | 800
Intangible assets | 9 | 8
CURRENT ASSETS
Stock-in-trade | 40 | 30
Trade debts | 50 | 45
Cash and bank balances | 10 | 5
| 100 | 80
Total assets | 1,009 | 888
Share capital | 300 | 300
Unappropriated profit | 449 | 338
Long term loans | 200 | 200
CURRENT LIABILITIES
Trade and other payables | 60 | 50"""
INCOME = """Statement of Profit or Loss
(Rupees in thousand)
| 2025 | 2024
Turnover | 700 | 600
Cost of sales | (400) | (380)
Gross profit | 300 | 220
Administrative expenses | (50) | (40)
Finance cost | (20) | (25)
Profit before taxation | 230 | 155
Profit for the year | 160 | 110"""
REVIEW = "Directors' Review\nTurnover rose mainly due to exports, partly offset by lower prices."


def index_of(*pages):
    return Index.from_bytes(Index.build(Document(title="Acme", pages=list(pages))).to_bytes())


@pytest.fixture(scope="module")
def report():
    return index_of(STORY, REVIEW, BALANCE_SHEET, "", INCOME)


@pytest.mark.parametrize(
    ("question", "pages"),
    [
        ("What is the quick ratio?", {3}),
        ("What was COGS in FY25?", {5}),
        ("Work out the inventory turnover", {3, 5}),
        ("ROE?", {3, 5}),
        ("Why did revenue grow?", {2, 5}),
        ("کمپنی کا منافع کتنا تھا؟", {5}),
        ("company ka qarza kitna hai", {3}),
        ("gypsum", {1}),
    ],
)
def test_a_question_finds_the_pages_that_answer_it(report, question, pages):
    assert {hit.page for hit in report.search(question, len(pages))} == pages


def test_nothing_is_found_for_words_that_are_absent(report):
    assert report.search("zebra") == report.search("") == []


def test_an_excerpt_has_whole_rows_under_their_headers_and_scale(report):
    assert report.search("financial charges", 1)[0].excerpt.split("\n") == [
        "Statement of Profit or Loss",
        "(Rupees in thousand)",
        "| 2025 | 2024",
        "…",
        "Finance cost | (20) | (25)",
    ]


def test_a_total_with_no_label_comes_with_its_group(report):
    excerpt = report.search("current assets", 1)[0].excerpt
    assert "Cash and bank balances | 10 | 5\n| 100 | 80" in excerpt


def test_a_table_that_runs_over_a_page_keeps_its_headers():
    hit = index_of("(in millions)\n| 2025 | 2024\nApples | 1 | 2", "Pears | 3 | 4").search("pears")[
        0
    ]
    assert hit == (2, "[page 1] (in millions)\n[page 1] | 2025 | 2024\nPears | 3 | 4")


def test_a_scale_stated_once_for_every_table_is_quoted():
    index = index_of("Tabular dollars are in millions.", STORY, "| 2025 | 2024\nPears | 3 | 4")
    assert index.search("pears")[0].excerpt.startswith("[page 1] Tabular dollars are in millions.")


def test_the_scale_of_another_table_is_not_borrowed():
    page = (
        f"{STORY}\n" * 8 + "(in millions) | 2025\nApples | 1\nOur shops:\nPlace | Open\nLima | 12"
    )
    assert "millions" not in index_of(page).search("Lima")[0].excerpt


def test_formal_exhibits_rank_below_the_report():
    index = index_of("Exhibit 10.1\nTerms", "Bonus plan", "Exhibit 99.1\nOur bonus plan is new")
    assert [hit.page for hit in index.search("bonus plan")] == [3, 2]


@given(st.text(), st.integers(0, 9))
def test_any_question_gives_distinct_pages_within_the_limit(report, question, limit):
    pages = [hit.page for hit in report.search(question, limit)]
    assert len(set(pages)) == len(pages) <= limit


def test_the_vocabulary_names_only_what_exists():
    for topic in vocabulary.topics().values():
        assert set(topic.needs) <= set(vocabulary.topics())
        assert set(topic.sections) <= set(vocabulary.sections())
        assert all(words.strip() for words in topic.names + topic.asks)


def test_both_halves_of_a_pakistani_balance_sheet_are_found(shared_data):
    path = shared_data / "market/psx/financials/MLCF_quarterly_report_2025-03-31.pdf"
    index = Index.build(read_document(path.read_bytes(), path.name))
    hits = index.search("What is the quick ratio?", 4)
    assert {hit.page for hit in hits} == {7, 8, 29, 30}
    assert all("Rupees in thousand" in hit.excerpt for hit in hits)
