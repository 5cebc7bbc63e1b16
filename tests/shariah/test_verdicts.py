import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.agent.first_look import plan
from finsense.finance.shariah.ratios import Figures, ratios
from finsense.finance.shariah.rules import editions, outcome, rules_on
from finsense.store.notices import load_notice
from finsense.tools.shariah.verdicts import Screener
from finsense.tools.tool import Context
from tests.shariah.conftest import TODAY

STRICT = {"shariah_only": True}
LINES = {"total_assets": 1000, "total_debt": 100, "cash": 50, "cash_and_securities": 90}
LINES |= {"receivables": 60, "total_liabilities": 300, "interest_income": 1, "revenue": 500}


def verdicts(symbols, today, standard=None):
    return Screener(load_notice(), today, standard).verdicts(symbols)


def values(verdict):
    return {test.measure: test.value for test in verdict.tests}


def test_rules_are_dated():
    limits = [rules_on("KMI", date(2026, 11, day)).limits["debt"] for day in (29, 30)]
    assert limits == [("<", 37), ("<", 33)]
    assert "investments" not in rules_on("S&P", date(2026, 1, 1)).limits


@given(st.sampled_from(editions()), st.sets(st.sampled_from(["total_debt", "revenue"])))
def test_a_missing_figure_is_never_a_pass(rules, lost):
    lines = {name: value for name, value in LINES.items() if name not in lost}
    figures = Figures(TODAY, lines, dict.fromkeys((0, 24, 36), 2000), 10)
    tests = rules.tests(ratios(figures, rules), 10, "USD", TODAY)
    assert outcome(True, tests) == ("unknown" if lost else "compliant")


def test_the_notice_outranks_its_own_ratios_with_no_network(notice, run, replay):
    answer = run(
        "shariah_check", symbols=["OGDC.KA", "Habib Bank", "gone.ka", "Zenith Cement Mills"]
    )
    found = {verdict.asked: verdict for verdict in answer.cards[0].verdicts}
    assert [one.verdict for one in found.values()] == [
        "compliant",
        "non_compliant",
        "unknown",
        "compliant",
    ]
    assert found["OGDC.KA"].measures(passed=False) == ["income"]
    assert "Late payments" in found["OGDC.KA"].exception
    assert not replay.requests
    assert not answer.result.warnings
    assert "is old" not in answer.text
    later = run("shariah_check", symbols=["OGDC"], context={"today": date(2027, 8, 1)})
    assert "is old" in later.text


def test_a_ticker_from_the_notice_is_taken_only_in_pakistan(notice, check):
    assert check("ZZC", profile={"market": "PK"}).symbol == "ZZC.KA"
    abroad = check("ZZC")
    assert (abroad.symbol, abroad.verdict) == ("ZZC", "unknown")
    assert "For the company on the PSX, write ZZC.KA." in abroad.notes


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "is not Shariah-compliant"), ("ur", "مطابق نہیں ہے"), ("roman-ur", "mutabiq nahi hai")],
)
def test_a_shariah_only_user_is_warned_and_offered_alternatives(notice, run, language, words):
    profile = STRICT | {"exclusions": ["BIPL"]}
    symbols = ["HBL", "LUCK", "^GSPC", "PKR=X"]
    answer = run("shariah_check", profile, {"language": language}, symbols=symbols)
    (warning,) = answer.result.warnings
    assert words in warning
    assert "MEBL.KA" in warning
    assert "BIPL" not in warning


def test_with_no_notice_a_chat_is_told_once_how_to_load_one(run, monkeypatch):
    monkeypatch.setenv("FINSENSE_LOCAL_USER", "user")
    first, retried, second = (
        run("shariah_check", context={"chat": "c", "run": one}, symbols=["HBL", "MEBL"])
        for one in "aab"
    )
    assert [one.verdict for one in first.cards[0].verdicts] == ["non_compliant", "compliant"]
    assert "finsense shariah import" in first.result.warnings[0]
    assert "not a religious ruling" in first.result.warnings[1]
    assert (retried.result.warnings, second.result.warnings) == (first.result.warnings, [])
    assert "may differ" in second.text


