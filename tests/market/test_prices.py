import sys
from datetime import date

import pytest

from finsense.providers.price_data import History, Quote
from finsense.providers.security import Security


def test_a_calendar_year_starts_from_the_close_before_it(replay, run):
    answer = run("price_history", symbols=["AAPL", "microsoft"], period="2025")
    assert answer["AAPL", "total_return"] == (20, "%")
    assert answer["MSFT", "total_return"] == (-10, "%")
    assert answer.facts[0].period == "2024-12-31 to 2025-12-31"
    assert "(AAPL, NASDAQ, USD)" in answer.text
    (chart,) = answer.cards
    assert chart.rebased
    assert (chart.lines[0].values[0], chart.lines[0].values[-1]) == (100, 120)


def test_two_dates_run_close_to_close(replay, run):
    answer = run("price_history", symbols=["AAPL"], start="2025-01-02", end="2025-12-31")
    assert answer["AAPL", "total_return"] == (25, "%")


@pytest.mark.parametrize(
    ("dates", "apple", "microsoft"),
    [
        ({"period": "2025"}, 9.05, 15.58),
        ({"start": "2025-01-02", "end": "2025-12-31"}, 11.99, 16.39),
    ],
)
def test_real_returns(shared_replay, run, dates, apple, microsoft):
    answer = run("price_history", symbols=["AAPL", "MSFT"], **dates)
    assert answer["AAPL", "total_return"] == (apple, "%")
    assert answer["MSFT", "total_return"] == (microsoft, "%")


def test_real_prices_say_where_they_end(shared_replay, run):
    assert "newest data is from 2026-08-20" in run("quote", symbols=["AAPL"]).text
    assert "they end on 2026-08-20" in run("price_history", symbols=["AAPL"], period="1mo").text
    decade = run("price_history", symbols=["AAPL"], period="10y")
    month = run("price_history", symbols=["AAPL"], period="2025-03")
    assert "the prices end on 2026-08-20" in decade.text
    assert len(decade.result.text) < 2 * len(month.result.text)


@pytest.mark.parametrize(
    ("period", "ok", "said"),
    [
        ("2019", False, "do not cover 2019"),
        ("ytd", False, "no close in 2027 to date; its last was 2026-12-31"),
        ("10y", True, "only part of 2017-01-02 to 2027-01-02:** the prices start on 2023-12-01"),
        ("last year", False, "write a period like 5d"),
    ],
)
def test_a_period_that_is_not_covered_is_reported(replay, run, period, ok, said):
    answer = run("price_history", symbols=["AAPL"], period=period)
    assert answer.ok == ok
    assert said in answer.text


def test_returns_over_different_dates_are_not_passed_off_as_comparable(replay, run):
    answer = run("price_history", symbols=["AAPL", "TSCO.L"], period="max")
    assert "do not compare directly" in answer.text
    assert "own currency" in answer.text


def test_a_bad_symbol_fails_alone_and_each_costs_one_request(replay, run):
    answer = run("price_history", symbols=["AAPL", "ZZZZ", "Apple", "MSFT"], period="2025")
    assert answer.ok
    assert [line.name for line in answer.cards[0].lines] == ["AAPL", "MSFT"]
    assert "no prices for ZZZZ" in answer.text
    assert len(replay.requests) == 3
    run("price_history", symbols=["AAPL"], period="2025-Q1")
    assert len(replay.requests) == 3


def test_adjusted_and_traded_closes_are_told_apart_across_a_split(replay, run):
    answer = run("price_history", symbols=["SPLT"], start="2026-12-21", end="2026-12-29")
    assert answer["SPLT", "total_return"] == (25, "%")
    assert answer["SPLT", "max_drawdown"] == (0, "%")
    assert answer.values("SPLT", "adjusted_close") == [(24, "USD"), (30, "USD")]
    assert answer.values("SPLT", "close") == [(100, "USD"), (30, "USD")]


def test_risk_is_not_measured_across_a_hole_in_the_prices(replay, run):
    answer = run("price_history", symbols=["PKR=X"], period="max")
    assert answer["PKR=X", "price_return"] == (1.82, "%")
    assert not answer.values("PKR=X", "max_drawdown")
    assert "long gap" in answer.text


def test_a_close_on_one_day(replay, run):
    answer = run("price_history", symbols=["SPLT"], start="2026-12-22", end="2026-12-22")
    assert answer["SPLT", "close"] == (104, "USD")


def test_a_macro_series_is_drawn_beside_the_prices(replay, run):
    answer = run("price_history", symbols=["AAPL"], period="2025", series="DGS10")
    (chart,) = answer.cards
    assert [line.unit for line in chart.lines] == ["USD", "%"]
    assert answer["AAPL", "total_return"] == (20, "%")
    assert {fact.subject for fact in answer.facts} == {"AAPL", "DGS10"}
    assert len({fact.id for fact in answer.facts}) == len(answer.facts)


def test_each_kind_of_security_has_its_own_unit(replay, run):
    answer = run("quote", symbols=["^GSPC", "^TNX", "gold", "bitcoin", "PKR=X", "EURUSD=X"])
    assert [(fact.value, fact.unit) for fact in answer.facts if fact.measure == "price"] == [
        (6000, "points"),
        (4.25, "%"),
        (3000, "USD"),
        (80000, "USD"),
        (280, "PKR/USD"),
        (1.25, "USD/EUR"),
    ]
    assert answer["^TNX", "day_change"] == (0.05, "pp")
    assert answer["GC=F", "day_change_percent"] == (-0.99, "%")


class OwnFeed:
    def quote(self, symbol):
        return Quote(**self._about(symbol), price=7)

    def history(self, symbol, since):
        dates = [date(2025, 12, 31), date(2026, 12, 31)]
        return History(**self._about(symbol), dates=dates, closes=[5, 7], adjusted=[5, 7])

    def _about(self, symbol):
        return {"security": Security.named(symbol), "source": "Feed", "as_of": date(2026, 12, 31)}


def test_an_operator_can_replace_the_prices(replay, run, monkeypatch):
    monkeypatch.setitem(sys.modules, "feeds", type("Module", (), {"own": OwnFeed()}))
    monkeypatch.setenv("FINSENSE_PRICE_PROVIDER", "feeds:own")
    answer = run("quote", symbols=["OGDC"])
    assert (answer["OGDC.KA", "price"], answer.facts[0].source) == ((7, "PKR"), "Feed")
    assert run("price_history", symbols=["AAPL"], period="2026")["AAPL", "total_return"][0] == 40
    assert not replay.requests

    monkeypatch.setenv("FINSENSE_PRICE_PROVIDER", "feeds:other")
    assert "cannot be loaded" in run("quote", symbols=["AAPL"]).text
