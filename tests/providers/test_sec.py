import pytest

from finsense.providers import sec
from tests.replay.server import Reply

pytestmark = pytest.mark.usefixtures("sec_contact")


def reported(result, scale=1e6):
    assert result.ok, result.text
    return [(str(fact.as_of), fact.measure, fact.value / scale) for fact in result.facts]


def test_years_go_by_their_dates_across_concepts_and_restatements(replay, run):
    """Equibles#979: the 2026 report holds 2025's revenue too, marked `fy` 2026."""
    assert reported(run("sec_figures", symbol="acme", measures=["revenue"])) == [
        ("2026-06-30", "revenue", 1200),
        ("2025-06-30", "revenue (restated)", 900),
        ("2025-06-30", "revenue as first reported", 1000),
        ("2024-06-30", "revenue", 800),
    ]


def test_a_figure_comes_from_the_statements_and_links_to_them(replay, run):
    result = run("sec_figures", symbol="ACME", measures=["net_income", "assets", "rnd"], year=2026)
    assert [value for *_, value in reported(result)] == [123, 2400]  # the proxy statement says 120
    assert result.facts[0].url.endswith("/edgar/data/9000001/000900000126000007/")
    assert "research and development" in result.text


def test_quarters_that_no_filing_gives_are_derived_and_labelled(replay, run):
    result = run("sec_figures", symbol="ACME", measures=["revenue"], quarterly=True)
    assert reported(result) == [
        ("2026-06-30", "revenue (derived)", 360),
        ("2026-03-31", "revenue", 310),
        ("2025-12-31", "revenue", 280),
        ("2025-09-30", "revenue", 250),
        ("2025-06-30", "revenue (derived)", 300),  # not the restated 900 less the old 700
    ]
    assert "2026-06-30: derived" in result.cards[0].note
    cash = run("sec_figures", symbol="ACME", measures=["operating_cash_flow"], quarterly=True)
    assert [value for *_, value in reported(cash)] == [55, 45, 40, 30]


def test_earnings_per_share_are_never_derived_and_mark_a_split(replay, run):
    quarters = run("sec_figures", symbol="ACME", measures=["eps"], quarterly=True)
    assert reported(quarters, 1) == [("2026-03-31", "diluted earnings per share", 0.6)]
    years = reported(run("sec_figures", symbol="ACME", measures=["eps"]), 1)
    assert years[0] == ("2026-06-30", "diluted earnings per share", 2.46)
    assert years[-1] == ("2024-06-30", "diluted earnings per share (before split)", 8)


def test_a_foreign_filer_keeps_its_own_currency(replay, run):
    facts = run("sec_figures", symbol="FARO-X").facts
    assert [(fact.value, fact.unit) for fact in facts] == [(6e9, "JPY"), (5e9, "JPY")]


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ({"symbol": "Apple", "year": 2024}, ("2024-09-28", "revenue", 391_035)),
        ({"symbol": "AAPL", "year": 2015}, ("2015-09-26", "revenue", 233_715)),
        (
            {"symbol": "AAPL", "year": 2025, "quarterly": True},
            ("2025-09-27", "revenue (derived)", 102_466),
        ),
        ({"symbol": "NVDA", "year": 2025}, ("2025-01-26", "revenue", 130_497)),
    ],
)
def test_real_revenue(shared_replay, run, args, expected):
    assert expected in reported(run("sec_figures", measures=["revenue"], **args))


@pytest.mark.parametrize(
    ("args", "said"),
    [
        ({"symbol": "TSCO.L"}, "No company files"),
        ({"symbol": "TSCO"}, "no such data"),
        ({"symbol": "ACME.B", "year": 2001}, "from 2024-06-30 to 2026-06-30"),
        ({"symbol": "FARO-X", "quarterly": True}, "no figures by quarter"),
    ],
)
def test_what_edgar_does_not_have_is_said(replay, run, args, said):
    result = run("sec_figures", **args)
    assert not result.ok
    assert said in result.text


def test_filings_are_links_without_the_insiders_forms(replay, run):
    def titles(**args):
        return [link.title for link in run("sec_filings", symbol="ACME", **args).cards[0].links]

    assert len(titles()) == 4
    assert titles(form="10k") == [
        "Form 10-K/A, amended annual report for 2026-06-30",
        "Form 10-K, annual report for 2026-06-30",
    ]
    assert titles(form="Form 4") == ["Form 4, insider transaction for 2026-09-30"]
    assert "It has filed: 4, 10-K/A" in run("sec_filings", symbol="ACME", form="S-1").text
    assert [request.path for request in replay.requests] == [
        "/files/company_tickers.json",
        "/submissions/CIK0009000001.json",
    ]
    assert replay.requests[0].headers["user-agent"] == "FinSense Ada ada@example.com"


@pytest.mark.parametrize("contact", ["", "Ada", "ada@example.com\nX-Other: 1", "ادا a@example.com"])
def test_nothing_is_sent_without_a_usable_contact(replay, run, monkeypatch, contact):
    monkeypatch.setenv("FINSENSE_SEC_CONTACT", contact)
    assert "name and email" in run("sec_filings", symbol="ACME").text
    assert not replay.requests


def test_a_block_stops_all_requests_to_edgar(replay, run):
    replay.reply_with(Reply(403, "SEC.gov | Request Rate Threshold Exceeded"), "submissions")
    assert "ten minutes" in run("sec_filings", symbol="ACME").text
    assert "ten minutes" in run("sec_figures", symbol="ACME").text
    assert len(replay.requests_to("data.sec.gov")) == 1


@pytest.mark.parametrize(
    ("text", "tool", "args"),
    [
        ("/sec AAPL quarterly", "sec_figures", {"quarterly": True}),
        ("/sec AAPL cash fy2022", "sec_figures", {"measures": ["cash"], "year": 2022}),
        ("/sec AAPL FY24", "sec_figures", {"year": 2024}),
        ("/filings AAPL 10-K", "sec_filings", {"form": "10-K"}),
        ("Show AAPL's SEC filings", "sec_filings", {}),
        ("What revenue did AAPL report to the SEC?", "sec_figures", {"measures": ["revenue"]}),
        ("Apple earnings Q2 2024", "sec_figures", {"quarterly": True, "year": 2024}),
    ],
)
def test_questions_and_commands_become_calls(planned, text, tool, args):
    assert planned(text)[tool] == {"symbol": "AAPL", **args}


@pytest.mark.parametrize(
    "text", ["Apple Q3 results", "Lucky Cement earnings Q2 2024", "AAPL price in Q2 2024"]
)
def test_only_a_us_companys_old_results_go_to_the_sec_unasked(planned, text):
    assert "sec_figures" not in planned(text)


def test_a_ticker_that_two_markets_share_reaches_the_sec(planned, replay):
    listed = {"0": {"ticker": "HAL", "cik_str": 7, "title": "Invented"}}
    replay.reply_with(Reply.json(listed), "company_tickers")
    symbol = planned("Show Halliburton's SEC filings")["sec_filings"]["symbol"]
    assert sec.filer_named(symbol).cik == 7