def test_a_calculated_verdict_says_where_standards_disagree(company, check):
    company("ACME", TotalDebt=400)
    verdict = check("ACME")
    assert (verdict.verdict, verdict.standard) == ("compliant", "AAOIFI")
    assert values(verdict) == {"debt": 20, "investments": 7.5, "income": 1}
    assert verdict.others == dict.fromkeys(["KMI", "MSCI", "FTSE"], "non_compliant")
    assert check("ACME", profile={"shariah_standard": "FTSE"}).verdict == "non_compliant"


def test_market_value_is_brought_to_the_statements_currency(company, check, run):
    company("ACME", currency="EUR")
    euros = run("convert_currency", base="USD", target="EUR", amount=2000).facts
    worth = max(fact.value for fact in euros if fact.unit == "EUR")
    assert values(check("ACME"))["debt"] == pytest.approx(100 * 200 / worth)
    company("FARO", currency="XTS")
    assert check("FARO").verdict == "unknown"


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"InterestIncome": None}, "unknown"),
        ({"InterestIncome": -3}, "unknown"),
        ({"InterestIncome": None, "NetPPE": 600}, "unknown"),
        ({"InterestIncome": None, "NetPPE": 600, "currency": "PKR"}, "unknown"),
        ({"InterestIncome": 26, "NetPPE": 900}, "non_compliant"),
        ({"industry": "Healthcare Plans"}, "unknown"),
        ({"about": "Its Financial Products segment lends to dealers."}, "unknown"),
        ({"about": "It makes bacon and peanut butter."}, "unknown"),
        ({"industry": None}, "unknown"),
        ({"about": "It sells groceries, beer and wine."}, "unknown"),
        ({"end": "2022-06-30"}, "unknown"),
        ({"industry": "Banks - Regional"}, "non_compliant"),
        ({"InterestIncome": None, "TotalDebt": 601}, "non_compliant"),
        ({"TotalDebt": 600}, "compliant"),
    ],
)
def test_what_decides_a_calculated_verdict(company, changes, expected):
    company("ACME", **changes)
    assert verdicts(["ACME"], TODAY)["ACME"].verdict == expected


def test_a_broad_psx_sector_does_not_hide_a_doubtful_business(company, check):
    company("SYS.KA", industry="Broadcasting")
    company("HUMNL.KA", industry=None)
    assert [check(one).business.passed for one in ("SYS.KA", "HUMNL.KA")] == [None, None]


def test_a_preference_share_does_not_pass_on_its_issuers_statements(company, check):
    company("ACME-PD")
    company("ACME-B")
    assert [check(one).verdict for one in ("ACME-PD", "ACME-B")] == ["non_compliant", "compliant"]


def test_funds_and_islamic_banks_go_by_their_mandate(replay):
    found = verdicts(["SPUS", "1120.SR", "TLT", "SPY", "BTC-USD"], TODAY).values()
    expected = ["compliant", "compliant", "non_compliant", "unknown", "unknown"]
    assert [one.verdict for one in found] == expected
    assert not replay.requests


def test_a_whole_portfolio(notice, own, run):
    held = [{"symbol": f"{ticker}.KA", "quantity": 1} for ticker in ("LUCK", "HBL")]
    own(*held, {"symbol": "LUCK.KA", "kind": "bond", "value": 100})
    found = {one.symbol: one.verdict for one in run("shariah_check").cards[0].verdicts}
    assert found == {"LUCK.KA": "compliant", "HBL.KA": "non_compliant", "LUCK.KA (bond)": "unknown"}


def test_many_symbols_are_all_flagged_in_a_few_lines(notice, run):
    coins = ["BTC-USD", "ETH-USD", "GC=F", "SI=F", "SPY", "QQQ", "VOO"]
    answer = run("shariah_check", STRICT, symbols=[*coins, "HBL", "LUCK", "FCCL"])
    assert "**Not compliant** (2): HBL.KA (line of business), FCCL.KA (debt)." in answer.text
    assert answer.result.warnings[-2] == "**Not Shariah-compliant:** HBL.KA, FCCL.KA."


