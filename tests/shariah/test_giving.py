import pytest


def test_purification_of_an_amount_received(notice, run):
    answer = run("purification", symbols=["OGDC"], received=5000)
    assert answer["OGDC.KA", "purification"] == (500, "PKR")
    assert "Method:" in answer.text
    abroad = run("purification", symbols=["OGDC"], received=70, currency="USD")
    assert abroad["OGDC.KA", "purification"] == (7, "USD")
    assert not run("purification", symbols=["OGDC", "LUCK"], received=5000).ok


def test_purification_of_a_years_dividends_on_the_holdings(notice, company, own, run):
    company("AAPL")
    own({"symbol": "AAPL", "quantity": 10_000}, {"symbol": "HBL.KA", "quantity": 5})
    paid = run("dividends", symbols=["AAPL"]).facts
    a_share = sum(one.value for one in paid if one.measure == "dividend" and one.as_of.year == 2026)
    answer = run("purification")
    assert a_share > 0
    assert answer["AAPL", "purification"] == (pytest.approx(10_000 * a_share * 5 / 500), "USD")
    assert "No rate of impure income is available for HBL.KA" in answer.text


def test_zakat_by_each_method(company, own, run):
    company("AAPL")
    own({"symbol": "AAPL", "quantity": 10}, {"symbol": "MSFT", "quantity": 2}, cash={"USD": 400})
    prices = run("quote", symbols=["AAPL", "MSFT"])
    apple, microsoft = 10 * prices["AAPL", "price"][0], 2 * prices["MSFT", "price"][0]
    traded = run("zakat")["portfolio", "zakat"]
    assert traded == (pytest.approx((apple + microsoft + 400) / 40, abs=0.01), "USD")

    kept = run("zakat", method="zakatable_assets")
    wealth = apple * (100 + 50 + 80 + 20) / 2000 + microsoft + 400
    assert kept["portfolio", "zakat"] == (pytest.approx(wealth / 40, abs=0.01), "USD")
    assert "Counted in full, for lack of statements: MSFT" in kept.text
    assert "true amount is more" not in kept.text


def test_zakat_says_when_it_is_too_low(own, run):
    own({"symbol": "AAPL", "quantity": 10}, {"symbol": "NOPRICE.KA", "quantity": 500})
    assert "true amount is more" in run("zakat").text
