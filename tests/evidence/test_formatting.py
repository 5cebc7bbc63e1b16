import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from finsense.evidence.formatting import SIGNS, formatted
from finsense.evidence.references import annotated
from tests.evidence.answers import FACTS, fact, verdicts


@pytest.mark.parametrize(
    ("value", "unit", "text"),
    [
        (1_234_000_000, "USD", "$1.23bn"),
        (999_999_000, "USD", "$1.00bn"),
        (-2.675, "USD", "-$2.68"),
        (0.00001234, "USD", "$0.00001234"),
        (1234.5, "PKR", "Rs 1,234.50"),
        (1234.5, "INR", "₹1,234.50"),
        (45, "CAD", "C$45.00"),
        (2850, "JPY", "¥2,850"),
        (12.3, "CHF", "CHF 12.30"),
        (70.1, "USD/barrel", "$70.10/barrel"),
        (9.0512, "%", "9.05%"),
        (100, "%", "100%"),
        (99.999, "%", "100.00%"),
        (0.015, "%", "0.015%"),
        (-1e-9, "%", "0.00%"),
        (25, "bp", "25 bp"),
        (31.24, "x", "31.2x"),
        (280.15, "PKR/USD", "280.15 PKR/USD"),
        (1.08432, "USD/EUR", "1.0843 USD/EUR"),
        (40, "shares", "40 shares"),
        (15.2e9, "shares", "15.20bn shares"),
        (1.2, "", "1.2"),
    ],
)
def test_a_value_reads_as_people_write_it(value, unit, text):
    assert formatted(value, unit) == text


def test_no_two_currencies_share_a_sign():
    assert len(set(SIGNS.values())) == len(SIGNS)


def test_the_model_reads_each_value_beside_its_id():
    assert annotated(r"Up {{a2}}, \{\{a2\}\}", FACTS) == r"Up 9.05% [a2], \{\{a2\}\}"


@given(
    st.floats(1e-3, 1e14),
    st.sampled_from([1, -1]),
    st.sampled_from([*SIGNS, "CHF", "%", "pp", "bp", "x", "points", "shares", "PKR/USD", ""]),
)
@example(0.03125, -1, "bp")
def test_a_value_typed_as_it_was_shown_is_verified(size, sign, unit):
    facts = [fact("a1", "AAPL", "level", size * sign, unit)]
    text = f"It is {formatted(size * sign, unit)}."
    assert verdicts(text, facts=facts, passages=[]) == [True]
