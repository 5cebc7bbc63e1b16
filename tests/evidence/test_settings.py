"""True numbers that an answer gives to the wrong company, measure, year, scale or direction."""

import pytest

from finsense.evidence.facts import Passage, Source
from tests.evidence.answers import answer, fact

FACTS = [
    fact("a1", "AAPL", "price", 307.34, "USD"),
    fact("a2", "AAPL", "total_return", 30.7, "%", period="2023-12-29 to 2024-12-31"),
    fact("a3", "AAPL", "total_return", -26.4, "%", period="2021-12-31 to 2022-12-30"),
    fact("a4", "AAPL", "revenue", 416.16e9, "USD", period="fiscal year 2024-09-29 to 2025-09-27"),
    fact("a5", "AAPL", "revenue", 391.04e9, "USD", period="fiscal year to Sep 2024"),
    fact("a6", "AAPL", "net_income", 112.01e9, "USD", period="fiscal year to Sep 2025"),
    fact("a7", "AAPL", "gross_margin", 46.9, "%"),
    fact("a8", "AAPL", "net_margin", 24.3, "%"),
    fact("a9", "AAPL", "volatility", 22.7, "%"),
    fact("a10", "AAPL", "beta", 1.086, ""),
    fact("a11", "AAPL", "trailing_pe", 37.16, "x"),
    fact("a12", "AAPL", "shares", 15.2e9, "shares"),
    fact("b1", "MSFT", "price", 450.24, "USD"),
    fact("b2", "MSFT", "total_return", 12.9, "%", period="2023-12-29 to 2024-12-31"),
    fact("c1", "LUCK.KA", "price", 452.3, "PKR"),
    fact("d1", "GOOG", "price", 180.55, "USD", name="Alphabet Inc."),
    fact("e1", "HD", "revenue", 159.5e9, "USD", period="fiscal year to Jan 2025"),
    fact("e2", "HD", "revenue", 152.7e9, "USD", period="fiscal year to Jan 2024"),
]
# As a PDF's table is read: no bars at the edges, so a first bar ends an empty cell.
REPORT = """|  | 2025 | 2024
| Note | (Rupees in thousand)
Net sales | 13 | 124,511,744 | 115,324,942
Earnings per share |  | 22.59 | 18.91"""


def rendered(text):
    return answer(text, facts=FACTS, passages=[Passage(text=REPORT, source=Source(name="Report"))])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Nvidia trades at {{a1}}.", "belongs to"),
        ("Tesla's P/E is 37.2.", "belongs to"),
        ("| Company | Price |\n|-|-|\n| Nvidia | {{a1}} |", "belongs to"),
        ("Metric | Microsoft\n--|--\nPrice | {{a1}}", "belongs to"),
        ("Here is how Microsoft looks:\n\n- Price: {{a1}}", "belongs to"),
        ("1. **Microsoft**\n   - Price: {{a1}}", "belongs to"),
        ("Microsoft is strong. The shares trade at {{a1}}.", "belongs to"),
        ("Apple's revenue was {{a6}}.", "belongs to"),
        ("Apple's net margin is 46.9%.", "belongs to"),
        ("| | Apple |\n|-|-|\n| Gross margin | {{a8}} |", "belongs to"),
        ("Apple has a 24% share of the phone market.", "Only its digits"),
        ("Apple's dividend yield is 23%.", "Only its digits"),
        ("Apple returned {{a2}} in 2022.", "another year"),
        ("Apple's 2024 revenue was $416.2 billion.", "another year"),
        ("| | FY2024 |\n|-|-|\n| Revenue | {{a4}} |", "another year"),
        ("Net sales in 2024 were Rs 124.5 billion.", "another year"),
        ("Net sales were Rs 124.5 million.", "another scale"),
        ("Net sales were Rs 124,511,744.", "another scale"),
        ("EPS was Rs 22,590.", "Not found"),
        ("Apple returned {{abs(a3)}}.", "direction"),
        ("Apple returned {{-a2}}.", "direction"),
        ("Apple: +{{abs(a3)}}", "direction"),
        ("Apple returned -**30.7%**.", "direction"),
        ("Apple ▼30.7%", "direction"),
        ("Apple lost a painful 30.7%.", "direction"),
        ("Microsoft beat Apple by {{a2 - b2}}.", "direction"),
        ("Lucky Cement trades at $**452.30**.", "another unit"),
        ("Lucky Cement trades at 452.30$.", "another unit"),
        ("Apple trades at 307.34/- rupees.", "another unit"),
        ("Apple could reach {{a1 * 1.09}}.", "1.09 was not found"),
        ("The price target is 2000.", "Not found"),
        ("Support level 295 is key.", "Not found"),
        ("Lucky Cement ka P/E 9 raha.", "Not found"),
        ("It trades at ५५२ rupees.", "Not found"),
    ],
)
def test_a_figure_in_the_wrong_setting_is_unverified(text, reason):
    [figure] = rendered(text).figures
    assert not figure.verified
    assert reason in figure.label


@pytest.mark.parametrize(
    "text",
    [
        "Google trades at {{d1}}.",
        "Compared with Apple:\n- Price: {{b1}}",
        "Apple returned -26.4% in 2022, and 12.9% was Microsoft's.",
        "Revenue and net income were {{a4}} and {{a6}} in FY2025.",
        "In 2025 revenue rose from {{a5}} to {{a4}}.",
        "Apple's 2022 loss was followed by a {{a2}} gain.",
        "HD had revenue of {{e1}} in fiscal 2024.",
        "Margins are fat: 47% gross and 24% net. It swings about 23% a year.",
        "ایپل کا مارجن 24 فیصد ہے",
        "| | 2022 | 2024 |\n|-|-|-|\n| Apple | -26% | 31% |",
        "| Metric ($bn) | FY2025 |\n|-|-|\n| Revenue | 416.2 |\n| Beta | 1.09 |",
        "Apple gave back 26.4%, or ▼26.4%, and lost {{abs(a3)}}.",
        "Apple beat Microsoft by {{a2 - b2}}, and Microsoft trailed Apple by {{a2 - b2}}.",
        "It must gain {{1 / (1 + a3) - 1 as %}} to recover.",
        "Net sales in 2025 were Rs 124.5 arab, and EPS was Rs 22.59.",
        "In thousands of rupees:\n\n| | 2025 |\n|-|-|\n| Net sales | Rs 124,511,744 |",
    ],
)
def test_a_figure_in_its_own_setting_is_verified(text):
    assert {figure.verified for figure in rendered(text).figures} == {True}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{a4 / 1000}} billion", "$416.16bn"),
        ("{{a12 / 1e9}} billion shares", "15.20bn shares"),
        ("Rs {{124,511,744 - 115,324,942}}", "Rs 9.19bn"),
        ("Rs {{124,511,744 - 115,324,942}} thousand", "Rs 9.19bn"),
        ("{{1 / a11}}%", "2.69%"),
    ],
)
def test_a_calculation_is_shown_at_its_true_size(written, shown):
    result = rendered(written)
    assert (result.text, [figure.verified for figure in result.figures]) == (shown, [True])
