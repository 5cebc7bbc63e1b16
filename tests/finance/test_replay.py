from datetime import date

import pytest

from finsense.errors import UserFacingError
from finsense.finance.replay import replay
from finsense.finance.series import Series
from tests.finance.made_up import DAYS, END, MARKET, PRICES, noise, walk

PROXIES = {"stocks": PRICES["INDEX"], "bonds": PRICES["BOND"]}


def test_holds_from_start_to_end_with_cash_and_shorts():
    prices = {"A": Series(DAYS[:3], [10, 5, 8]), "B": Series(DAYS[:3], [10, 10, 5])}
    found = replay({"A": 100, "B": -20}, prices, DAYS[0], DAYS[2], proxies={}, cash=20)
    assert (found.change, found.amount, found.max_drawdown) == pytest.approx((-10, -10, -50))
    assert (found.holdings["B"].change, found.holdings["B"].amount) == (-50, 10)


def test_a_younger_holding_gets_a_labelled_proxy_or_is_left_out():
    prices = {"YOUNG": walk(2 * MARKET[-200:]), "ODD": walk(noise(9)[-200:])}
    found = replay({"YOUNG": 3, "ODD": 1}, prices, DAYS[0], DAYS[50], proxies=PROXIES)
    proxy = found.holdings["YOUNG"].proxy
    assert (proxy.name, proxy.beta) == ("stocks", pytest.approx(2, rel=0.02))
    assert found.change == pytest.approx(walk(2 * MARKET).values[50] - 100, abs=0.5)
    assert (found.by_proxy, found.coverage.share, list(found.coverage.left_out)) == (
        100,
        75,
        ["ODD"],
    )


def test_an_end_in_the_future_means_the_latest_close():
    assert replay({"TECH": 1}, PRICES, DAYS[0], date(2030, 1, 1), proxies={}).dates[-1] == END


@pytest.mark.parametrize(
    ("start", "end", "message"),
    [(2025, 2024, "end after"), (2030, 2031, "no prices after"), (1990, 1991, "None of")],
)
def test_refuses_periods_without_prices(start, end, message):
    with pytest.raises(UserFacingError, match=message):
        replay({"TECH": 1}, PRICES, date(start, 1, 1), date(end, 1, 1), proxies=PROXIES)
