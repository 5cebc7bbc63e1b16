"""Closes that would give a wrong return or risk if they were taken as they come."""

import math
import statistics
from datetime import UTC, datetime, timedelta
from itertools import pairwise

import pytest

from tests.replay.server import Reply

LAST = datetime(2026, 12, 31, 9, tzinfo=UTC)


@pytest.fixture
def serve(replay):
    """Any symbol gets these closes, which end on LAST. A split is on the third of them."""

    def serve(closes, *, days_apart=1, split=None):
        ago = reversed(range(len(closes)))
        times = [int((LAST - timedelta(days=days_apart * n)).timestamp()) for n in ago]
        meta = {"currency": "PKR", "exchangeTimezoneName": "Asia/Karachi"}
        indicators = {"quote": [{"close": closes}], "adjclose": [{"adjclose": closes}]}
        chart = {"meta": meta, "timestamp": times, "indicators": indicators}
        if split:
            listed = {"date": times[2], "numerator": split[0], "denominator": split[1]}
            chart["events"] = {"splits": {str(times[2]): listed}}
        replay.reply_with(Reply.json({"chart": {"result": [chart]}}), "/chart/")

    return serve


@pytest.mark.parametrize(
    ("closes", "split"),
    [
        pytest.param([200, 200, 210], (5, 1), id="restated"),
        pytest.param([1000, 1000, 210], (5, 1), id="not restated"),
        pytest.param([40, 40, 210], (5, 1), id="restated twice"),
        pytest.param([20, 20, 210], (1, 10), id="a reverse split, not restated"),
    ],
)
def test_a_listed_split_is_no_gain_or_loss(serve, run, closes, split):
    serve(closes, split=split)
    assert run("price_history", symbols=["LUCK"], period="max")["LUCK.KA", "total_return"][0] == 5
    assert run("quote", symbols=["LUCK"])["LUCK.KA", "day_change_percent"][0] == 5


def test_a_fall_that_the_psx_does_not_allow_gives_no_return(serve, run):
    serve([1000, 1000, 200, 210])
    answer = run("price_history", symbols=["LUCK"], period="max")
    assert {fact.measure for fact in answer.facts} == {"close"}
    assert "fell on 2026-12-30" in answer.text
    assert not answer.cards[0].note
    since = run("price_history", symbols=["LUCK"], start="2026-12-30")
    assert since["LUCK.KA", "total_return"] == (5, "%")


@pytest.mark.parametrize(
    ("symbol", "closes", "days_apart"),
    [("AAPL", [100, 50], 1), ("LUCK.KA", [100, 50], 20), ("KEL.KA", [2, 1], 1)],
)
def test_a_fall_that_trading_allows_is_a_loss(serve, run, symbol, closes, days_apart):
    serve(closes, days_apart=days_apart)
    assert run("price_history", symbols=[symbol], period="max")[symbol, "total_return"][0] == -50


def test_weekly_trades_are_not_annualised_as_daily_ones(serve, run):
    closes = [100, 103, 101, 104] * 10
    serve(closes, days_apart=7)
    weekly = statistics.stdev(after / before for before, after in pairwise(closes))
    volatility, _ = run("price_history", symbols=["LUCK"], period="max")["LUCK.KA", "volatility"]
    assert volatility == round(100 * weekly * math.sqrt(52), 2)


def test_the_portals_closes_are_not_passed_off_as_a_total_return(replay, run, monkeypatch):
    monkeypatch.setenv("FINSENSE_PSX_PORTAL", "true")
    table = """<table class="tbl">
        <tr><th data-name="time"></th><th data-name="close"></th></tr>
        <tr><td>Dec 31, 2026</td><td>220</td></tr>
        <tr><td>Dec 30, 2026</td><td>200</td></tr>
    </table>"""
    replay.reply_with(Reply(200, table, "text/html"), "/historical")
    answer = run("price_history", symbols=["LUCK"], period="max")
    assert answer["LUCK.KA", "price_return"] == (10, "%")
    assert "adjusted" not in answer.text


def test_a_commodity_says_what_its_price_buys(replay, run):
    assert "(GC=F, per troy ounce)" in run("quote", symbols=["gold"]).text
