from datetime import date

import pytest

from finsense.agent.first_look import plan
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.mentions.question import Question
from finsense.tools.market.conversions import conversion_in
from finsense.tools.registry import all_commands, all_tools
from finsense.tools.tool import Context

MARKET_TOOLS = {
    name for name, tool in all_tools().items() if ".market." in tool.function.__module__
}


def calls(text, market=None):
    planned = plan(text, Context("user", market, date(2027, 1, 2)))
    return {call.tool: call.args for call in planned if call.tool in MARKET_TOOLS}


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("What's Tesla trading at?", "quote"),
        ("How did AAPL do in 2025?", "price_history"),
        ("Show me an NVDA chart", "price_history"),
        ("What is the P/E of MSFT?", "company_profile"),
        ("MSFT price to earnings", "company_profile"),
        ("AAPL revenue by quarter", "financial_statements"),
        ("OGDC ki aamdani kitni hai", "financial_statements"),
        ("When does NVDA report?", "earnings"),
        ("What is the price target for AAPL?", "analyst_targets"),
        ("OGDC کا ڈیویڈنڈ کتنا ہے؟", "dividends"),
        ("AAPL return in 2025 with dividends", "price_history"),
        ("What is the expense ratio of QQQ?", "fund_holdings"),
        ("I hold QQQ, what is its price?", "quote"),
        ("OGDC ki khabrein", "company_news"),
        ("How is the market doing today?", "market_overview"),
        ("aaj market kaisi hai", "market_overview"),
        ("مارکیٹ کیسی ہے؟", "market_overview"),
        ("How is the Turkish market doing?", None),
        ("How is the market price of a bond set?", None),
        ("What is a dividend?", None),
    ],
)
def test_cues(text, tool):
    assert list(calls(text)) == ([tool] if tool else [])


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("/compare AAPL MSFT 2025", {"symbols": ["AAPL", "MSFT"], "period": "2025"}),
        ("/chart SPY DGS10 5y", {"symbols": ["SPY"], "period": "5y", "series": "DGS10"}),
        ("/statements apple quarterly", {"symbols": ["apple"], "quarterly": True}),
        ("/quote PPL.US", {"symbols": ["PPL.US"]}),
        ("/quote NYSE:PPL", {"symbols": ["NYSE:PPL"]}),
        ("/market", {}),
        ("/market Pakistan", {"market": "PK"}),
        ("/convert 50 GBp to USD", {"base": "GBX", "target": "USD", "amount": 50}),
        ("/convert 50 try usd", {"base": "TRY", "target": "USD", "amount": 50}),
        ("/convert 2025 USD to PKR", {"base": "USD", "target": "PKR", "amount": 2025}),
        (
            "/convert 1 USD to PKR on 2026-06-30",
            {"base": "USD", "target": "PKR", "amount": 1, "on": "2026-06-30"},
        ),
    ],
)
def test_commands(text, args):
    assert list(calls(text).values()) == [args]


@pytest.mark.parametrize("text", ["2000 USD to PKR", "convert 2000 USD to PKR", "2000 ZAR in USD"])
def test_an_amount_is_not_taken_for_a_year(text):
    planned = calls(text)
    assert list(planned) == ["convert_currency"]
    assert planned["convert_currency"]["amount"] == 2000


@pytest.mark.parametrize(
    ("market", "text", "pair"),
    [
        ("IN", "100 dollars in rupees", "USD INR"),
        ("IN", "100 dollars in Pakistani rupees", "USD PKR"),
        ("US", "100 dollars in rupees", "USD PKR"),
        ("CA", "$100 in euros", "CAD EUR"),
        ("CA", "/convert 100 US dollars to dollars", "USD CAD"),
        ("QA", "500 riyal kitne rupay hain", "QAR PKR"),
    ],
)
def test_a_currency_with_no_country_is_the_one_at_home(market, text, pair):
    args = calls(text, market)["convert_currency"]
    assert [args["base"], args["target"]] == pair.split()


def test_an_amount_leaves_the_period_beside_it_clear():
    assert calls("AAPL return on 2000 USD in 2024")["price_history"]["period"] == "2024"


@pytest.mark.parametrize(
    "text",
    ["Apple's EPS in {}", "What were Apple's earnings in {}?", "How did Apple's {} earnings look?"],
)
@pytest.mark.parametrize("years_ago", [2, 4])
def test_a_past_years_earnings_come_from_the_statements(text, years_ago):
    assert [*calls(text.format(now().year - years_ago))] == ["financial_statements"]


