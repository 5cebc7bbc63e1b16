from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.agent.first_look import plan
from finsense.errors import UserFacingError
from finsense.tools.portfolio.goal_words import goal_in
from finsense.tools.portfolio.shock_words import shocks_in
from finsense.tools.tool import Context

OURS = {"portfolio", "portfolio_risk", "watchlist", "scenario"}
FED = {"fed_surprise_bp": 25}


def calls(text):
    planned = plan(text, Context("user", None, date(2027, 1, 2)))
    return {call.tool: call.args for call in planned if call.tool in OURS}


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("What if the Fed hikes 25 bps?", {"shocks": FED}),
        ("what if fed hikes 25bps", {"shocks": FED}),
        ("What happens to my portfolio if the Fed raises rates by 0.25%?", {"shocks": FED}),
        ("If the Fed hikes by a quarter point, how do my holdings do?", {"shocks": FED}),
        ("How would a 25 bp Fed hike affect my portfolio?", {"shocks": FED}),
        ("agar Fed 25 bps barha de to kya hoga?", {"shocks": FED}),
        ("اگر فیڈ 25 بیسس پوائنٹس بڑھا دے تو کیا ہوگا؟", {"shocks": FED}),
        ("What happens to TLT if the Fed hikes 25 bps?", {"shocks": FED, "symbols": ["TLT"]}),
        ("What if the Fed cuts 50 basis points?", {"shocks": {"fed_surprise_bp": -50}}),
        ("What if the 10-year yield rises 1%?", {"shocks": {"yield_10y_bp": 100}}),
        (
            "Suppose oil jumps 20% and the S&P 500 falls 10%",
            {"shocks": {"oil": 20, "us_stocks": -10}},
        ),
        ("what if Nvidia drops 30%?", {"shocks": {"Nvidia": -30}}),
        ("How would my portfolio have done in 2008?", {"replay": "2008"}),
        (
            "what if I move half of my NVDA into bonds",
            {"trades": [{"sell": "NVDA", "buy": "bonds", "percent": 50}]},
        ),
        ("/scenario dollar +5% for GLD", {"shocks": {"dollar": 5}, "symbols": ["GLD"]}),
        ("/replay March 2020", {"replay": "2020"}),
        ("/replay 2025-02-19 to 2025-04-08", {"replay": "2025-02-19/2025-04-08"}),
        ("/rebalance SPY 60, AGG 40", {"target": {"SPY": 60, "AGG": 40}}),
        ("/rebalance 70/30", {"target": {"stocks": 70, "bonds": 30}}),
        ("/goal 6000 annually for 10 years", {"goal": {"years": 10, "monthly": 500}}),
        (
            "/goal $300/week for 15 years at 7% a year",
            {"goal": {"years": 15, "monthly": 1300, "currency": "USD", "return_pct": 7}},
        ),
        ("/goal withdraw 3,000 a month for 30 years", {"goal": {"years": 30, "monthly": -3000}}),
        (
            "/goal Rs 5 crore in 20 years, 50k a month, 9% inflation",
            {
                "goal": {
                    "years": 20,
                    "target": 5e7,
                    "monthly": 5e4,
                    "currency": "PKR",
                    "inflation_pct": 9,
                }
            },
        ),
    ],
)
def test_a_plain_what_if_is_read(text, args):
    assert calls(text) == {"scenario": args}


@pytest.mark.parametrize(
    "text",
    [
        "What if the Fed hikes?",
        "What if the Fed doesn't hike 25 bps?",
        "What if the Fed hikes to 5%?",
        "What if the Fed hikes 25 bps three times?",
        "What if the Fed hikes 25 bps and inflation rises 2%?",
        "What if Nvidia's revenue falls 10%?",
        "What if the market falls 500 points?",
        "What if I sell my house?",
        "Did the Fed hike 25 bps?",
        "Can you tell me if the Fed hiked 25 bps?",
        "I own 20 AAPL. What if the Fed hikes 25 bps?",
        "I own 20 AAPL; how is my portfolio?",
    ],
)
def test_anything_less_plain_is_left_to_the_model(text):
    assert calls(text) == {}


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("How is my portfolio doing?", "portfolio"),
        ("mera portfolio kaisa hai", "portfolio"),
        ("How risky are my holdings?", "portfolio_risk"),
        ("Show my watchlist", "watchlist"),
    ],
)
def test_questions_about_ones_own_holdings(text, tool):
    assert calls(text) == {tool: {}}


@pytest.mark.parametrize(
    "text",
    [
        "500 a month for 2.5 years",
        "withdraw 4% for 30 years",
        "withdraw 3,000 for 30 years",
        "save 500 a month to spend 100k in 10 years",
        "$1m in 20 years, Rs 50,000 a month",
    ],
)
def test_a_goal_in_doubt_is_not_guessed(text):
    assert goal_in(text) is None


@given(st.integers(1, 500), st.sampled_from([("hikes", 1), ("cuts", -1)]))
def test_percent_and_basis_points_agree(size, move):
    verb, sign = move
    expected = {"fed_surprise_bp": sign * size}
    assert shocks_in(f"the Fed {verb} {size} bps") == expected
    assert shocks_in(f"the Fed {verb} rates by {size / 100}%") == expected


@pytest.mark.parametrize(
    "text",
    ["Is my portfolio halal?", "How much zakat is due on my portfolio?", "Purify my holdings"],
)
def test_a_shariah_question_does_not_fetch_the_overview(text):
    assert calls(text) == {}


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("/goal I work at Walmart and want 1m in 20 years, 500 a month", None),
        ("/goal I work at Walmart and put 500 a month in SPY for 20 years", ["SPY"]),
        ("/goal 1m in 20 years with Apple and Microsoft, 500 a month", ["AAPL", "MSFT"]),
        ("/replay 2022 on Tesla", ["TSLA"]),
        ("I work at Walmart. What if the Fed hikes 25 bps?", None),
    ],
)
def test_a_what_if_is_not_about_a_company_named_in_passing(text, symbols):
    assert calls(text)["scenario"].get("symbols") == symbols


@pytest.mark.parametrize(
    "text", ["How would a 25 bp Fed hike affect Apple?", "How did my portfolio do in 2022?"]
)
def test_todays_portfolio_is_no_answer_to_another_question(text):
    assert calls(text) == {}


@pytest.mark.parametrize(
    ("text", "cause"),
    [("/rebalance 70/40", "add up to 100, not 110"), ("/rebalance 60/30/10", "what each share")],
)
def test_a_target_that_cannot_be_read_names_the_cause(text, cause):
    with pytest.raises(UserFacingError, match=cause):
        calls(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/goal 1m in 0 years", "A goal must be 1 to 100 years away, not 0."),
        ("/goal 0 in 10 years", "A goal's amount must be more than zero."),
        ("/rebalance 150% stocks", "The target adds up to more than 100%."),
        ("/scenario SPY up 5000%", "A shock can be at most 2000 percent or basis points."),
    ],
)
def test_a_number_out_of_range_is_refused_in_plain_words(own, run, text, cause):
    own(("SPY", 1))
    assert run("scenario", **calls(text)["scenario"]).text == cause


def test_a_target_cannot_be_a_short(own, run):
    own(("SPY", 1))
    assert "less than zero" in run("scenario", target={"SPY": 110, "AGG": -10}).text
