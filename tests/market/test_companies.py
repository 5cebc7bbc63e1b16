import re
from datetime import date

import pytest

from finsense.tools.market.tables import recorded, tabulate
from finsense.tools.result import Result


def test_companies_side_by_side(replay, run):
    answer = run("company_profile", symbols=["AAPL", "MSFT"])
    assert answer["AAPL", "price_to_sales"] == (3, "x")
    assert answer["AAPL", "ev_to_ebitda"] == (12, "x")
    assert "|Trailing P/E|15.0x|22.0x|" in answer.text
    assert "|Forward P/E|12.5x|–|" in answer.text
    assert answer.cards[0].columns == ["", "AAPL", "MSFT"]


def test_one_request_serves_profile_earnings_and_targets(replay, run):
    assert "invented maker" in run("company_profile", symbols=["AAPL"]).result.passages[0].text
    assert run("analyst_targets", symbols=["AAPL"])["AAPL", "implied_change"] == (20, "%")
    answer = run("earnings", symbols=["AAPL"])
    assert "Next report: 2027-01-28 (estimated, not confirmed)" in answer.text
    assert answer.values("AAPL", "surprise") == [(20, "%"), (-5, "%"), (10, "%")]
    assert len(replay.requests_to("/quoteSummary/")) == 1


def test_annual_statements_are_fiscal_and_their_ratios_calculated(replay, run):
    answer = run("financial_statements", symbols=["AAPL"])
    latest = {f.measure: f.value for f in answer.facts if f.period == "fiscal year to Sep 2026"}
    wanted = {
        "revenue_growth": 25,
        "gross_margin": 40,
        "return_on_equity": 40,
        "current_ratio": 1.5,
    }
    assert {name: latest[name] for name in wanted} == wanted
    bars = answer.cards[0]
    assert bars.categories == ["Sep 2024", "Sep 2025", "Sep 2026"]
    assert bars.series[0].values == [320e9, 400e9, 500e9]


def test_a_quarter_grows_on_the_same_quarter_a_year_before(replay, run):
    answer = run("financial_statements", symbols=["AAPL"], quarterly=True)
    assert answer.values("AAPL", "revenue_growth") == [(30, "%")]
    assert not answer.values("AAPL", "return_on_equity")


def test_real_statements_from_saved_yfinance_output(shared_replay, run):
    answer = run("financial_statements", symbols=["JPM", "XOM"])
    assert answer.values("JPM", "net_income")[-1] == (57_048e6, "USD")
    assert answer.values("XOM", "total_debt")


def test_dividends_say_when_none_were_found(replay, run):
    assert "No dividends were found" in run("dividends", symbols=["NVDA"]).text


def test_dividends_fall_back_on_payments_where_no_rate_is_declared(replay, run):
    answer = run("dividends", symbols=["AAPL", "SPLT"])
    assert answer["AAPL", "yearly_dividend"] == (0.6, "USD")
    assert "$0.15 on 2026-11-09" in answer.text
    assert answer["SPLT", "trailing_yield"] == (3.47, "%")
    assert answer["SPLT", "split_ratio"] == (4, "")


def test_a_fund_and_something_that_is_not_one(replay, run):
    answer = run("fund_holdings", symbols=["SPY", "AAPL"])
    assert answer["SPY", "expense_ratio"] == (0.1, "%")
    assert answer["SPY", "weight of Apple Inc"] == (7, "%")
    assert answer.cards[1].categories == ["Technology", "Financial Services", "Real Estate"]
    assert "no fund data for AAPL" in answer.text


def test_news_is_quoted_as_text_with_its_links(replay, run):
    answer = run("company_news", symbols=["AAPL"])
    assert r"2026-12-30, Invented Wire: Phone sales rise 12% in \[invented\] survey" in answer.text
    assert answer.cards[0].links[1].url == "https://news.example/factory"
    assert "900 people" in answer.result.passages[1].text


@pytest.mark.parametrize(
    ("args", "converted"),
    [
        ({"base": "usd", "target": "pkr", "amount": 100}, "Rs 28,000.00"),
        ({"base": "PKR", "target": "USD", "amount": 1400}, "$5.00"),
        ({"base": "EUR", "target": "PKR"}, "Rs 350.00"),
        ({"base": "BTC", "target": "EUR", "amount": 0.5}, "€32,000.00"),
        ({"base": "USD", "target": "PKR", "on": "2026-07-01"}, "Rs 275.00"),
        ({"base": "USD", "target": "PKR", "on": "2026-09-01"}, "No exchange rate"),
        ({"base": "GBp", "target": "USD"}, "hundredth of GBP"),
        ({"base": "USD", "target": "XYZ"}, "No exchange rate was found for XYZ"),
    ],
)
def test_conversions(replay, run, args, converted):
    assert converted in run("convert_currency", **args).text


def test_the_overview_follows_the_home_market_and_substitutes_nothing(replay, run):
    answer = run("market_overview", home="PK")
    assert {fact.subject for fact in answer.facts} == {"PKR=X", "OGDC.KA"}
    assert "No prices were found for KSE-100" in answer.text
    assert run("market_overview", home="PK", market="usa")["^GSPC", "price"] == (6000, "points")
    assert "no overview of “NG”" in run("market_overview", home="NG").text


@pytest.mark.parametrize(
    "tool",
    ["quote", "price_history", "company_profile", "financial_statements", "earnings", "dividends"],
)
def test_every_number_in_the_text_is_a_fact(replay, run, tool):
    answer = run(tool, symbols=["AAPL"])
    not_figures = r"\{\{f\d+\}\}|\d{4}-\d\d-\d\d|[A-Z][a-z]{2} \d{4}|52-week"
    assert answer.facts
    assert not re.search(r"\d", re.sub(not_figures, "", answer.result.text))


def test_a_row_that_one_company_lacks_keeps_its_place():
    result, day = Result(), date(2026, 12, 31)
    have = {"A": "price beta cash", "B": "price eps"}
    columns = {
        name: recorded(
            result.about(name, source="S", as_of=day), dict.fromkeys(has.split(), (1, ""))
        )
        for name, has in have.items()
    }
    tabulate(result, columns, title="T", source="S")
    assert [row[0] for row in result.cards[0].rows] == ["Price", "EPS", "Beta", "Cash"]
