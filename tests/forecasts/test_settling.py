"""Forecasts made in the summer of 2026, and the job that settles them."""

from datetime import UTC, date, datetime, timedelta

import pytest

from finsense.api import forecasts as api
from finsense.clock import now
from finsense.errors import NotFoundError, UserFacingError
from finsense.jobs import forecasts as job
from finsense.jobs.sweep import sweep
from finsense.providers.cache import Fetched
from finsense.providers.prices import daily_history
from finsense.store.forecasts import all_forecasts, settled_since
from tests.forecasts.invented import wavering, weekdays, write_earnings, write_prices

MADE, SPLIT, BY = date(2026, 7, 10), date(2026, 7, 20), date(2026, 8, 30)
MARCH, JUNE, SEPTEMBER = date(2026, 3, 31), date(2026, 6, 30), date(2026, 9, 30)


def outcome():
    (held,) = all_forecasts("user")
    settled = held.settlement
    return settled and (held.scenarios[settled.scenario].name, settled.observed.value)


def prices_since(data, *, split=1, until=SEPTEMBER, **closes):
    """At $100 in the old shares, but on the days given, as `jul15=130`."""
    later = {day: closes.get(f"{day:%b%d}".lower(), 100) for day in weekdays(MADE, until)}
    restated = {day: close / split for day, close in (wavering(MADE, 100) | later).items()}
    write_prices(data, "ACME", restated, {SPLIT: split} if split != 1 else {})


@pytest.mark.parametrize(
    ("split", "record", "expected"),
    [
        (1, [(MARCH, 1.8, 1.9), (JUNE, 2.3, 2.2)], ("Meets, or beats by up to 10%", 10)),
        (1, [(MARCH, 1.8, 1.9), (JUNE, 1.5, 2)], ("Meets, or beats by up to 10%", 0)),
        (10, [(MARCH, 0.18, 0.19), (JUNE, 0.2, 0.23)], ("Beats by more than 10%", 15)),
        (0.5, [(MARCH, 3.6, 3.8), (JUNE, 4, 3.9)], ("Misses by up to 10%", -2.5)),
        pytest.param(1, [(MARCH, 1.8, 1.9)], None, id="not yet reported"),
        pytest.param(10, [(MARCH, 1.8, 1.9), (JUNE, 2, 2.3)], None, id="not yet restated"),
        pytest.param(1, [(MARCH, 1.1, 1.2), (JUNE, 1.3, 1.4)], None, id="on another basis"),
    ],
)
def test_earnings_settle_against_the_frozen_consensus(
    forecast, fresh_data, split, record, expected
):
    prices_since(data := fresh_data(), until=MADE)
    before = {"ends": JUNE, "reports": date(2026, 7, 28), "record": [(MARCH, 1.8, 1.9)]}
    write_earnings(data, "ACME", consensus=2, **before)
    assert forecast(MADE, symbol="ACME").ok

    prices_since(data := fresh_data(), split=split)
    write_earnings(
        data, "ACME", ends=SEPTEMBER, reports=date(2026, 10, 28), consensus=9, record=record
    )
    due = job.run("user")
    assert outcome() == expected
    assert due is None if expected else due > now()


@pytest.mark.parametrize(
    ("measure", "cut", "later", "expected"),
    [
        ("level", 110, {"aug28": 112, "aug31": 90}, ("Above $110.00", 112)),
        ("level", 110, {"aug28": 112, "split": 4}, ("Above $110.00", 112)),
        ("level", 110, {"aug27": 112, "until": date(2026, 8, 27)}, None),
        ("change", 0, {"aug28": 93, "split": 2}, ("Is unchanged, or falls", -7)),
        ("touch", 110, {"jul15": 110, "until": date(2026, 7, 16)}, ("At least $110.00", 110)),
        ("touch", 110, {"jul15": 109, "until": date(2026, 7, 16)}, None),
        ("touch", 110, {"jul15": 109, "aug31": 120}, ("Below $110.00", 109)),
        ("touch", 90, {"split": 4}, ("Above $90.00", 100)),
        ("touch", 90, {"aug03": 85}, ("At most $90.00", 85)),
    ],
)
def test_prices_settle_on_closes_in_the_old_shares(
    forecast, fresh_data, measure, cut, later, expected
):
    prices_since(fresh_data(), until=MADE)
    scenarios = [{"when": f">{cut}"}, {"when": f"<={cut}"}]
    assert forecast(MADE, symbol="ACME", measure=measure, by=BY, scenarios=scenarios).ok
    prices_since(fresh_data(), **later)
    assert sweep() == 1
    assert outcome() == expected


