import pytest

from finsense.evidence.facts import Passage, Source
from tests.evidence.answers import answer, fact, verdicts


@pytest.mark.parametrize(
    "text",
    [
        "Apple closed at $271.86, or $272, or about $270.",
        "Revenue was $1.2bn, 1,200 million dollars, USD 1.23 billion, over $1.2B.",
        "It returned 9.05%, or 9.1 per cent, or 9%, at 31.2x earnings.",
        "The yield rose 25 bp, or 0.25 percentage points.",
        "Profit was Rs 1.2 crore, 120 lakh rupees, Rs. 1,20,00,000 or 1 crore 20 lakh.",
        "منافع ۱٫۲ کروڑ روپے اور قیمت ۱٬۲۳۴٫۵ روپے رہی۔",
        "MSFT میں ۳٫۲ فیصد کمی ہوئی۔",
        "MSFT 3.2 fisad gira, jabke AAPL 9% barha.",
        "MSFT fell 3.2%, a 3.2% drop, or −3.2%.",
        "The maximum drawdown was 17.4%.",
        "AAPL rose 9.05% while Microsoft lost 3.2%.",
        "AAPL and MSFT closed at $271.86 and $483.62 respectively.",
        "It is $483.62 for Microsoft and $271.86 for Apple.",
        "Apple beat Microsoft, returning 9.05% against -3.2%.",
        "Apple returned 9.05%, ahead of Microsoft, and closed at $271.86.",
        "Apple rose 9.05% as yields added 25 bp.",
        "Apple traded at $249.30–271.86.",
        "Sales were $1,496.5 million, or $1.5bn (up from $1.2 billion).",
        "The net result was $(98.3) million, a loss of $98.3m, and orders fell 14.6%.",
        "| | AAPL | MSFT |\n|-|-|-|\n| Price | $271.86 | $483.62 |\n| Return % | 9.05 | (3.2) |",
        "| # | Company | Revenue ($bn) |\n|-|-|-|\n| 1 | Apple | 1.23 |",
        "## Microsoft\nIt is dear.\n\nApple is not. The price is $271.86.",
    ],
)
def test_a_true_figure_is_verified(text):
    assert set(verdicts(text)) == {True}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Apple closed at $281.86.", "Not found"),
        ("Apple closed at $270.", "Not found"),
        ("Revenue was $12.3bn.", "Not found"),
        ("Revenue was $1.23m.", "Not found"),
        ("The yield rose 25%.", "Not found"),
        ("The P/E is 8.", "Not found"),
        ("Sales were $1,496.5 billion.", "Not found"),
        ("قیمت ۹۹۹ روپے ہے۔", "Not found"),
        ("| | Revenue ($m) |\n|-|-|\n| Apple | 1.23 |", "Not found"),
        ("Lucky Cement trades at $1,234.50.", "another unit"),
        ("It trades at ₹1,234.50.", "another unit"),
        ("Shopify trades at US$145.50.", "another unit"),
        ("The margin is 31.2%.", "another unit"),
        ("Sales were Rs 1,496.5 million.", "another unit"),
        ("Microsoft returned 9.05%.", "belongs to"),
        ("Microsoft, unlike Apple, returned 9.05%.", "belongs to"),
        ("Microsoft returned 3.2% despite its costs.", "direction"),
        ("In March 15 million were sold.", "Not found"),
        ("It was 9.05% for MSFT.", "belongs to"),
        ("Microsoft is large. It returned 9.05%.", "belongs to"),
        ("## Microsoft\n- Price: $271.86", "belongs to"),
        ("| | Price |\n|-|-|\n| MSFT | $271.86 |", "belongs to"),
        ("| | AAPL | MSFT |\n|-|-|-|\n| Price | n/a | $271.86 |", "belongs to"),
        ("MSFT rose 3.2%.", "direction"),
        ("MSFT returned 3.2%.", "direction"),
        ("AAPL fell by about 9%.", "direction"),
        ("AAPL returned -9.05%.", "direction"),
        ("MSFT میں ۳٫۲ فیصد اضافہ ہوا۔", "direction"),
        ("The net result was $98.3 million.", "direction"),
        ("Orders grew 14.6%.", "direction"),
        ("Sales in 2019 were $1,202.9 million.", "another year"),
    ],
)
def test_a_false_figure_is_unverified_and_says_why(text, reason):
    [figure] = answer(text).figures
    assert not figure.verified
    assert reason in figure.label


def test_figures_swapped_between_companies_are_both_caught():
    assert verdicts("AAPL and MSFT closed at $483.62 and $271.86.") == [False, False]
    assert verdicts("Apple is at $483.62, and Microsoft at $271.86.") == [False, False]


@pytest.mark.parametrize(
    "text",
    [
        "On 2026-12-31, 31 December 2026, Dec. 31, 2026, 31/12/2026 and 31-Dec-26 at 16:30 or 4pm.",
        "In 2025, FY2025, FY25, 2024-25, 2020–2024, Q3, H1, the 1990s and on the 21st.",
        "1. First\n2) Second\n**3.** Third\n### 4. Fourth",
        "The 10-year yield, 52-week high, 50- and 200-day averages, 30 days and 1Y or 5y returns.",
        "The S&P 500, KSE-100, KMI 30, Nikkei 225, a 10-K, an 8-K, a 13F, 3M, 7203.T and a 401(k).",
        "See [the filing](https://example.com/a/1234.5?x=99) or https://example.com/77.",
        "Here are 3 reasons, and the top 20 holdings; see Note 17 on page 45.",
        "۳۱ دسمبر ۲۰۲۶ کو، پچھلے ۵۲ ہفتوں میں",
    ],
)
def test_dates_names_and_counts_are_not_figures(text):
    assert answer(text).figures == []


def test_a_figure_from_the_user_alone_says_so():
    [figure] = answer("You have Rs 500,000.", user=["mere paas 5 lakh rupay hain"]).figures
    assert [source.name for source in figure.sources] == ["Your own words"]


def test_digits_in_a_facts_own_name_and_measure_are_not_flagged():
    facts = [fact("a1", "VOO", "95% value at risk", 2.1, "%", name="Vanguard 500 Index Fund")]
    text = "Vanguard 500 Index Fund: the 95% value at risk is {{a1}}."
    assert verdicts(text, facts=facts) == [True, True]


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("(Rupees in thousand)\nFinance cost (4,131,530) (2,750,747)", "a cost of Rs 4.13 arab"),
        ("| | £'000 |\n| Sales | 8,120 |", "£8.1m"),
        ("Income was $24.2 million.\n| Income | $24,193 |\n| Tax | 7,310 |", "$7.31 million"),
        ("A dividend of 18 cents, in Australian dollars.", "A$0.18"),
        ("The shares closed at 250p.", "£2.50"),
    ],
)
def test_a_passage_is_read_in_its_own_scale_and_currency(source, text):
    passages = [Passage(text=source, source=Source(name="Report"))]
    assert verdicts(text, passages=passages) == [True]
