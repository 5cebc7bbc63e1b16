from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.errors import UserFacingError
from finsense.finance.trades import Gain, Lot, after_trades, check_target, realised_gain, rebalance

TODAY = date(2025, 3, 1)


def test_sells_the_oldest_lots_first_and_needs_more_than_a_year_for_long_term():
    lots = [Lot(10, 80, date(2024, 3, 1)), Lot(10, 50, date(2024, 2, 29))]
    assert realised_gain(lots, 15, 100, TODAY) == Gain(600, 500, 100, 0, 100)


def test_average_cost_unknown_cost_and_shorts():
    assert realised_gain([Lot(10, 60), Lot(10, None)], 20, 100, TODAY) == Gain(400, 0, 0, 400, 50)
    assert realised_gain([Lot(-10, 120, date(2020, 1, 1))], 5, 100, TODAY).short_term == 100


@given(
    st.dictionaries(st.sampled_from("ABCD"), st.floats(-100, 1e6)),
    st.dictionaries(st.sampled_from("CDE"), st.integers(2, 33)),
)
def test_rebalancing_reaches_the_target_and_keeps_the_money(values, target):
    net = sum(values.values()) + 1000
    after, cash = after_trades(values, rebalance(values, target, cash=1000), cash=1000)
    assert after == pytest.approx(
        {symbol: net * share / 100 for symbol, share in target.items()}, abs=0.01
    )
    assert sum(after.values()) + cash == pytest.approx(net, abs=0.05)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: after_trades({"A": 50}, {"A": -60}), "Cannot sell 60.00 of A"),
        (lambda: realised_gain([Lot(1, 1)], 2, 1, TODAY), "1 are held"),
        (lambda: check_target({"A": 70, "B": 40}), "more than 100%"),
        (lambda: check_target({"A": 0.6, "B": 0.4}), "Give percentages"),
    ],
)
def test_refuses_impossible_trades(attempt, message):
    with pytest.raises(UserFacingError, match=message):
        attempt()
