"""A figure that rests on part of a portfolio is never passed off as the whole's."""

import pytest

from finsense.mentions.securities import all_listings
from finsense.providers.security import Security
from finsense.tools.portfolio.makeup import STOCKS, assets_of
from finsense.tools.portfolio.valuation import position_in

GOAL = {"years": 30, "monthly": -300, "return_pct": 6, "inflation_pct": 2}
TRADE = [{"sell": "NVDA", "buy": "AGG", "percent": 50}]


def unpriced(symbol, value, **fields):
    return {"symbol": symbol, "quantity": 10, "value": value, "currency": "USD", **fields}


@pytest.mark.parametrize(
    ("symbol", "name", "kind", "asset"),
    [
        ("BND", "VANGUARD IX TTL MRKT", None, "Bonds"),
        ("VTI", "VANGUARD BD INDEX FDS", None, "Stocks"),
        ("ZZZ", "ACME TOTAL BND MRKT", None, "Bonds"),
        ("ZZZ", "ACME HIGH YIELD BOND ETF", "stock", "Bonds"),
        ("ZZZ", "ACME TREASURY MONEY MARKET", "fund", "Cash"),
        ("ZZZ", "ACME MSCI WORLD UCITS ETF", None, "Stocks"),
        ("ZZZ", "ACME OPPORTUNITIES ETF", "stock", "Unknown"),
        ("ZZZ", "ACME BALANCED EQUITY FUND", "fund", "Unknown"),
        ("ZZZ", "TREASURY WINE ESTATES", "stock", "Stocks"),
    ],
)
def test_the_class_of_a_holding_with_no_data(own, run, symbol, name, kind, asset):
    own(unpriced(symbol, 1000, name=name, kind=kind))
    assert f"%): 100% in {asset}." in run("portfolio").text.split("- Sector")[0]


def test_the_directory_names_what_a_fund_holds_if_it_is_not_stocks():
    others = {}
    for fund in (one for one in all_listings() if one.kind == "fund"):
        asset = next(iter(assets_of(position_in(Security.named(fund.symbol), 1))), None)
        if asset != STOCKS:
            others[asset] = f"{others.get(asset, '')} {fund.symbol}".strip()
    assert others == {
        "Bonds": "BND BNDX AGG TLT IEF SHY SGOV BIL TIP LQD HYG MUB VBTLX SPSK AMAPX",
        "Commodities": "GLD GLDM IAU SLV USO",
        "Crypto": "IBIT FBTC GBTC ETHA",
        None: "SQQQ",
    }


def test_unpriced_funds_and_bonds_move_like_their_class_and_say_so(own, run):
    def figures():
        risk, goal = run("portfolio_risk"), run("scenario", goal=GOAL)
        return [
            risk["portfolio", "value_at_risk"],
            goal["goal", "assumed_volatility"],
            run("scenario", trades=TRADE)["portfolio", "volatility_after"],
            run("scenario", replay="2025")["portfolio", "replay_return"],
            run("scenario", shocks={"market": -10})["portfolio", "expected_return"],
        ]

    own(("NVDA", 10), ("SPY", 100), ("AGG", 390))
    priced = figures()
    own(("NVDA", 10), unpriced("VTI", 60_000), unpriced("T2030", 39_000, kind="bond"))
    assert figures() == priced
    answer = run("portfolio_risk")
    assert answer["portfolio", "share_by_proxy"] == (99, "%")
    assert "taken to move like SPY: VTI." in answer.cards[0].note
    assert "correlations" not in answer.text


def test_no_index_stands_in_for_a_company_and_a_small_part_does_not_speak_for_all(own, run):
    own(("NVDA", 10), unpriced("KO", 9000), cash={"USD": 50_000})
    asked = [{"goal": GOAL}, {"replay": "2025"}, {"shocks": {"market": -10}}]
    for answer in [run("portfolio_risk"), *(run("scenario", **args) for args in asked)]:
        assert not answer.ok
        assert "Too little of the portfolio can be measured" in answer.text
        assert "KO: no price history" in answer.text


