"""Cash, told in a chat."""

import pytest

from finsense.documents.holdings.typed_cash import read_cash
from finsense.store import portfolios
from tests.uploads.test_portfolio_import import held, say
from tests.uploads.test_typed_changes import is_cued


def cash(user):
    return [account.cash for account in portfolios.load(user.name).accounts]


@pytest.mark.parametrize(
    ("text", "home", "amounts"),
    [
        ("I own 20 AAPL, 10 MSFT, 15 TLT and $5,000 in cash", "PKR", {"USD": 5000}),
        ("I have $5k cash and 300 euros in cash. Am I ok?", None, {"USD": 5000, "EUR": 300}),
        ("I have $1,200.50 in cash, how much zakat is due?", "CAD", {"CAD": 1200.5}),
        ("I have $900 CAD in cash", "USD", {"CAD": 900}),
        ("My portfolio:\n- AAPL 20\n- Cash: 700 usd", None, {"USD": 700}),
        ("I own 500 MEBL and Rs. 1,50,000 cash", None, {"PKR": 150_000}),
        ("mere paas 2 lakh rupay cash hain", None, {"PKR": 200_000}),
        ("mere paas 2 lakh rupay cash hain", "INR", {"INR": 200_000}),
        ("میرے پاس 500 MEBL اور ۵۰ ہزار روپے نقد ہیں۔", None, {"PKR": 50_000}),
    ],
)
def test_plain_cash_is_read_with_its_currency(text, home, amounts):
    read = read_cash(text, home)
    assert (read.amounts, read.in_doubt) == (amounts, False)


@pytest.mark.parametrize(
    "text",
    [
        "I own 20 AAPL and 5000 in cash",
        "I own 20 AAPL and $5,000",
        "I own 20 AAPL. Also $5,000 in cash.",
        "I have Rs 5000 in cash",
        "I have €5.000 in cash",
        "I have -$500 in cash",
        "I have $500 more in cash",
        "I have $50,000 in cash and stocks",
        "I have $5,000 in the bank",
        "I have $5,000 in cash, what should I buy?",
        "I have $5,000 in cash?",
        "I have $5,000 in cash, if the sale goes through",
        "Suppose this. I have $5,000 in cash",
        "mere paas 2 lakh 50 hazar rupay cash hain",
    ],
)
def test_cash_in_doubt_is_not_saved_and_says_so(user, text):
    assert is_cued(user, text)
    assert "not saved as cash" in say(user, text).warnings[0]
    assert not any(cash(user))


@pytest.mark.parametrize(
    "text",
    [
        "I have $5,000 to invest, what should I buy?",
        "If I had $5,000 in cash, what then?",
        "agar mere paas 2 lakh rupay cash hote",
        "Apple has $50 million in cash",
        "I have 10% in cash",
        "I own 20 AAPL at $150, worth $5,000",
        "I own 500 Meezan Bank and $5,000 of VTI",
    ],
)
def test_what_is_no_cash(text):
    assert not read_cash(text)


def test_cash_replaces_what_was_typed_and_outlasts_other_changes(user):
    for _ in range(2):
        assert not say(user, "I own 20 AAPL and $5,000 in cash").warnings
    say(user, "I own 25 AAPL")
    assert (held(user), cash(user)) == ([("AAPL", 25)], [{"USD": 5000}])
    say(user, "I have $300 in cash")
    say(user, "I sold all my AAPL")
    assert cash(user) == [{"USD": 300}]


def test_cash_in_another_account_is_not_counted_twice(user):
    account = portfolios.Account(key="broker", name="Broker", cash={"USD": 5000})
    portfolios.update(user.name, lambda portfolio: portfolio.put(account))
    assert "already in Broker" in say(user, "I have $5,000 in cash").warnings[0]
    assert cash(user) == [{"USD": 5000}]
