import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from finsense.documents.holdings.accounts import mask_account_numbers
from finsense.documents.holdings.typed import read_typed
from finsense.documents.holdings.values import number
from tests.holdings.files import held


@pytest.mark.parametrize(
    "text",
    [
        "I own 20 AAPL and 1,500 MEBL",
        "I have 20 shares of Apple, 1500 shares in Meezan Bank. How am I doing?",
        "i hold 20 aapl,1500 mebl what should I do",
        "I own 20 AAPL and 1500 MEBL, should I buy 5 MSFT?",
        "My portfolio:\nAAPL 20\nMEBL: 1500",
        "mere paas 20 AAPL aur MEBL ke 1.5 hazar shares hain",
        "میرے پاس ایپل کے ۲۰ شیئرز اور 1500 MEBL ہیں",
    ],
)
def test_typed_holdings(text):
    assert held(read_typed(text)) == {"AAPL": 20, "MEBL": 1500}


@pytest.mark.parametrize(
    ("text", "cost", "currency"),
    [
        ("I own 10 AAPL at $150.50", 1505, "USD"),
        ("I bought 10 AAPL for $1,500", 1500, "USD"),
        ("I bought 10 AAPL for 150 each", 1500, "USD"),
        ("I have 100 MEBL, average cost Rs. 210", 21000, "PKR"),
        ("mere paas 100 MEBL hain 210 rupay par", 21000, "PKR"),
    ],
)
def test_typed_costs(text, cost, currency):
    (position,) = read_typed(text).positions
    assert (position.cost, position.cost_currency) == (cost, currency)


@pytest.mark.parametrize(
    "text",
    [
        "should I buy 20 AAPL",
        "What if I own 20 AAPL?",
        "Do I own 20 AAPL?",
        "I don't own 20 AAPL",
        "I bought 10 AAPL and sold 5",
        "my friend has 20 AAPL",
        "I have $5000 in AAPL",
        "I have 5000 in AAPL",
        "I hold 30% AAPL",
        "I added 5 AAPL to my watchlist",
        "I have 2 kids, 2 TFSA accounts and 5000 USD",
        "agar mere paas 20 AAPL hote",
        "کیا مجھے 20 AAPL خریدنے چاہیے",
    ],
)
def test_what_is_not_a_holding(text):
    assert read_typed(text) is None


def test_a_ticker_of_two_markets_is_left_open():
    assert read_typed("I own 100 PPL").positions[0].market is None


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("Account 123-456789 holds", "Account …6789 holds"),
        ("a/c no. 54321", "a/c no. …321"),
        ("account 1234 5678 9012", "account …9012"),
        ("Z12345678,ACME,10", "…5678,ACME,10"),
        ("ACME,10,87654321,5", "ACME,10,…4321,5"),
        ("PK36ABCD0000001123456702", "…6702"),
        ("42101-1234567-1", "…5671"),
    ],
)
def test_account_numbers_are_masked(text, masked):
    assert mask_account_numbers(text) == masked


def test_figures_dates_and_securities_are_not_masked():
    text = "US1111111118 on 2026-01-31: 1,234,567,890 or $12345678, account 12345.67, plan 2026"
    assert mask_account_numbers(text) == text


@settings(max_examples=50)
@given(st.decimals(-(10**9), 10**9, places=2), st.sampled_from([",.", ".,", " ,", "'."]))
def test_numbers_in_any_spelling(figure, marks):
    text = f"{figure:,}".translate(str.maketrans(",.", marks))
    assert number(text) == number(f"€{text}") == figure
    assert number(f"({text.lstrip('-')})") == -abs(figure)