def test_a_proxy_for_the_bonds_alone_does_not_make_a_portfolio_seem_calm(own, run):
    own(unpriced("BND", 6000), unpriced("KO", 4000))
    assert "None of the holdings can be measured" in run("portfolio_risk").text


def test_a_goal_and_a_comparison_need_more_of_the_portfolio_than_risk_does(own, run):
    own(("NVDA", 60), unpriced("KO", 4000))
    assert "as far as it has prices" in run("portfolio_risk").text
    assert "Too little" in run("scenario", goal=GOAL).text
    own(("NVDA", 80), unpriced("KO", 2000))
    goal, trade = run("scenario", goal=GOAL), run("scenario", trades=TRADE)
    assert "Taken to swing like the rest: KO." in goal.text
    assert "Left out" not in goal.text
    assert "Risk is not compared" in trade.text
    assert not trade.values("portfolio", "volatility_before")


def test_with_a_holding_of_unknown_value_nothing_claims_all_of_the_value(own, run):
    own(("NVDA", 10), ("HBL.KA", 500))
    replay = run("scenario", replay="2025")
    assert "100% of the part that could be valued" in replay.text
    assert "100%" not in replay.cards[0].note
    for args in ({"replay": "2025"}, {"goal": GOAL}, {"trades": TRADE}):
        assert "Your portfolio, as far as it has prices" in run("scenario", **args).text
    assert "leaves out what could not be valued" in run("portfolio").text


def test_the_total_says_how_much_of_it_is_from_a_statement(own, run):
    own(("NVDA", 10), unpriced("VTI", 9000))
    assert run("portfolio")["portfolio", "share_at_statement_value"] == (90, "%")


def test_a_value_in_no_known_currency_is_not_taken_for_dollars(own, run):
    own(unpriced("ZZZ", 1000), unpriced("YYY", 500, currency="XXX"))
    assert max(f.value for f in run("portfolio").result.facts if f.unit == "USD") == 1000


def test_a_shock_to_a_holding_with_no_prices_is_its_value_times_the_move(own, run, market):
    market.missing.add("MEBL.KA")
    rupees = {"currency": "PKR"}
    own(unpriced("MEBL.KA", 4000, **rupees), unpriced("HBL.KA", 5000, **rupees), cash={"PKR": 1000})
    answer = run("scenario", shocks={"MEBL": -10})
    assert answer["portfolio", "direct_change"] == (-400, "PKR")
    assert answer["portfolio", "direct_return"] == (-4, "%")
    for words in ("Left out: HBL.KA.", "no range", "statement's value"):
        assert words in answer.text
        assert words in answer.cards[0].note


def test_a_direct_shock_counts_every_account_and_a_short_but_no_option(own, run):
    own(unpriced("KO", 3000), unpriced("PEP", -1000, quantity=-10))
    own(unpriced("KO", 1000), unpriced("KO", 500, kind="option", file_symbol="KO"), key="two")
    answer = run("scenario", shocks={"KO": -10, "PEP": -10})
    assert answer["portfolio", "direct_change"] == (-300, "USD")


def test_a_direct_shock_is_no_share_of_a_whole_that_is_not_known(own, run):
    own(unpriced("KO", 3000), ("HBL.KA", 500))
    answer = run("scenario", shocks={"KO": -10})
    assert answer["portfolio", "direct_change"] == (-300, "USD")
    assert not answer.values("portfolio", "direct_return")


@pytest.mark.parametrize("shocks", [{"KO": -10, "market": -5}, {"market": -5}, {"HBL.KA": -10}])
def test_other_shocks_still_need_prices(own, run, shocks):
    own(("SPY", 1), unpriced("KO", 9000), ("HBL.KA", 500))
    assert not run("scenario", shocks=shocks).ok
