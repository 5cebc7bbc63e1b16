import pytest

from tests.evidence.answers import DAY, REPORT, answer, fact, verdicts


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{a1}}", "$271.86"),
        ("{{ A1 }}", "$271.86"),
        ("{{a1} now", "$271.86 now"),
        ("{{b1 - a1}}", "$211.76"),
        ("{{a2 - b2}}", "12.25 pp"),
        ("{{a2 + e1}}", "9.30%"),
        ("{{e1 * 100}} basis points", "25 bp"),
        ("{{(a1 / a4 - 1) * 100}}", "9.05%"),
        ("{{a1 / a4 - 1 as %}}", "9.05%"),
        ("{{pct(a1 / a4 - 1)}}", "9.05%"),
        ("{{a1 / a4 - 1}}%", "9.05%"),
        ("{{(a1 / a4 - 1) * 100 as %}}%", "9.05%"),
        ("{{(a1 / a4) ^ (1 / 3) - 1 as %}}", "2.93%"),
        ("{{20 * a1}}", "$5,437.20"),
        ("{{g1 × a1}}", "$10,874.40"),
        ("{{abs(b2)}}", "3.20%"),
        ("{{avg(a1, b1)}} or {{max(a1, b1)}}", "$377.74 or $483.62"),
        ("{{a1 * a2}}", "$24.61"),
        ("{{a1 * a2 / 100}}", "$24.61"),
        ("{{a1 / 100 * a2}}", "$24.61"),
        ("{{a4 * (1 + a2)}}", "$271.86"),
        ("{{a4 * (1 + a2 / 100)}}", "$271.86"),
        ("{{a1 / a5}}", "$8.70"),
        ("{{a1 * d1}}", "Rs 76,161.58"),
        ("{{c1 / d1 + a1}}", "$276.27"),
        ("{{(1,496.5 - 1,202.9) / 1,202.9 as %}}", "24.41%"),
        ("{{1,496.5 - 1,202.9}} million", "$293.60 million"),
        ("{{(1,496.5 - 44.1) / 56.7}}", "25.62"),
        ("{{66.4 + (98.3)}} and {{66.4 + (44.1)}}", "-31.9 and 110.5"),
        ("{{a3 / 1e9}} billion", "$1.23bn"),
        ("${{a1}}", "$271.86"),
        ("Rs. {{c1}}", "Rs. 1,234.50"),
        ("$1 = Rs {{d1}}", "$1 = Rs 280.15"),
        ("{{a1:.2f}} and {{a1 / a4 - 1:.1%}}", "$271.86 and 9.05%"),
        ("${{h1}}", "$145.50 CAD"),
        ("{{a2}}% and {{a2}} percent.", "9.05% and 9.05%."),
        ("{{a2}} فیصد", "9.05%"),
        ("{{a3}} billion dollars.", "$1.23bn."),
        ("{{g1}} shares, {{a5}}x, {{a1}} per share", "40 shares, 31.2x, $271.86 per share"),
        ("MSFT fell {{b2}}", "MSFT fell 3.20%"),
        ("MSFT is down by **{{b2}}**", "MSFT is down by **3.20%**"),
        ("Its return fell to {{b2}}", "Its return fell to -3.20%"),
        ("It returned 9.05% [a2].", "It returned 9.05%."),
        ("It returned {{9.05% [a2]}}.", "It returned 9.05%."),
        ("{{$483.62 [b1] - $271.86 [a1]}}", "$211.76"),
        ("The price is [a1].", "The price is $271.86."),
        ("Apple fell {{a6}} at worst", "Apple fell 17.40% at worst"),
    ],
)
def test_a_reference_is_shown_with_its_unit_once(written, shown):
    rendered = answer(written)
    assert rendered.text == shown
    assert rendered.figures
    assert all(figure.verified for figure in rendered.figures)


@pytest.mark.parametrize(
    ("written", "reason"),
    [
        ("{{a1 + c1}}", "USD and PKR"),
        ("{{a1 + a2}}", "USD and %"),
        ("{{c1 * d1}}", "PKR times PKR"),
        ("{{c1 / a1 as %}}", "not a percentage"),
        ("{{z9}}", "no fact z9"),
        ("{{a1 / (a1 - a1)}}", "zero"),
        ("{{a5 ^ 100 ^ 100}}", "too large"),
        ("{{b2 ^ 0.5}}", "no root"),
        ("{{price}}", "could not be read"),
        ("{{}}", "could not be read"),
        ("{{__import__('os')}}", "could not be read"),
        ("{{open(a1)}}", "no function"),
        ("{{" + "(" * 250 + "a1" + ")" * 250 + "}}", "could not be read"),
        ("{{" + "-" * 500 + "a1}}", "too deeply"),
        ("{{a1 - b", "cut short"),
    ],
)
def test_arithmetic_with_no_answer_is_a_marker_that_says_why(written, reason):
    rendered = answer(written)
    [figure] = rendered.figures
    assert (rendered.text, figure.verified) == ("[?]", False)
    assert reason in figure.label


