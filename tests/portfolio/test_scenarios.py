import math

import pytest


def test_a_fed_surprise_lowers_spy_on_the_real_data(shared_replay, run):
    answer = run("scenario", symbols=["SPY"], shocks={"fed_surprise_bp": 25})
    assert -1.4 < answer["SPY", "expected_return"][0] < -0.6


def test_a_fed_move_counts_only_as_far_as_it_surprises(own, run):
    own(("NVDA", 100), cash={"USD": 10_000})
    answer = run("scenario", shocks={"fed_surprise_bp": 25})
    assert answer["NVDA", "expected_return"][0] == pytest.approx(-1.96, abs=0.1)
    assert answer["portfolio", "expected_change"][0] == pytest.approx(-196, abs=10)
    assert run("scenario", shocks={"fed_expected_bp": 25})["portfolio", "expected_return"][0] == 0


def test_with_no_portfolio_the_home_market_stands_in(market, run):
    answer = run("scenario", shocks={"fed_surprise_bp": 25})
    assert answer["SPY", "expected_return"] == (-0.98, "%")
    assert "No portfolio is saved" in answer.text


def test_the_market_sectors_and_tickers_are_those_of_home(own, run):
    own(("PPL.KA", 100), ("MEBL.KA", 50))
    for shock, size in ({"market": -10}, -12), ({"PPL": -30}, -30), ({"energy": 5}, 5):
        answer = run("scenario", home="PK", shocks=shock)
        assert answer["PPL.KA", "expected_return"][0] == pytest.approx(size, abs=0.1)


def test_a_fall_in_the_rupee_lifts_what_is_held_in_dollars(own, run):
    own(("MEBL.KA", 70), cash={"USD": 100})
    answer = run("scenario", home="PK", shocks={"PKR": -20})
    assert answer["USD cash", "expected_return"] == (25, "%")
    assert answer["portfolio", "expected_change"] == (7000, "PKR")


def test_a_fall_in_the_rupee_lifts_every_other_currency_too(own, run):
    own(("MEBL.KA", 70), cash={"GBP": 100})
    answer = run("scenario", home="PK", shocks={"PKR": -20})
    assert answer["GBP cash", "expected_return"] == (25, "%")
    assert answer["MEBL.KA", "expected_return"] == (0, "%")
    apart = run("scenario", home="PK", shocks={"USD": 25, "GBP": 5})
    assert apart["GBP cash", "expected_return"] == (5, "%")


def test_a_currency_that_keeps_to_ones_own_does_not_rise_with_the_dollar(own, run):
    own(cash={"GBP": 100, "CHF": 100})
    answer = run("scenario", home="GB", shocks={"dollar": 10})
    assert answer["CHF cash", "expected_return"][0] == pytest.approx(0, abs=0.1)


def test_no_shock_moves_cash(own, run):
    own(cash={"USD": 100})
    assert "is all cash" in run("scenario", shocks={"market": -10}).text


def test_a_holding_that_did_not_exist_gets_a_labelled_proxy(own, run):
    own(("SPY", 5), ("ARKK", 20))
    answer = run("scenario", replay="2022")
    assert "2022-01-03 to 2022-10-12" in answer.text
    assert "by proxy: SPY" in answer.text
    assert answer["portfolio", "share_by_proxy"] == (25, "%")


def test_a_goal_assumes_a_stated_return_and_home_inflation(own, run):
    own(("MEBL.KA", 2500))
    answer = run("scenario", home="PK", goal={"years": 10, "target": 1_553_000})
    assert answer["goal", "assumed_inflation"] == (9.6, "%")
    assert answer["goal", "assumed_return"][0] == pytest.approx(109.6 * 1.045 - 100, abs=0.01)
    assert answer["goal", "chance"][0] == pytest.approx(50, abs=3)
    assert answer.cards[0].fan[2][0] == 1_000_000


