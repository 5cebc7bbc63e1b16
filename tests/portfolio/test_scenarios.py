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


def test_a_holding_that_did_not_exist_gets_a_labelled_proxy(own, run):
    own(("SPY", 5), ("ARKK", 20))
    answer = run("scenario", replay="2022")
    assert "2022-01-03 to 2022-10-12" in answer.text
    assert "by proxy: SPY" in answer.text
    assert answer["portfolio", "share_by_proxy"] == (25, "%")


def test_a_sale_realises_the_oldest_lots_and_nothing_in_a_sheltered_account(own, run):
    lots = [
        {"quantity": 30, "cost": 2700, "acquired": "2026-09-01"},
        {"quantity": 10, "cost": 200, "acquired": "2020-01-01"},
    ]
    own({"symbol": "NVDA", "quantity": 40, "cost": 2900, "lots": lots}, tax_type="taxable")
    own({"symbol": "NVDA", "quantity": 60, "cost": 10}, key="ira", tax_type="tax_deferred")
    answer = run("scenario", trades=[{"sell": "Nvidia", "buy": "bonds", "percent": 50}])
    assert answer["AGG", "buy"] == (5000, "USD")
    assert answer["portfolio", "realised_gain"] == (900, "USD")
    assert answer["portfolio", "long-term_part"] == (800, "USD")
    assert answer["portfolio", "sold_in_tax-sheltered_accounts"] == (3000, "USD")
    assert answer["portfolio", "volatility_after"] < answer["portfolio", "volatility_before"]


def test_rebalancing_buys_sukuk_for_someone_who_holds_no_bonds_on_principle(own, run):
    own(("NVDA", 90), cash={"USD": 1000})
    answer = run("scenario", profile={"shariah_only": True}, target={"stocks": 60, "bonds": 40})
    assert (answer["NVDA", "sell"], answer["SPSK", "buy"]) == ((3000, "USD"), (4000, "USD"))


def test_rebalancing_by_class_does_not_sell_what_it_cannot_class(own, run):
    own({"symbol": "VTI", "value": 9000, "currency": "USD"}, cash={"USD": 1000}, as_of="2019-03-31")
    assert run("scenario", target={"stocks": 60, "bonds": 40})["VTI", "sell"] == (3000, "USD")
    assert "worth $10,000.00 on 2019-03-31" in run("portfolio").text
    own({"name": "Plan 2045", "value": 500, "currency": "USD"}, key="work")
    assert "not known whether Plan 2045" in run("scenario", target={"stocks": 60, "bonds": 40}).text


def test_a_goal_assumes_a_stated_return_and_home_inflation(own, run):
    own(("MEBL.KA", 2500))
    answer = run("scenario", home="PK", goal={"years": 10, "target": 1_553_000})
    assert answer["goal", "assumed_inflation"] == (9.6, "%")
    assert answer["goal", "assumed_return"][0] == pytest.approx(109.6 * 1.045 - 100, abs=0.01)
    assert answer["goal", "chance"][0] == pytest.approx(50, abs=3)
    assert answer.cards[0].fan[2][0] == 1_000_000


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