@pytest.mark.parametrize(
    "written",
    [
        "{{1400}}",
        "{{14 * 100}}",
        "{{a1 * 0 + 1400}}",
        "{{a1 * 0}}",
        "{{a1 / a1 * 87}}",
        "{{a1 + 50}}",
        "{{a1 * 1.37}}",
        "{{a1 * (1 + 37 / 100)}}",
        "{{a1 * 37%}}",
        "{{a1 + a1 * 37 / 100}}",
        "{{1,496.5 - 1,302.9}}",
        "{{98.3 - 66.4}}",
        "{{1,496.5 - 1,202.9}} billion",
        "${{c1}}",
        "{{a1}} rupees",
        "{{a1}}%",
        "Microsoft trades at {{a1}}.",
        "MSFT rose {{b2}}.",
        "MSFT gained {{abs(b2)}}.",
        "AAPL fell {{a2}}.",
        "AAPL fell {{a1 - a4}}.",
        "AAPL میں {{a2}} کمی ہوئی",
    ],
)
def test_a_reference_cannot_make_an_untruth_verified(written):
    assert verdicts(written) == [False]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{a1 * 1.37}}", "$372.45"),
        ("{{a1 * (1 + 37%)}}", "$372.45"),
        ("{{150 * a1}}", "$40,779.00"),
        ("{{5000 * d1}}", "Rs 1.40m"),
        ("{{5000 * a1 / a4}}", "$5,452.47"),
    ],
)
def test_arithmetic_may_use_the_users_numbers(written, shown):
    rendered = answer(written, user=["I have 150 shares and $5,000. What if it rises 37%?"])
    [figure] = rendered.figures
    assert (rendered.text, figure.verified) == (shown, True)
    assert "Your own words" in [source.name for source in figure.sources]


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("{{(30 + 35 + 34) / 3}}%", "33%"),
        ("{{(30 + 35 + 34) / 3 as %}}", "33.00%"),
        ("{{(17 - 8) / 8}}%", "112.50%"),
        ("{{$(17 + 3)}}", "$20.00"),
    ],
)
def test_an_average_of_percentages_is_not_taken_for_a_ratio(written, shown):
    table = "| Margin (%) | 30 | 35 | 34 |\n| Fees | $17 | 8 | 3 |"
    rendered = answer(written, passages=[REPORT.model_copy(update={"text": table})])
    assert (rendered.text, [f.verified for f in rendered.figures]) == (shown, [True])


def test_a_figure_leads_to_its_sources_and_formula():
    price, change = answer("{{a1}}, up {{a1 - a4}}").figures
    assert (price.label, price.formula) == ("AAPL price", None)
    assert (price.sources[0].url, price.sources[0].as_of) == ("https://example.com/aapl", DAY)
    assert change.formula == "[AAPL price, 2026-12-31] - [AAPL price, 2025-12-31]"
    assert [source.as_of.year for source in change.sources] == [2026, 2025]


@pytest.mark.parametrize("text", [r"\{\{a1\}\}", "{a} [link](x) [a] [z9] {{ open\nline", "a {"])
def test_other_brackets_are_left_alone(text):
    assert answer(text).model_dump() == {"text": text, "figures": []}


def test_labels_and_formulas_name_a_measure_in_words():
    facts = [fact("a1", "AAPL", "trailing_pe", 30, "x"), fact("a2", "AAPL", "forward_pe", 25, "x")]
    trailing, gap = answer("{{a1}}, or {{a1 - a2}} more", facts=facts).figures
    assert trailing.label == "AAPL trailing P/E"
    assert gap.formula == "[AAPL trailing P/E, 2026-12-31] - [AAPL forward P/E, 2026-12-31]"


@pytest.mark.parametrize("written", ["USD {{a2}}", "a {{a2}} USD return", "in USD 9.05%"])
def test_a_currency_code_beside_a_percentage_says_what_it_is_measured_in(written):
    assert verdicts(written) == [True]


@pytest.mark.parametrize(
    ("opening", "verified"),
    [
        ("Apple did well. That was ahead of Microsoft.", True),
        ("Apple beat Microsoft.", True),
        ("Microsoft did well.", False),
    ],
)
def test_it_may_be_any_company_just_named(opening, verified):
    written = opening + " It also fell less on the way, with a worst drop of {{a6}}."
    assert verdicts(written) == [verified]


def test_a_ticker_may_be_one_letter():
    facts = [fact("a1", "AAPL", "weight", 92.07, "%"), fact("a2", "V", "weight", 7.93, "%")]
    assert verdicts("AAPL 92%, V 7.93%", facts=facts) == [True, True]
    assert verdicts("V 92%, AAPL 7.93%", facts=facts) == [False, False]


def test_a_company_is_known_by_its_urdu_name():
    facts = [
        fact("a1", "LUCK.KA", "price", 450, "PKR", urdu_name="لکی سیمنٹ"),
        fact("a2", "MEBL.KA", "price", 320, "PKR", urdu_name="میزان بینک"),
    ]
    assert verdicts("لکی سیمنٹ {{a1}} اور میزان بینک {{a2}} پر ہے", facts=facts) == [True, True]
    assert verdicts("میزان بینک کی قیمت {{a1}} ہے", facts=facts) == [False]
    assert verdicts("لکی سیمنٹ میزان بینک سے مہنگا ہے، یعنی {{a1}}", facts=facts) == [True]