def test_one_wild_stock_typically_grows_more_slowly_than_the_market(own, run):
    market, wild = (
        run("scenario", symbols=[symbol], goal={"years": 20, "start": 1000, "inflation_pct": 0})
        for symbol in ("SPY", "TSLA")
    )
    assert not market.values("goal", "assumed_volatility_drag")
    extra_variance = (wild["goal", "assumed_volatility"][0] / 100) ** 2 - 0.25**2
    expected = market["goal", "balance_p50"][0] * math.exp(-20 * extra_variance / 2)
    assert wild["goal", "balance_p50"][0] == pytest.approx(expected, rel=0.1)


def test_a_return_that_the_user_gives_is_kept_however_wild_the_stock(market, run):
    goal = {"years": 10, "start": 1000, "return_pct": 7, "inflation_pct": 0}
    answer = run("scenario", symbols=["TSLA"], goal=goal)
    assert answer["goal", "balance_p50"][0] == pytest.approx(1000 * 1.07**10, rel=0.1)


def test_a_goal_does_not_take_an_unpriced_fund_for_cash(own, run):
    own(("SPY", 10), cash={"USD": 6000})
    priced = run("scenario", goal={"years": 10})
    own(("SPY", 1), {"symbol": "VTI", "value": 5400}, cash={"USD": 6000})
    mostly_unpriced = run("scenario", goal={"years": 10})
    assert mostly_unpriced["goal", "assumed_volatility"] == priced["goal", "assumed_volatility"]


def test_a_goal_that_some_paths_miss_is_not_certain(market, run):
    goal = {"years": 10, "start": 1000, "target": 330, "return_pct": 4, "inflation_pct": 0}
    assert "in today's money is 99%." in run("scenario", symbols=["SPY"], goal=goal).text


def test_a_goal_without_home_inflation_stays_in_todays_money(own, run):
    own(("SPY", 100))
    answer = run("scenario", home="PK", goal={"years": 5, "monthly": -5000, "currency": "USD"})
    assert "Inflation in USD is unavailable for PK" in answer.text
    assert answer["goal", "assumed_return"][0] == pytest.approx(4.5, abs=0.1)
    assert answer["goal", "chance_of_lasting"] == (0, "%")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ({}, "exactly one of"),
        ({"shocks": {"policy_rate_bp": 100}}, "State Bank's rate decisions is unavailable"),
        ({"shocks": {"fed_surprise_bp": 0.25}}, "in basis points"),
        ({"shocks": {"yield_10y_pct": 1}}, "in basis points"),
        ({"shocks": {"market_bp": -50}}, "in percent"),
        ({"target": {"MEBL": 0.8, "cash": 0.2}}, "Give percentages"),
        ({"shocks": {"market": -5, "^KSE": -9}}, "the same thing"),
        ({"shocks": {"market": -150}}, "more than everything"),
        ({"replay": "2025-13-01/2026-01-01"}, "Write a replay's dates"),
        ({"trades": [{"sell": "NVDA"}]}, "No NVDA is held"),
        ({"trades": [{"sell": "MEBL", "amount": 1e6}]}, "Cannot sell"),
        ({"trades": [{"sell": "MEBL", "buy": "bonds"}]}, "Name a fund"),
        ({"target": {"MEBL": 80, "PPL": 40}}, "more than 100%"),
        ({"target": {"MEBL": 60, "PPL": 40, "cash": 20}}, "more than 100%"),
    ],
)
def test_a_scenario_that_cannot_be_worked_out_says_why(own, run, args, cause):
    own(("MEBL.KA", 10))
    answer = run("scenario", home="PK", **args)
    assert not answer.ok
    assert cause in answer.text


def test_a_goal_for_holdings_that_cancel_out_is_one_for_cash(own, run):
    own(("SPY", 1), ("SPY", -1), cash={"USD": 1000})
    answer = run("scenario", goal={"years": 1, "inflation_pct": 0})
    assert answer["goal", "balance_p10"] == (1005, "USD")
