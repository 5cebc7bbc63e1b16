"""What Yahoo and yfinance are known to get wrong. Docstrings name the public bug reports."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
import yfinance
from curl_cffi.requests import Session

from finsense.providers.address import routed
from finsense.providers.prices import daily_history
from finsense.providers.yahoo.search import search
from finsense.providers.yahoo.statements import statements
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context
from tests.replay.server import Reply


@pytest.fixture
def later(monkeypatch):
    def later(seconds):
        now = time.time
        monkeypatch.setattr(time, "time", lambda: now() + seconds)

    return later


def test_a_429_gives_the_saved_copy_or_a_clear_failure_and_then_a_pause(replay, run, later):
    """ranaroussi/yfinance#2422"""
    run("quote", symbols=["AAPL"])
    later(120)
    replay.fail(429)
    saved = run("quote", symbols=["AAPL"])
    assert saved["AAPL", "price"] == (150, "USD")
    assert "this copy was saved on" in saved.text
    asked = len(replay.requests)
    assert "limiting requests" in run("quote", symbols=["MSFT"]).text
    assert len(replay.requests) == asked


@pytest.mark.parametrize("tool", ["company_profile", "financial_statements", "company_news"])
def test_a_429_on_the_first_request_is_named(replay, run, tool):
    replay.fail(429)
    assert "limiting requests" in run(tool, symbols=["AAPL"]).text


def test_parallel_lookups_keep_their_own_prices(replay):
    """ranaroussi/yfinance#2557"""
    last = {"AAPL": 150, "MSFT": 220, "SPY": 600, "NVDA": 75, "JPM": 140, "XOM": 72}
    with ThreadPoolExecutor(12) as pool:
        found = pool.map(lambda symbol: daily_history(symbol, date(2026, 6, 1)), [*last] * 2)
    assert [one.value.closes[-1] for one in found] == [*last.values()] * 2
    assert len(replay.requests) == len(last)


def test_a_process_that_is_killed_leaves_no_files(replay, tmp_path):
    """ranaroussi/yfinance#2604: nor is there a database to lock."""
    code = (
        "import os; from finsense.providers.yahoo.session import get_news;"
        "assert get_news('AAPL', 1); os._exit(0)"
    )
    folders = dict.fromkeys(("TMPDIR", "HOME", "XDG_CACHE_HOME"), str(tmp_path))
    subprocess.run([sys.executable, "-c", code], env=os.environ | folders, check=True)
    assert list(tmp_path.iterdir()) == []
    assert sum(request.host == "fc.yahoo.com" for request in replay.requests) == 1


def test_an_adr_keeps_its_currencies_apart(replay, run):
    """ranaroussi/yfinance#2699"""
    assert run("company_profile", symbols=["TM"])["TM", "price"] == (200, "USD")
    accounts = run("financial_statements", symbols=["TM"])
    assert accounts.values("TM", "revenue")[-1] == (40e12, "JPY")
    assert "EPS may be per home share" in accounts.text
    estimates = run("earnings", symbols=["TM"])
    assert estimates["TM", "consensus_eps"] == (5, "USD")
    assert estimates["TM", "consensus_revenue"] == (11e12, "JPY")


def test_an_adr_gets_no_multiple_that_mixes_receipts_with_home_shares(replay, run):
    """noho/dayu-agent#164"""
    answer = run("company_profile", symbols=["TM"])
    assert answer["TM", "market_cap"] == (260e9, "USD")  # not 13bn home shares times $200
    assert {fact.measure for fact in answer.facts if fact.unit in ("x", "%")} == {"trailing_pe"}
    assert "It reports in JPY" in answer.text


def test_an_empty_last_bar_gives_the_last_close_with_its_date(replay, run):
    """Fincept-Corporation/FinceptTerminal#380"""
    answer = run("quote", symbols=["SPLT"])
    assert "$30.00 on 2026-12-29" in answer.text
    assert daily_history("SPLT", date(2026, 12, 1)).value.dates[-1] == date(2026, 12, 29)


def test_dividend_yield_is_in_percent(replay, run):
    """pbrissaud/suivi-bourse#664"""
    answer = run("company_profile", symbols=["AAPL", "MSFT", "SPY"])
    assert [f.value for f in answer.facts if f.measure == "dividend_yield"] == pytest.approx(
        [0.4, 0.9, 1.2]
    )


