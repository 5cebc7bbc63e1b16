"""What the brief says, on the invented data."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from finsense.cards.forecast import Forecast, ForecastScenario, Settlement
from finsense.clock import now
from finsense.evidence.rendering import Renderer
from finsense.profile import Profile
from finsense.store import briefs, forecasts, portfolios
from finsense.store.portfolios import Account, Holding
from finsense.tools.daily_brief import daily_brief
from finsense.tools.tool import Context
from finsense.wording.text import worded

TODAY = date(2027, 1, 2)
DAY = timedelta(days=1)
CONTEXT = Context("user", "US", TODAY)


def brief(language="en", **context):
    """Its parts by heading, as the user reads them."""
    result = daily_brief.run({}, replace(CONTEXT, **context))
    renderer = Renderer(result.facts, result.passages, [])
    pieces = [renderer.feed(worded(result.text, language, result.facts)), renderer.finish()]
    assert [one.text for piece in pieces for one in piece.figures if not one.verified] == []
    parts = "".join(piece.text for piece in pieces).split("### ")[1:]
    return dict(part.split("\n", 1) for part in parts)


def hold(*symbols, watch=()):
    def change(portfolio):
        held = [Holding(symbol=symbol, quantity=10) for symbol in symbols]
        portfolio.put(Account(key="a", name="A", holdings=held))
        portfolio.watch(watch)

    portfolios.update("user", change)


def test_it_follows_holdings_and_the_watchlist(replay):
    hold("AAPL", "MSFT", watch=["TSCO.L"])
    parts = brief()
    assert "worth $3,700.00" in parts["Your holdings"]
    assert "Day's move: $32.00" in parts["Your holdings"]
    assert "AAPL: $22.50 (1.52%)" in parts["Your holdings"]
    assert "£4.00" in parts["Your watchlist"]
    assert "Phone sales rise 12%" in parts["In the news"]
    assert "^GSPC" in parts["Your market"]
    assert "DGS10" in parts["The economy"]
    assert "Coming earnings" not in parts

    later = brief(today=date(2027, 1, 20))
    assert "2027-01-28 (estimated, not confirmed)" in later["Coming earnings"]
    assert "may be out of date" in later["Your holdings"]
    assert "In the news" not in later


def test_the_home_market_is_the_users_own(replay):
    parts = brief("ur", market="PK")
    assert list(parts) == ["آپ کی مارکیٹ", "معیشت"]
    assert "280.00 PKR/USD" in parts["آپ کی مارکیٹ"]
    assert "پاکستان میں مہنگائی" in parts["معیشت"]
    assert "DGS10" not in parts["معیشت"]


def test_a_part_that_fails_costs_only_itself(replay):
    hold("ZZZZ", watch=["MSFT"])
    parts = brief()
    assert "No price or value is known for ZZZZ" in parts["Your holdings"]
    assert "$220.00" in parts["Your watchlist"]


def test_a_settled_forecast_is_told_on_one_day(replay):
    scenarios = [
        ForecastScenario(name="Above $160", chance=0.3),
        ForecastScenario(name="Below", chance=0.7),
    ]
    made = Forecast(
        id="f", question="AAPL in 2026?", rule="", made=TODAY, closes=TODAY, scenarios=scenarios
    )
    forecasts.enter("user", made, lambda _: True)
    forecasts.settle("user", "f", Settlement(scenario=0, at=now()))
    for _ in range(2):
        told = brief(market="AE")["Forecasts that settled"]
        assert "**Above $160**, was given a chance of 30.00%" in told
    assert "Forecasts that settled" not in brief(market="AE", today=TODAY + DAY)


@pytest.mark.parametrize(("standard", "is_told"), [("KMI", True), ("AAOIFI", False)])
def test_a_verdict_that_changed_comes_first(replay, standard, is_told):
    hold("HBL.KA")
    briefs.changed_verdicts("user", {f"HBL.KA ({standard})": "compliant"}, TODAY - DAY)
    title, text = next(iter(brief(market="AE", profile=Profile(shariah_only=True)).items()))
    assert (title == "Shariah verdicts that changed") == is_told
    assert ("HBL.KA (KMI): its verdict has changed to **not compliant**" in text) == is_told


def test_only_a_known_verdict_is_a_change_and_it_lasts_the_day(storage):
    days = [
        (0, "compliant", False),
        (1, "unknown", False),
        (2, "compliant", False),
        (3, "unknown", False),
        (4, "non_compliant", True),
        (4, "non_compliant", True),
        (5, "non_compliant", False),
    ]
    for day, verdict, is_change in days:
        assert bool(briefs.changed_verdicts("user", {"X": verdict}, TODAY + day * DAY)) == is_change
