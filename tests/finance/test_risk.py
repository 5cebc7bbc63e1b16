from datetime import date
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from hypothesis import given, settings
from hypothesis import strategies as st
from statsmodels.stats.weightstats import DescrStatsW

from bench._market import read_closes
from finsense.errors import UserFacingError
from finsense.finance.risk import analyse
from finsense.finance.series import Series
from tests.finance.made_up import DAYS, END, MARKET, PRICES, noise, walk


def assert_agrees_with_statsmodels(values, prices, benchmark):
    risk = analyse(values, prices, cash=500, benchmark=prices[benchmark])
    table = pd.DataFrame({s: pd.Series(p.values, p.dates) for s, p in prices.items()})
    returns = table.loc[risk.dates].pct_change().dropna()
    weights = pd.Series(values) / (sum(values.values()) + 500)
    daily = returns[list(values)] @ weights
    growth = (1 + daily).cumprod()
    worst = daily.quantile(0.05)
    assert risk.performance.volatility == pytest.approx(
        DescrStatsW(daily, ddof=1).std * 252**0.5 * 100
    )
    assert risk.performance.total_return == pytest.approx((growth.iloc[-1] - 1) * 100)
    assert risk.performance.max_drawdown == pytest.approx(
        (growth / growth.cummax().clip(1) - 1).min() * 100
    )
    assert risk.value_at_risk == pytest.approx(-worst * 100)
    assert risk.expected_shortfall == pytest.approx(-daily[daily <= worst].mean() * 100)
    correlations = {(a, b): returns[a].corr(returns[b]) for a, b in combinations(values, 2)}
    assert risk.correlations == pytest.approx(correlations)
    line = sm.OLS(daily, sm.add_constant(returns[benchmark])).fit()
    assert risk.comparison.beta == pytest.approx(line.params.iloc[1])
    for symbol, share in risk.risk_shares.items():
        part = sm.OLS(returns[symbol] * weights[symbol], sm.add_constant(daily)).fit()
        assert share == pytest.approx(part.params.iloc[1] * 100)


def test_agrees_with_statsmodels():
    assert_agrees_with_statsmodels({"TECH": 6000, "BOND": 3000, "GOLD": -1000}, PRICES, "INDEX")


def test_agrees_with_statsmodels_on_real_prices(shared_data):
    closes = read_closes(shared_data / "market")
    prices = {symbol: closes[symbol] for symbol in ("NVDA", "TLT", "XOM", "SPY")}
    assert_agrees_with_statsmodels({"NVDA": 5000, "TLT": 4000, "XOM": 1000}, prices, "SPY")


@settings(max_examples=30)
@given(st.dictionaries(st.sampled_from(list(PRICES)), st.floats(1, 1e6), min_size=1))
def test_risk_adds_up_diversifies_and_is_diluted_by_cash(values):
    risk, total = analyse(values, PRICES), sum(values.values())
    alone = {symbol: analyse({symbol: 1}, PRICES).performance.volatility for symbol in values}
    undiversified = sum(alone[symbol] * value / total for symbol, value in values.items())
    assert sum(risk.risk_shares.values()) == pytest.approx(100)
    assert risk.performance.volatility <= undiversified + 1e-9
    assert risk.expected_shortfall >= risk.value_at_risk > 0
    assert analyse(values, PRICES, cash=total).value_at_risk == pytest.approx(
        risk.value_at_risk / 2
    )


def test_a_short_hedges():
    risk = analyse({"TECH": 100, "INDEX": -50}, PRICES, cash=50, benchmark=PRICES["INDEX"])
    assert risk.comparison.beta == pytest.approx(1, abs=0.1)
    assert risk.risk_shares["INDEX"] < 0
    assert list(risk.correlations) == [("TECH", "INDEX")]


