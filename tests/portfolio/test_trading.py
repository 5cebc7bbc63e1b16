import pytest


def orders(answer):
    """Money by holding, negative for a sale."""
    assert answer.ok, answer.text
    signs = {"buy": 1, "sell": -1}
    return {
        f.subject: round(f.value * signs[f.measure]) for f in answer.facts if f.measure in signs
    }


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


def test_a_class_keeps_the_proportions_within_it(own, run):
    own(("NVDA", 60), ("SPY", 5), ("AGG", 10))
    answer = run("scenario", target={"stocks": 60, "bonds": 40})
    assert orders(answer) == {"NVDA": -2000, "SPY": -1000, "AGG": 3000}


def test_a_holding_with_a_target_of_its_own_is_no_part_of_its_class(own, run):
    own(("NVDA", 70), ("SPY", 5))
    answer = run("scenario", target={"Nvidia": 10, "stocks": 50, "bonds": 40})
    assert orders(answer) == {"NVDA": -6000, "SPY": 2000, "AGG": 4000}


def test_a_holding_with_no_listing_can_be_named(own, run):
    own(("SPY", 10), {"name": "Plan 2045", "value": 4000, "currency": "USD"})
    answer = run("scenario", target={"plan 2045": 10, "stocks": 90})
    assert orders(answer) == {"Plan 2045 (unlisted)": -3000, "SPY": 3000}


def test_sukuk_are_never_bought_as_ordinary_bonds(own, run):
    own(("NVDA", 90), ("AGG", 10))
    answer = run("scenario", trades=[{"sell": "NVDA", "buy": "sukuk", "percent": 50}])
    assert orders(answer) == {"NVDA": -4500, "SPSK": 4500}
    answer = run("scenario", profile={"shariah_only": True}, target={"stocks": 90, "bonds": 10})
    assert orders(answer) == {"AGG": -1000, "SPSK": 1000}


def test_gold_is_the_gold_fund_that_is_held(own, run):
    own(("NVDA", 95), ("GLD", 2))
    assert orders(run("scenario", target={"stocks": 90, "gold": 10})) == {"NVDA": -500, "GLD": 500}


def test_other_currencies_count_toward_a_cash_target(own, run):
    own(("MEBL.KA", 630), cash={"USD": 100})
    answer = run("scenario", home="PK", target={"stocks": 70, "cash": 30})
    assert orders(answer) == {"MEBL.KA": -56_000}
    answer = run("scenario", home="PK", target={"stocks": 95})
    assert orders(answer) == {"MEBL.KA": 14_000, "USD cash": -14_000}


def test_a_purchase_spends_other_currencies_before_new_money(own, run):
    own(("MEBL.KA", 100), cash={"USD": 100, "PKR": 2000})
    answer = run("scenario", home="PK", trades=[{"buy": "SPY", "amount": 35_000}])
    assert orders(answer) == {"SPY": 35_000, "USD cash": -28_000}
    assert answer["portfolio", "new_money"] == (5000, "PKR")


def test_a_percent_of_the_cash_includes_what_was_just_sold(own, run):
    own(("NVDA", 100), cash={"USD": 1000})
    trades = [{"sell": "NVDA", "percent": 50}, {"buy": "SPY", "percent": 100}]
    assert orders(run("scenario", trades=trades)) == {"NVDA": -5000, "SPY": 6000}


def test_a_sale_leaves_a_short_in_another_account_alone(own, run):
    own({"symbol": "NVDA", "quantity": 100, "cost": 4000}, tax_type="taxable")
    own({"symbol": "NVDA", "quantity": -50, "cost": 9000}, key="two", tax_type="taxable")
    answer = run("scenario", trades=[{"sell": "NVDA", "amount": 1000}])
    assert answer["portfolio", "realised_gain"] == (600, "USD")


def test_a_portfolio_worth_nothing_has_no_weights(own, run):
    own(("NVDA", 10), cash={"USD": -1000})
    assert "add up to zero or less" in run("scenario", trades=[{"sell": "NVDA"}]).text