@pytest.mark.parametrize("symbol", ["AAPL", "JPM", "XOM"])
def test_real_ratios_match_this_calculation(shared_replay, check, symbol):
    saved = shared_replay.data / f"yahoo/yfinance_output/{symbol}/info_and_annual_statements.json"
    sheets = json.loads(saved.read_text())["balance_sheet"]
    sheet = sheets[max(sheets)]
    cash, assets = sheet["Cash And Cash Equivalents"], sheet["Total Assets"]
    short_term = sheet.get("Other Short Term Investments", 0)
    long_term = sheet.get("Investmentin Financial Assets", 0)

    verdict = check(symbol, standard="FTSE")
    assert str(verdict.as_of) == max(sheets)[:10]
    assert values(verdict)["debt"] == pytest.approx(100 * sheet["Total Debt"] / assets)
    invested = cash + short_term + long_term
    assert values(verdict)["investments"] == pytest.approx(100 * invested / assets)
    owed = cash + sheet["Accounts Receivable"]
    assert values(verdict)["receivables"] == pytest.approx(100 * owed / assets)
    # Apple holds 36.9% of its assets as cash and securities.
    assert verdict.verdict == ("unknown" if symbol == "XOM" else "non_compliant")


@pytest.mark.parametrize("symbol", ["AAPL", "XOM"])
def test_real_companies_that_report_no_interest_do_not_pass_on_an_estimate(
    shared_replay, check, symbol
):
    saved = shared_replay.data / f"yahoo/yfinance_output/{symbol}/info_and_annual_statements.json"
    statements = json.loads(saved.read_text())
    sheets, years = statements["balance_sheet"], sorted(statements["balance_sheet"])[-2:]
    could_earn = max(
        sheets[year]["Total Assets"] - sheets[year]["Net PPE"] - sheets[year]["Inventory"]
        for year in years
    )
    revenue = statements["income_statement"][years[-1]]["Total Revenue"]
    verdict = check(symbol)
    income = verdict.test("income")
    assert (income.value, income.ceiling) == (None, pytest.approx(6 * could_earn / revenue))
    assert (verdict.verdict, verdict.standard) == ("unknown", "AAOIFI")


def test_investments_that_yahoo_does_not_class_are_counted(shared_replay, check):
    saved = shared_replay.data / "yahoo/yfinance_output/UNH/info_and_annual_statements.json"
    sheets = json.loads(saved.read_text())["balance_sheet"]
    sheet = sheets[max(sheets)]
    at_hand = sheet["Cash Cash Equivalents And Short Term Investments"]
    invested = 100 * (at_hand + sheet["Investments And Advances"]) / sheet["Total Assets"]
    assert values(check("UNH", standard="FTSE"))["investments"] == pytest.approx(invested)


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("Is HBL halal?", {"symbols": ["HBL.KA"]}),
        ("aap LUCK ko check kar dein, halal hai?", {"symbols": ["LUCK.KA"]}),
        ("کیا لکی سیمنٹ حلال ہے؟", {"symbols": ["LUCK.KA"]}),
        (
            "Is AAPL Shariah-compliant under Dow Jones?",
            {"symbols": ["AAPL"], "standard": "Dow Jones"},
        ),
        ("Is Bank Alfalah Islamic?", {"symbols": ["BAFL.KA"]}),
        ("Is my portfolio halal?", {}),
        ("/shariah", {}),
        ("/shariah AAPL XOM under AAOIFI", {"symbols": ["AAPL", "XOM"], "standard": "AAOIFI"}),
        ("Is AAPL GDPR compliant?", None),
        ("Is day trading halal?", None),
    ],
)
def test_the_first_look(storage, text, args):
    calls = {call.tool: call.args for call in plan(text, Context("user", today=TODAY))}
    assert calls.get("shariah_check") == args
