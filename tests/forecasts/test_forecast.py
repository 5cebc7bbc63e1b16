from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.evidence.facts import Fact, Passage, Source
from finsense.evidence.rendering import Renderer
from finsense.store.forecasts import all_forecasts
from finsense.tools.forecasts.spans import as_moves, read_span, span_text, spans_between
from finsense.tools.tool import Gathered
from tests.forecasts.invented import wavering, write_earnings, write_prices, write_statement

STORY = Source(name="The Daily Invented", url="https://daily.example/chips")
GROWTH = Fact(
    id="a1", subject="NVDA", measure="growth", value=12, unit="%", as_of=date.max, source="Yahoo"
)
EVIDENCE = Gathered(
    [GROWTH], [Passage(text="Suppliers shipped 30% more in the quarter.", source=STORY)]
)
CITED = [{"why": "Suppliers shipped 30% more.", "cite": STORY.url}]
MERGER = {
    "event": "Will Acme's merger close?",
    "by": "2027-06-30",
    "reasons": [{"why": "It is agreed."}],
}


def scenarios(*spans, chances=None):
    return [
        {"when": span, "chance": chances[at] if chances else None} for at, span in enumerate(spans)
    ]


def moved(*chances):
    return {"symbol": "NVDA", "scenarios": scenarios(">=0", "<0", chances=chances)}


def chances(result):
    assert result.ok, result.text
    return {one.name: one.chance for one in result.cards[0].forecast.scenarios}


def test_the_prior_is_the_answer_and_its_basis_is_frozen(forecast):
    result = forecast(symbol="Nvidia")
    odds = chances(result)
    assert max(odds, key=odds.get) == "Meets, or beats by up to 10%"
    assert sum(odds.values()) == pytest.approx(1)
    (held,) = all_forecasts("user")
    assert held == result.cards[0].forecast
    assert (held.basis.quarter_end, held.basis.report_date) == (
        date(2027, 1, 31),
        date(2027, 2, 24),
    )
    assert (held.basis.consensus.value, held.basis.source.name) == (1.5, "Yahoo Finance")


@pytest.mark.parametrize(
    "args",
    [
        {"symbol": "NVDA"},
        {"symbol": "MSFT"},
        {"symbol": "NVDA", "scenarios": scenarios(">2.5", "[-2.5, 2.5]", "<-2.5")},
        {"symbol": "NVDA", "measure": "eps", "scenarios": scenarios(">1.6", "<=1.6")},
        {"symbol": "AAPL", "measure": "change"},
        {
            "symbol": "AAPL",
            "measure": "touch",
            "scenarios": scenarios("<=120", "(120,140]", ">140"),
        },
        {"series": "DGS10", "measure": "level", "scenarios": scenarios(">4.5", "<=4.5")},
        {"series": "UNRATE", "measure": "change"},
        {"series": "CPIAUCSL", "measure": "level", "scenarios": scenarios(">3", "<=3")},
    ],
)
def test_every_kind_sums_to_one_and_leaves_no_figure_unverified(forecast, args):
    result = forecast(by="2027-06-30", **args)
    assert sum(chances(result).values()) == pytest.approx(1)
    renderer = Renderer(result.facts, [], [])
    figures = renderer.feed(result.text).figures + renderer.finish().figures
    assert [figure.text for figure in figures if not figure.verified] == []


def test_with_no_consensus_the_markets_odds_are_given_as_such_and_not_scored(forecast):
    result = forecast(symbol="MSFT")
    assert "says nothing about this company" in result.text
    assert (result.cards[0].standing, all_forecasts("user")) == ("no_consensus", [])


@pytest.mark.parametrize(("in_accounts", "basis"), [(1.9, "GAAP"), (1.4, "adjusted")])
def test_the_basis_is_told_from_the_statements(forecast, fresh_data, in_accounts, basis):
    data, last = fresh_data(), date(2026, 9, 30)
    write_prices(data, "ACME", wavering(last, 100))
    write_statement(data, "ACME", last, eps=in_accounts)
    dates = {"ends": date(2026, 12, 31), "reports": date(2027, 1, 28)}
    write_earnings(data, "ACME", consensus=2, record=[(last, 1.8, 1.9)], **dates)
    assert forecast(symbol="ACME").cards[0].forecast.basis.accounting == basis


def test_a_level_is_likelier_to_be_touched_than_to_hold(forecast):
    asked = {"symbol": "AAPL", "by": "2027-06-30", "scenarios": scenarios(">=165", "<165")}
    touch, level = (
        chances(forecast(measure=m, **asked))["At least $165.00"] for m in ("touch", "level")
    )
    assert level < touch < 1


def test_the_size_of_the_levels_tells_inflation_from_its_index(forecast):
    def unit(level):
        spans = scenarios(f">{level}", f"<={level}")
        result = forecast(series="CPIAUCSL", measure="level", by="2027-06-30", scenarios=spans)
        return result.cards[0].forecast.basis.latest.unit

    assert (unit(3), unit(330)) == ("%", "points")