def test_real_units(shared_replay, run):
    answer = run("company_profile", symbols=["AAPL", "JPM", "TSCO.L", "SBK.JO", "BABA"])
    assert answer["AAPL", "dividend_yield"] == (0.35, "%")
    assert answer["JPM", "dividend_yield"] == (2.09, "%")
    assert answer["TSCO.L", "price"] == (4.3, "GBP")
    assert answer["TSCO.L", "price_to_book"] == (2.59, "x")
    assert answer["SBK.JO", "price"] == (314.4, "ZAR")
    assert answer["BABA", "revenue"][1] == "CNY"
    assert not answer.values("BABA", "price_to_sales")


def test_pence_cents_and_agorot_become_major_units(replay, run):
    answer = run("quote", symbols=["TSCO.L", "SBK.JO", "TEVA.TA"])
    prices = [(fact.value, fact.unit) for fact in answer.facts if fact.measure == "price"]
    assert prices == [(4, "GBP"), (250, "ZAR"), (60, "ILS")]
    assert answer["TSCO.L", "year_high"] == (4.2, "GBP")
    company = run("company_profile", symbols=["TSCO.L"])
    assert company["TSCO.L", "price_to_book"] == (2, "x")
    assert company["TSCO.L", "market_cap"] == (24e9, "GBP")
    assert run("analyst_targets", symbols=["TSCO.L"])["TSCO.L", "mean_target"] == (4.4, "GBP")
    assert run("dividends", symbols=["TSCO.L"])["TSCO.L", "dividend"] == (0.05, "GBP")


def test_days_in_pounds_among_days_in_pence_are_repaired(replay):
    closes = daily_history("TSCO.L", date(2026, 12, 1)).value.closes
    assert closes == pytest.approx([3.8, 3.84, 3.9, 3.92, 3.9, 4])


def test_a_frozen_psx_headline_gives_way_to_newer_bars(replay, run):
    answer = run("quote", symbols=["OGDC.KA"])
    assert "Rs 210.00 on 2026-12-31" in answer.text
    assert "0P0000" not in answer.text
    assert not answer.values("OGDC.KA", "year_high")


def test_a_bar_is_dated_at_its_exchange(replay, run):
    assert "A$42.00 on 2026-12-30" in run("quote", symbols=["BHP.AX"]).text


@pytest.mark.parametrize(
    "reply",
    [Reply(503), Reply(200, "<html>Will be right back</html>"), Reply.json({"chart": None})],
)
def test_an_outage_is_not_taken_for_a_delisting(replay, run, reply):
    replay.reply_with(reply, "/chart/")
    answer = run("price_history", symbols=["AAPL"])
    assert not answer.ok
    assert "Try again" in answer.text
    assert "delisted" not in answer.text


def test_a_hung_request_ends_at_the_deadline(replay):
    replay.hang()
    result = tool_named("quote").run({"symbols": ["AAPL"]}, Context("user"), seconds=0.3)
    assert not result.ok
    assert "Try again" in result.text


@pytest.mark.parametrize("tool", ["quote", "company_profile", "financial_statements", "dividends"])
def test_an_unknown_symbol_is_a_failure_and_not_an_empty_table(replay, run, tool):
    answer = run(tool, symbols=["ZZZZ"])
    assert not answer.ok
    assert "has no" in answer.text


def test_expired_answers_are_not_served_from_yfinances_endless_cache(replay, later):
    for _ in range(2):
        search("splitwell")
        statements("AAPL")
        later(2 * 86_400)
    assert len(replay.requests_to("/search")) == len(replay.requests_to("/timeseries/")) == 2


def test_a_crumb_is_fetched_once(replay, run):
    run("company_profile", symbols=["MSFT"])
    replay.requests.clear()
    for tool in ("company_profile", "financial_statements", "company_news"):
        assert run(tool, symbols=["AAPL"]).ok
    assert len(replay.requests) == 3


def test_a_refused_crumb_is_replaced(replay, run):
    replay.fail(401, "/quoteSummary/", times=1)
    assert run("company_profile", symbols=["AAPL"]).ok


def test_reading_the_cache_needs_neither_yfinance_nor_pandas():
    code = (
        "import sys, finsense.tools.registry as r; r.all_tools();"
        "print({'yfinance', 'pandas', 'numpy', 'curl_cffi'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_replay_satisfies_yfinances_own_parsers(replay):
    class Routed(Session):
        def request(self, method, url, **options):
            return super().request(method, routed(url), **options)

    ticker = yfinance.Ticker("MSFT", session=Routed())
    assert ticker.history(start="2024-12-31", end="2026-01-01")["Close"].iloc[-1] == 180
    assert ticker.info["marketCap"] == 1100e9
    assert ticker.income_stmt.loc["Total Revenue"].iloc[0] == 200e9
