"""Sales and amounts of money, told in a chat."""

from datetime import date

import pytest

from finsense.agent.first_look import plan
from finsense.documents.holdings.typed import read_typed
from finsense.store import portfolios
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context, Gathered
from tests.uploads.test_portfolio_import import bring, held, say


def is_cued(user, text):
    calls = plan(text, Context(user.name, None, date(2027, 1, 2)))
    return "save_typed_holdings" in [call.tool for call in calls]


@pytest.fixture
def owner(user):
    say(user, "I own 20 AAPL at $150")
    return user


def test_an_amount_of_money_is_never_saved_as_shares(user):
    for text in [
        "mere paas 5 lakh ke LUCK shares hain",
        "mere paas 5 lakh ka FFC hai",
        "mere paas LUCK ke 50000 rupay ke shares hain",
        "mere paas 5000 LUCK mein hain",
        "میرے پاس ۵ لاکھ کے LUCK شیئرز ہیں",
        "I have 50k in AAPL",
        "I have $5,000 of VTI",
        "I own 5 lakh LUCK",
    ]:
        assert is_cued(user, text), text
        assert "amount of money" in say(user, text).warnings[0]
    assert held(user) == []


@pytest.mark.parametrize(
    ("text", "quantity", "cost"),
    [
        ("mere paas 5 lakh LUCK shares hain", 500_000, None),
        ("mere paas LUCK ke 2 crore shares hain", 20_000_000, None),
        ("I have 5k shares of AAPL", 5000, None),
        ("I have 20 AAPL worth $5,000", 20, None),
        ("My portfolio: AAPL 20 in my IRA", 20, None),
        ("I bought 1000 LUCK for 5 lakh", 1000, 500_000),
    ],
)
def test_quantities_and_costs_keep_their_scale(text, quantity, cost):
    (position,) = read_typed(text).positions
    assert (position.quantity, position.cost) == (quantity, cost)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("I sold all my AAPL", []),
        ("I own 0 AAPL", []),
        ("I sold 20 shares of Apple today.", []),
        ("میں نے سارے AAPL بیچ دیے۔", []),
        ("Sold 5 AAPL at $200, what is my tax?", [("AAPL", 15)]),
        ("maine 5 AAPL bech diye", [("AAPL", 15)]),
        ("I sold 25 AAPL. I own 7 AAPL", [("AAPL", 7)]),
    ],
)
def test_a_plain_sale_is_recorded(owner, text, left):
    assert is_cued(owner, text)
    assert not say(owner, text).warnings
    assert held(owner) == left


def test_a_sale_keeps_the_average_cost_and_counts_once(owner):
    say(owner, "I sold 5 AAPL")
    assert "recorded today already" in say(owner, "I sold 5 AAPL").warnings[0]
    (holding,) = portfolios.load(owner.name).holdings
    assert (holding.quantity, holding.cost) == (15, 2250)


def test_a_sale_is_of_the_shares_since_a_split(user):
    holding = {"symbol": "SPLT", "quantity": 10, "counted": date(2022, 1, 3)}
    account = portfolios.Account(key="typed", name="Typed in chat", holdings=[holding])
    portfolios.update(user.name, lambda portfolio: portfolio.put(account))
    say(user, "I sold 15 SPLT")
    assert held(user) == [("SPLT", 25)]


def test_a_sale_in_doubt_changes_nothing_and_says_so(owner):
    bring(owner, "Symbol,Quantity\nMSFT,3")
    for text in [
        "I sold 25 AAPL",
        "I sold some AAPL",
        "I sold $500 of AAPL",
        "I sold 5 AAPL last year",
        "I sold 5 AAPL calls",
        "I sold 5 AAPL?",
        "I sold 5 AAPL but bought them back",
        "Suppose this. I sold 5 AAPL",
        "I sold 5 AAPL and 2 TSLA",
        "I sold all my MSFT",
        "Remove AAPL from my portfolio",
    ]:
        assert is_cued(owner, text), text
        assert "Nothing was removed" in say(owner, text).warnings[0]
    assert held(owner) == [("AAPL", 20), ("MSFT", 3)]


def test_questions_suppositions_and_news_are_no_sales(owner):
    for text in [
        "What if I sold all my AAPL?",
        "Should I sell 5 AAPL?",
        "agar maine 5 AAPL beche hote",
        "Buffett sold 5 AAPL",
        "I sold my house",
        "Remove AAPL from my watchlist",
    ]:
        assert not is_cued(owner, text), text


def test_what_was_not_saved_is_said_in_the_users_language(user):
    said = Gathered(questions=["mere paas 5 lakh ka FFC hai"])
    context = Context(user.name, language="roman-ur", gathered=lambda: said)
    (warning,) = tool_named("save_typed_holdings").run({}, context).warnings
    assert "mehfooz nahi hui" in warning


@pytest.mark.parametrize("text", ["I bought 5 AAPL", "maine 5 AAPL kharide hain"])
def test_a_purchase_never_replaces_what_was_held(owner, text):
    assert "how many you own now" in say(owner, text).warnings[0]
    assert held(owner) == [("AAPL", 20)]


@pytest.mark.parametrize(
    "text",
    [
        "I bought 5 more AAPL",
        "I just bought 20 more shares of Apple",
        "I have another 5 AAPL",
        "I added 5 AAPL",
        "maine 5 aur AAPL kharide",
        "میں نے مزید 20 AAPL خریدے",
    ],
)
def test_more_of_a_holding_asks_for_the_whole(owner, text):
    assert is_cued(owner, text)
    assert "how many you own now" in say(owner, text).warnings[0]
    assert held(owner) == [("AAPL", 20)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I bought 5 ZZQX", "ZZQX"),
        ("I bought 5 more AAPL", "Another quantity"),
        ("I sold 50 AAPL", "more of AAPL than is saved"),
        ("I bought 5 MSFT and 5 SPY", "the limit is 2"),
        ("I bought 9999999999999999999 SPY", "too large"),
        ("I own 900000000000000000 SPY and 900000000000000000 SPY", "too large"),
        ("I have $9999999999999999999 in cash", "too large"),
    ],
)
def test_a_refusal_is_not_called_saved(owner, monkeypatch, text, cause):
    monkeypatch.setattr(portfolios, "MOST_HOLDINGS", 2)
    result = say(owner, text)
    assert "Saved" not in result.text
    assert not any(card.accounts for card in result.cards)
    assert cause in " ".join(result.warnings)
    assert held(owner) == [("AAPL", 20)]


def test_only_what_a_message_saved_is_listed_as_saved(owner):
    result = say(owner, "I bought 5 AAPL, 3 MSFT and 4 ZZQX")
    assert [fact.subject for fact in result.facts] == ["MSFT"]
    assert held(owner) == [("AAPL", 20), ("MSFT", 3)]


def test_a_sale_is_still_told_when_the_rest_of_the_message_is_refused(owner, monkeypatch):
    monkeypatch.setattr(portfolios, "MOST_HOLDINGS", 1)
    result = say(owner, "I sold 5 AAPL. I own 3 MSFT")
    assert "The sale is recorded" in result.text
    assert "Not saved" in result.warnings[0]
    assert held(owner) == [("AAPL", 15)]