@pytest.mark.parametrize(
    ("args", "problem"),
    [
        ({"scenarios": scenarios(">10", "<0")}, "No scenario covers 0% to 10%"),
        ({"scenarios": scenarios(">=0", "<=0")}, "both cover exactly 0%"),
        ({"scenarios": scenarios("beats", "misses")}, "is not a range"),
        (moved(0.9, 0.3) | {"reasons": CITED}, "add up to 1.2"),
        (moved(0.9, None) | {"reasons": CITED}, "every scenario"),
        (moved(0.9, 0.1), "cites this chat's evidence"),
        (moved(0.9, 0.1) | {"reasons": [{"why": "A hunch"}]}, "cites this chat's evidence"),
        (
            moved(0.9, 0.1) | {"reasons": [{"why": "News", "cite": "https://x.example"}]},
            "is not in",
        ),
        (moved(0.9, 0.1) | {"reasons": [{"why": "Sales rose 45%", "cite": "a1"}]}, "gives 45%"),
        ({"measure": "level", "by": "2026-06-30"}, "date in the future"),
        ({"measure": "level", "by": "2027-06-30"}, "at least two scenarios"),
        ({"symbol": "SPY"}, "no consensus"),
    ],
)
def test_what_is_refused_says_why_and_is_not_entered(forecast, args, problem):
    result = forecast(gathered=EVIDENCE, **{"symbol": "NVDA"} | args)
    assert not result.ok
    assert problem in result.text
    assert all_forecasts("user") == []


@pytest.mark.parametrize("cite", ["a1", STORY.url, "shipped 30% more in the quarter"])
def test_cited_evidence_moves_the_prior(forecast, cite):
    prior = chances(forecast(**moved()))["Misses"]
    reasons = [{"why": "It grew {{a1}}.", "cite": cite}]
    assert forecast(gathered=EVIDENCE, reasons=reasons, **moved(97, 3)).ok
    (held,) = all_forecasts("user")
    assert (held.scenarios[1].prior, held.scenarios[1].chance) == (prior, pytest.approx(0.03))
    assert held.reasons[0].text == "It grew 12.00%."


def test_a_forecast_is_not_evidence_for_itself(forecast):
    own = forecast(**moved()).facts
    reasons = [{"why": "It is likely.", "cite": own[-1].id}]
    assert not forecast(gathered=Gathered(own), reasons=reasons, **moved(0.99, 0.01)).ok


def test_asking_again_neither_enters_twice_nor_undoes_the_models_view(forecast):
    for _ in range(2):
        result = forecast(gathered=EVIDENCE, reasons=CITED, **moved(0.97, 0.03))
        assert result.cards[0].standing == "entered"
    again = forecast(symbol="nvidia", scenarios=scenarios("(-inf, 0)", "[0, inf)"))
    assert again.cards[0].standing == "earlier_stands"
    assert all_forecasts("user") == [result.cards[0].forecast]


def test_nothing_is_entered_or_revised_once_the_outcome_could_be_known(forecast):
    first = forecast(**moved()).cards[0].forecast
    friday = {"symbol": "AAPL", "measure": "change", "by": "2027-01-03"}
    for late in (
        forecast(date(2027, 2, 24), EVIDENCE, reasons=CITED, **moved(1, 0)),
        forecast(date(2027, 2, 24), symbol="NVDA"),
        forecast(date(2027, 1, 2), **friday),
    ):
        assert late.cards[0].standing == "too_late"
    assert all_forecasts("user") == [first]


def test_an_event_has_no_prior_and_can_be_revised_only_on_its_day(forecast):
    assert "no statistical prior" in forecast(scenarios=scenarios("Yes", "No"), **MERGER).text
    for today, yes in ((date(2027, 1, 2), 0.6), (date(2027, 1, 2), 0.7), (date(2027, 1, 3), 1)):
        assert forecast(
            today, scenarios=scenarios("Yes", "No", chances=[yes, 1 - yes]), **MERGER
        ).ok
    (held,) = all_forecasts("user")
    assert (held.scenarios[0].chance, held.scenarios[0].prior) == (pytest.approx(0.7), None)


@given(st.dictionaries(st.integers(-400, 400).map(lambda n: n / 4), st.booleans(), min_size=1))
def test_cuts_make_scenarios_that_hold_each_value_once_under_names_that_differ(cuts):
    spans = [read_span(span_text(span)) for span in spans_between(cuts)]
    for value in (cut + off for cut in cuts for off in (-0.1, 0, 0.1)):
        assert sum(span.holds(value) for span in spans) == 1
    assert len({span.name for span in as_moves(spans, "%", "Up", "Flat", "Down")}) == len(spans)


@pytest.mark.parametrize(
    ("trailing", "basis"), [(8.01, "GAAP"), (5.1, "adjusted"), (7.6, "unknown"), (None, "unknown")]
)
def test_with_no_statements_the_basis_is_told_from_trailing_eps(
    forecast, fresh_data, trailing, basis
):
    ends = [date(2025, 12, 31), date(2026, 3, 31), date(2026, 6, 30), date(2026, 9, 30)]
    write_prices(data := fresh_data(), "ACME", wavering(ends[-1], 100))
    dates = {"ends": date(2026, 12, 31), "reports": date(2027, 1, 28)}
    record = [(end, 1.9, 2) for end in ends]
    write_earnings(data, "ACME", consensus=2, record=record, trailing=trailing, **dates)
    assert forecast(symbol="ACME").cards[0].forecast.basis.accounting == basis


def test_a_level_in_pence_is_not_read_as_pounds(forecast, fresh_data):
    write_prices(fresh_data(), "ACME.L", wavering(date(2026, 12, 31), 80), currency="GBp")

    def above(level):
        scenarios = [{"when": f">{level}"}, {"when": f"<={level}"}]
        return forecast(symbol="ACME.L", measure="level", by="2027-06-30", scenarios=scenarios)

    assert "looks like pence" in above(90).text
    assert above(0.9).ok