def test_a_short_is_closed_by_buying(own, run):
    own({"symbol": "NVDA", "quantity": -10, "cost": 1200}, cash={"USD": 5000}, tax_type="taxable")
    assert "held short" in run("scenario", trades=[{"sell": "NVDA"}]).text
    answer = run("scenario", trades=[{"buy": "NVDA", "amount": 1000}])
    assert answer["portfolio", "short-term_part"] == (200, "USD")


@pytest.mark.parametrize(
    ("profile", "bought"),
    [
        ({"exclusions": ["Tesla"]}, {"NVDA": 4000}),
        ({"exclusions": ["Tesla", "Nvidia"]}, {"SPY": 4000}),
        # With no statements, neither is known to comply.
        ({"shariah_only": True}, {"SPUS": 4000}),
    ],
)
def test_a_class_grows_only_by_what_meets_the_users_constraints(own, run, profile, bought):
    own(("TSLA", 10), ("NVDA", 20), cash={"USD": 6000})
    for args in ({"target": {"stocks": 80}}, {"trades": [{"buy": "stocks", "amount": 4000}]}):
        answer = run("scenario", profile=profile, **args)
        assert orders(answer) == bought
        assert "not known to meet your constraints: TSLA" in answer.text


def test_thirds_buy_nothing_of_what_is_excluded(own, run):
    own(("TSLA", 10), ("NVDA", 10), cash={"USD": 9000})
    thirds = dict.fromkeys(["stocks", "bonds", "gold"], 33.3)
    answer = run("scenario", profile={"exclusions": ["TSLA"]}, target=thirds)
    assert orders(answer) == {"NVDA": 1000, "AGG": 4000, "GLD": 4000}


def test_what_breaks_a_constraint_may_be_sold_or_covered_but_not_bought(own, run):
    own(("AGG", 50), ("TSLA", -5), cash={"USD": 6000})
    profile = {"shariah_only": True, "exclusions": ["Tesla"]}
    refused = run("scenario", profile=profile, target={"AGG": 60, "TSLA": 40})
    assert refused.text == "Your constraints rule out buying AGG, TSLA."
    closed = run(
        "scenario", profile=profile, trades=[{"sell": "AGG", "buy": "TSLA", "amount": 1000}]
    )
    assert orders(closed) == {"AGG": -1000, "TSLA": 1000}


def test_with_nothing_that_may_be_bought_the_user_is_asked_for_a_fund(own, run):
    own(("PPL.KA", 100), cash={"PKR": 20_000})
    answer = run("scenario", "PK", {"exclusions": ["oil"]}, target={"stocks": 90})
    assert answer.text.startswith("Nothing held in stocks is known to meet your constraints.")


def test_a_fund_that_constraints_stand_in_the_way_of_is_named(own, run):
    own(("NVDA", 100))
    answer = run("scenario", profile={"shariah_only": True}, target={"stocks": 90, "gold": 10})
    assert "GLD, is not known to meet your constraints" in answer.text


def test_a_small_holding_of_no_known_class_is_left_and_named(own, run):
    own(("NVDA", 100), {"name": "Plan 2045", "value": 100, "currency": "USD"})
    sale = {"sell": "stocks", "buy": "bonds", "percent": 40}
    for args in ({"target": {"stocks": 60, "bonds": 40}}, {"trades": [sale]}):
        answer = run("scenario", **args)
        assert orders(answer) == {"NVDA": -4000, "AGG": 4000}
        assert answer.text.count("no known class: Plan 2045") == 1


def test_a_psx_listing_is_a_stock_unless_it_is_named_as_a_fund(own, run):
    unpriced = {"value": 10_000, "currency": "PKR"}
    own({"symbol": "ZZGL.KA", "name": "Zed Holdings Limited", **unpriced})
    assert orders(run("scenario", home="PK", target={"stocks": 80})) == {"ZZGL.KA": -2000}
    own({"symbol": "ZZGF.KA", "name": "Zed Growth Fund", **unpriced})
    assert "not known whether ZZGF.KA" in run("scenario", home="PK", target={"stocks": 80}).text