@pytest.mark.parametrize(
    "text",
    [
        "Microsoft Q3 results",
        "How was Nvidia's last quarter?",
        "Meta third quarter numbers",
        "OGDC ka pichli seh mahi ka result kya tha",
        "لکی سیمنٹ کے سہ ماہی نتائج کیسے رہے؟",
    ],
)
def test_a_quarters_results_are_its_earnings_and_statements(text):
    planned = calls(text)
    assert [*planned] == ["earnings", "financial_statements"]
    assert planned["financial_statements"]["quarterly"]


@pytest.mark.parametrize("text", ["Apple earnings Q2 {}", "AAPL revenue in Q1 {}"])
def test_a_quarter_that_yahoo_has_dropped_gets_its_year_and_not_later_quarters(text):
    assert calls(text.format(now().year - 2)) == {
        "financial_statements": {"symbols": ["AAPL"], "quarterly": False}
    }


@pytest.mark.parametrize(
    "text", ["AAPL return numbers for Q1 2025", "How much did I earn on AAPL last quarter?"]
)
def test_an_investors_own_results_are_prices(text):
    assert [*calls(text)] == ["price_history"]


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        ("Should I stick with Disney?", "DIS"),
        ("Is it time to get out of Intel?", "INTC"),
        ("Hub Power mein rahun ya nikal jaun?", "HUBC.KA"),
        ("کیا میں لکی سیمنٹ رکھوں یا بیچ دوں؟", "LUCK.KA"),
        ("Should I stick with Netflix?", ""),
        ("Should I stick with Verizon or switch to a cheaper plan?", ""),
        ("Should I stick with Apple or go to Samsung?", ""),
        ("I need to get out of Walmart before 5pm", ""),
        ("Honda rakhun ya bech dun?", ""),
    ],
)
def test_keeping_a_stock_is_told_from_keeping_a_supplier(text, symbols):
    assert calls(text).get("quote", {}).get("symbols", []) == symbols.split()


@pytest.mark.parametrize(
    "text", ["/chart AAPL FY25", "/compare KO PEP 2023 5y", "/convert 1 USD to PKR on 03/04/2025"]
)
def test_a_command_names_a_doubtful_period_as_the_problem(text):
    with pytest.raises(UserFacingError, match=r"The (period|date) is not clear"):
        calls(text)


def test_each_commands_example_is_understood():
    for name, (command, tool) in all_commands().items():
        if tool.name in MARKET_TOOLS:
            assert tool.check(calls(f"/{name} {command.example}")[tool.name])


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("100 USD to PKR", ("USD", "PKR", 100)),
        ("How much is $1,500.50 in euros?", ("USD", "EUR", 1500.5)),
        ("5 lakh rupay kitne dollar hain", ("PKR", "USD", 5e5)),
        ("Rs 1,50,000 in dirhams", ("PKR", "AED", 150_000)),
        ("۱۰۰ ڈالر کتنے روپے ہیں", ("USD", "PKR", 100)),
        ("how many rupees is 2k canadian dollars", ("CAD", "PKR", 2000)),
        ("100 Singapore dollars to PKR", None),
        ("100 USD to Sri Lankan rupees", None),
        ("two hundred dollars in rupees", None),
        ("1.000,50 EUR to USD", None),
        ("1 000 EUR to USD", None),
        ("I put $500 in Apple", None),
    ],
)
def test_conversions_are_read_or_left_alone(text, read):
    args = conversion_in(Question(text, [], [], {}))
    assert (args and tuple(args.values())) == read


@pytest.mark.parametrize(
    "text",
    [
        "What was Apple's P/E in 2019?",
        "What was MSFT's market cap 3 years ago?",
        "MSFT P/E in FY19",
        "2019 mein OGDC ka P/E kya tha",
        "QQQ holdings in 2015",
        "NVDA price target in March 2021",
        "TSLA news in March 2020",
        "AAPL earnings in 2019",
        "AAPL revenue in 2015",
        "KO dividends in 2012",
        "Was TSLA halal in 2019?",
    ],
)
def test_todays_figures_are_no_answer_about_the_past(text):
    assert plan(text, Context("user")) == []


@pytest.mark.parametrize(
    ("text", "tool"),
    [
        ("What is Apple's P/E?", "company_profile"),
        ("I bought AAPL in 2020, what is its P/E?", "company_profile"),
        ("12-month price target for NVDA", "analyst_targets"),
        ("TSLA news this week", "company_news"),
        ("What were AAPL earnings last quarter?", "earnings"),
        ("AAPL revenue last year", "financial_statements"),
    ],
)
def test_a_period_within_a_tools_reach_is_no_obstacle(text, tool):
    assert [call.tool for call in plan(text, Context("user"))] == [tool]