def test_only_the_largest_holdings_are_paired_and_the_most_alike_come_first():
    prices = {f"S{n}": walk(noise(n)) for n in range(120)} | PRICES
    values = dict.fromkeys(prices, 1) | {"TECH": 9, "INDEX": 9}
    risk = analyse(values, prices)
    assert (len(risk.risk_shares), len(risk.correlations)) == (len(values), 100 * 99 / 2)
    assert list(risk.correlations.values()) == sorted(risk.correlations.values(), reverse=True)
    assert any({*pair} == {"TECH", "INDEX"} for pair in risk.correlations)


def test_says_what_is_left_out_and_why():
    prices = PRICES | {
        "NEW": walk(MARKET[-20:]),
        "YOUNG": walk(MARKET[-100:]),
        "GONE": PRICES["GOLD"].between(end=date(2025, 6, 30)),
        "WEEKLY": Series(DAYS[::-5][::-1], PRICES["GOLD"].values[::5]),
    }
    values = {"INDEX": 90, "NEW": 2, "YOUNG": 2, "GONE": 2, "WEEKLY": 2, "HOUSE": -2}
    risk = analyse(values, prices)
    assert risk.dates == DAYS
    assert (risk.coverage.share, risk.coverage.value) == (90, 90)
    assert risk.coverage.left_out == {
        "HOUSE": "no price history",
        "NEW": "too little price history",
        "YOUNG": f"its prices begin on {DAYS[-101]}",
        "GONE": "its prices end on 2025-06-30",
        "WEEKLY": "it is not priced daily",
    }


def test_a_large_young_holding_shortens_the_period():
    risk = analyse({"INDEX": 50, "YOUNG": 50}, PRICES | {"YOUNG": walk(MARKET[-100:])})
    assert (risk.coverage.share, risk.dates) == (100, DAYS[-101:])


def test_a_market_that_follows_a_day_later_is_still_seen_to_follow():
    late = walk(np.roll(MARKET, 1))
    open_days = [i for i in range(len(DAYS)) if i % 23 != 5]
    abroad = Series([DAYS[i] for i in open_days], [late.values[i] for i in open_days])
    risk = analyse({"INDEX": 1, "ABROAD": 1}, PRICES | {"ABROAD": abroad})
    assert risk.correlations["INDEX", "ABROAD"] > 0.7


@pytest.mark.parametrize(
    ("values", "coin_share"), [({"COIN": 1}, 1), ({"COIN": 1, "FLAT": 1}, 0.5)]
)
def test_weekend_moves_count(values, coin_share):
    coin = walk(noise(6, 0.03, 999), list(pd.date_range(end=END, periods=1000).date))
    risk = analyse(values, {"COIN": coin, "FLAT": walk(MARKET * 0)})
    assert risk.performance.volatility == pytest.approx(3 * 365**0.5 * coin_share, rel=0.1)


def test_a_fund_that_never_moves_has_no_risk():
    risk = analyse({"MONEY": 1}, {"MONEY": walk(MARKET * 0)}, benchmark=PRICES["INDEX"])
    assert (risk.value_at_risk, risk.comparison.beta, risk.risk_shares) == (0, 0, {"MONEY": 0})


def test_a_benchmark_is_compared_over_the_dates_it_has():
    risk = analyse({"INDEX": 1}, PRICES, benchmark=walk(MARKET[-100:]))
    assert risk.comparison.portfolio.growth == pytest.approx(risk.comparison.benchmark.growth)
    assert analyse({"INDEX": 1}, PRICES, benchmark=walk(MARKET[-10:])).comparison is None


def test_conversion_uses_the_latest_rate_and_drops_days_without_one():
    converted = Series(DAYS[:3], [1, 2, 3]).converted(Series([DAYS[1]], [280]))
    assert (converted.dates, list(converted.values)) == (DAYS[1:3], [560, 840])


@pytest.mark.parametrize(
    ("values", "message"),
    [({"X": 1}, "X: no price history"), ({"INDEX": -9}, "zero or less"), ({}, "besides cash")],
)
def test_refuses_what_cannot_be_measured(values, message):
    with pytest.raises(UserFacingError, match=message):
        analyse(values, PRICES, cash=1)
