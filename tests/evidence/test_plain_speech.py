"""The many ways to word a true figure raise no alarm, and the same wordings catch a wrong one."""

import pytest

from tests.evidence.answers import answer, fact

FY = "fiscal year to Sep {}".format
FACTS = [
    fact("a1", "AAPL", "revenue", 383.29e9, "USD", period=FY(2023)),
    fact("a2", "AAPL", "revenue", 391.04e9, "USD", period=FY(2024)),
    fact("a3", "AAPL", "revenue", 416.16e9, "USD", period=FY(2025)),
    fact("a4", "AAPL", "net_income", 112.01e9, "USD", period=FY(2025)),
    fact("a5", "AAPL", "eps", 7.46, "USD", period=FY(2025)),
    fact("a6", "AAPL", "net_margin", 26.92, "%"),
    fact("a7", "AAPL", "total_return", 9.05, "%", period="2024-12-31 to 2025-12-31"),
    fact("a8", "AAPL", "weight", 50.73, "%"),
    fact("a9", "AAPL", "value", 6226, "USD"),
    fact("a10", "AAPL", "price", 271.86, "USD"),
    fact("a11", "AAPL", "max_drawdown", -31.07, "%"),
    fact("b1", "portfolio", "value", 12272.6, "USD"),
    fact("b2", "portfolio", "weight of Technology", 89.94, "%"),
    fact("c1", "LUCK.KA", "debt", 15.25, "%"),
    fact("c2", "LUCK.KA", "debt_limit", 37, "%"),
    fact("c3", "OGDC.KA", "debt_limit", 37, "%"),
    fact("d1", "NVDA", "revenue", 215.94e9, "USD", name="NVIDIA CORP"),
    fact("d2", "MCD", "revenue", 25.92e9, "USD", name="MCDONALDS CORP"),
    # So many percentages that a whole one may match by chance.
    *(fact(f"e{n}", "SPY", "volatility", n + 0.4, "%") for n in range(21, 180, 4)),
]


@pytest.mark.parametrize(
    "text",
    [
        "LUCK ka qarz {{c1}} hai, had 37% hai.",
        "لکی سیمنٹ کا قرض {{c1}} ہے جو 37 فیصد کی حد سے کم ہے۔",
        "Tech is 90%.",
        "Chips and software are 90% of your savings.",
        "Apple comes to 51%.",
        "ایپل 51 فیصد ہے۔",
        "Nvidia's revenue was {{d1}}.",
        "McDonald's revenue was {{d2}}.",
        "Revenue was {{a1}}, {{a2}} and {{a3}} in 2023, 2024 and 2025.",
        "Revenue was {{a1}}, {{a2}} and {{a3}} in FY2023, FY2024, and FY2025.",
        "Profit on those sales was {{a4}}.",
        "Its worst return was {{a11}}, peak to trough.",
        "OGDC's limit is {{c2}}.",
        "KMI's limit is {{c2}}.",
        "Apple returned {{a7}} in 2025.",
        "Goldman Sachs sees revenue of {{a3}}.",
        "Schwab quotes a price of {{a10}}.",
        "Google payments lifted revenue to {{a3}}.",
        "Samsung trails at {{a3 - a2}} less.",
        "Gap was {{a3 - a2}}.",
        "Management reported revenue of {{a3}}.",
        "ایپل کی آمدنی {{a3}}، خالص آمدنی {{a4}} اور فی حصص آمدنی {{a5}} رہی۔",
        "خالص منافع {{a5}} فی حصص رہا۔ خالص منافع 27 فیصد ہے۔ خالص منافع کی شرح {{a6}} ہے۔",
        "Har share par khalis munafa {{a5}} hai.",
        "| | 2025 |\n|-|-|\n| آمدنی فی حصص | {{a5}} |\n| آمدنی بعد از ٹیکس | {{a4}} |\n",
        "Apple ka khalis munafa {{a4}} raha, aur saal ka munafa {{a7}}.",
    ],
)
def test_a_true_figure_is_verified(text):
    assert {figure.verified for figure in answer(text, facts=FACTS).figures} == {True}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Apple's market share is 27%.", "Only its digits"),
        ("Apple returned {{a7}} in 2024.", "another year"),
        ("In 2026 Apple returned 9.05%.", "another year"),
        ("Revenue was {{a3}} in 2023, a record.", "another year"),
        ("Tesla reported revenue of $416.16 billion.", "belongs to"),
        ("Microsoft earned {{a4}}.", "belongs to"),
        ("By comparison, Samsung had revenue of {{a2}}.", "belongs to"),
        ("IBM booked a net profit of {{a4}}.", "belongs to"),
        ("Tesla ki aamdani {{a3}} thi.", "belongs to"),
        ("OGDC's debt is {{c1}}.", "belongs to"),
        ("It did well on sales of {{a4}}.", "belongs to"),
        ("ایپل کا خالص منافع {{a3}} رہا۔", "belongs to"),
        ("ایپل کی آمدنی {{a4}} رہی۔", "belongs to"),
        ("Apple ka khalis munafa {{a3}} raha.", "belongs to"),
    ],
)
def test_a_wrong_figure_is_unverified(text, reason):
    [figure] = answer(text, facts=FACTS).figures
    assert not figure.verified
    assert reason in figure.label


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("A 10% fall would cost {{0.1 * b1}}.", "$1,227.26"),
        ("A 50% fall would cost {{0.5 * b1}}.", "$6,136.30"),
        ("You would lose {{b1 * 10%}} in a 10% fall.", "$1,227.26"),
        ("Trimming Apple to 30% would free {{a9 - 0.3 * b1}}.", "$2,544.22"),
        ("If it falls 10%, you have {{b1 * (1 - 0.1)}}.", "$11,045.34"),
        ("Agar 10% gira to {{b1 * 0.9}} bachega.", "$11,045.34"),
        ("10 فیصد کمی سے {{0.1 * b1}} کا نقصان ہوگا۔", "$1,227.26"),
    ],
)
def test_a_supposition_supports_its_sum_and_is_no_figure(text, shown):
    [figure] = answer(text, facts=FACTS).figures
    assert (figure.text, figure.verified) == (shown, True)
    assert "Supposed in this answer" in [source.name for source in figure.sources]


@pytest.mark.parametrize(
    "text",
    [
        "Apple will rise 12% to {{a10 * 1.12}}.",
        "Apple 12% upar hoga aur {{a10 * 1.12}} tak jayega.",
        "Apple fell 12% last year, which would have cost {{0.12 * a9}}.",
        "A 12% fall would cost {{0.2 * b1}}.",
        "A 12% fall would cost {{0.12 * 5000}}.",
    ],
)
def test_a_claim_is_no_supposition(text):
    assert [figure.verified for figure in answer(text, facts=FACTS).figures] == [False, False]


def test_a_supposition_does_not_excuse_a_wrong_currency():
    [figure] = answer("A 10% fall would cost Rs {{0.1 * b1}}.", facts=FACTS).figures
    assert (figure.verified, figure.label) == (False, "This is in USD, not Rs")