def test_a_copy_saved_in_mid_session_settles_nothing(forecast, fresh_data, monkeypatch):
    prices_since(fresh_data(), until=MADE)
    assert forecast(MADE, symbol="ACME", measure="change", by=BY).ok
    prices_since(fresh_data(), until=date(2026, 8, 28), aug28=112)
    at_noon = datetime(2026, 8, 28, 16, tzinfo=UTC)
    saved = Fetched(daily_history("ACME", MADE).value, at_noon, stale=True)
    monkeypatch.setattr("finsense.tools.forecasts.readings.daily_history", lambda *_: saved)
    job.run("user")
    assert outcome() is None


def test_a_market_that_opens_on_sundays_settles_on_sundays_close(forecast, fresh_data):
    def a_day_earlier(closes):
        return {day - timedelta(1): close for day, close in closes.items()}

    write_prices(fresh_data(), "ACME", a_day_earlier(wavering(MADE, 100)))
    assert forecast(MADE, symbol="ACME", measure="change", by=BY).ok
    write_prices(fresh_data(), "ACME", a_day_earlier(wavering(BY + timedelta(1), 125)))
    job.run("user")
    assert outcome() == ("Rises by more than 10%", 25)


def test_a_monthly_series_waits_for_the_month_asked_about(forecast, fresh_data):
    def publish(*latest):
        (folder := fresh_data() / "fred" / "series").mkdir(parents=True)
        values = [4 + n % 3 / 10 for n in range(30)] + list(latest)
        rows = [f"{date(2024 + n // 12, n % 12 + 1, 1)},{v:.1f}" for n, v in enumerate(values)]
        (folder / "UNRATE.csv").write_text("\n".join(["observation_date,UNRATE", *rows]))

    publish()
    scenarios = [{"when": ">4.3"}, {"when": "<=4.3"}]
    assert forecast(MADE, series="UNRATE", measure="level", by=BY, scenarios=scenarios).ok
    publish(4.6)
    job.run("user")
    assert outcome() is None
    publish(4.6, 4.3, 4.9)
    job.run("user")
    assert outcome() == ("At most 4.30%", 4.3)
    with pytest.raises(UserFacingError, match="already settled"):
        api.settle_forecast("user", all_forecasts("user")[0].id, api.Outcome(scenario=0))


def test_a_source_that_is_down_leaves_the_forecast_open(forecast, fresh_data):
    prices_since(fresh_data(), until=MADE)
    assert forecast(MADE, symbol="ACME", measure="change", by=BY).ok
    fresh_data()
    assert job.run("user") > now()
    assert outcome() is None


def test_the_user_settles_reopens_and_deletes_and_the_score_follows(forecast):
    scenarios = [{"when": "Yes", "chance": 0.8}, {"when": "No", "chance": 0.2}]
    event = forecast(event="A cut?", by="2027-06-30", scenarios=scenarios, reasons=[{"why": "So."}])
    event, earnings = event.cards[0].forecast, forecast(symbol="NVDA").cards[0].forecast
    api.settle_forecast("user", earnings.id, api.Outcome(scenario=1))
    between = now()
    api.settle_forecast("user", event.id, api.Outcome(scenario=0))

    ledger = api.read_forecasts("user")
    assert (ledger.events.brier, ledger.events.baseline) == (pytest.approx(0.08), 0.5)
    assert ledger.against_prior.brier == ledger.against_prior.baseline < 0.75
    assert sum(group.count for group in ledger.calibration) == 6
    assert [one.id for one in settled_since("user", between)] == [event.id]
    assert len(settled_since("user", datetime.min.replace(tzinfo=UTC))) == 2

    with pytest.raises(UserFacingError, match="no such scenario"):
        api.settle_forecast("user", event.id, api.Outcome(scenario=2))
    with pytest.raises(NotFoundError):
        api.settle_forecast("another", event.id, api.Outcome(scenario=0))
    api.settle_forecast("user", event.id, api.Outcome(scenario=None))
    api.delete_forecast("user", earnings.id)
    ledger = api.read_forecasts("user")
    assert (ledger.open, ledger.settled, ledger.events) == ([event], [], None)


def test_an_unlisted_bonus_issue_neither_widens_a_forecast_nor_settles_one(forecast, fresh_data):
    def with_closes(closes):
        write_prices(fresh_data(), "ACME.KA", closes, currency="PKR")

    def usual_range():
        result = forecast(MADE, symbol="ACME.KA", measure="change", by=BY)
        return [fact.value for fact in result.facts if "80% range" in fact.measure]

    year, bonus = wavering(MADE, 100), date(2026, 6, 2)
    with_closes({day: close * (5 if day < bonus else 1) for day, close in year.items()})
    across = usual_range()
    with_closes(year)
    assert len(across) == 2
    assert across == pytest.approx(usual_range(), rel=0.01)

    with_closes(year | {day: 100 if day < SPLIT else 50 for day in weekdays(MADE, SEPTEMBER)})
    job.run("user")
    assert outcome() is None
