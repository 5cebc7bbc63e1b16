import pytest

from finsense.tools.registry import tool_named
from finsense.tools.tool import Context

CEMENT = "SELECT symbol, debt FROM psx WHERE sector = 'cement' AND debt < 40"


def symbols(answer):
    return [row[0] for card in answer.cards for row in card.rows]


def cue(text, market=None):
    return tool_named("screen").at_first_look(text, Context("user", market))


@pytest.mark.parametrize(
    "text",
    [
        "compliant cement companies with debt under 20%",
        "Which Shariah-compliant cement stocks on the PSX have less than 20 percent debt?",
        "halal cement companies jin ka qarz 20% se kam ho",
        "حلال سیمنٹ کمپنیاں جن کا قرض 20 فیصد سے کم ہو",
    ],
)
def test_plain_wording_is_answered_from_the_notice(notice, run, replay, text):
    answer = run("screen", **cue(text))
    assert symbols(answer) == ["LUCK.KA", "ZZC.KA"]
    assert answer["LUCK.KA", "debt"] == (12, "%")
    assert not replay.requests


@pytest.mark.parametrize(
    ("text", "market"),
    [
        ("compliant cement companies with growing profits", "PK"),
        ("cement companies with debt under 20", "PK"),
        ("halal companies but not cement", "PK"),
        ("Is insurance halal?", "PK"),
        ("halal tech stocks", "US"),
        ("tech stocks", None),
    ],
)
def test_wording_that_is_not_wholly_understood_is_left_alone(text, market):
    assert cue(text, market) is None


def test_no_query_reaches_past_the_users_constraints(notice, run):
    assert "FCCL.KA" in symbols(run("screen", sql=CEMENT))
    profile = {"shariah_only": True, "exclusions": ["Lucky Cement"]}
    assert symbols(run("screen", profile, sql=CEMENT)) == ["DGKC.KA", "ZZC.KA"]


@pytest.mark.parametrize(
    ("exclusion", "expected"),
    [
        ("Lucky Cement", ["GONE.KA", "ZZC.KA"]),
        ("ZZC", ["GONE.KA"]),
        ("Zenith Cement Mills", ["GONE.KA"]),
        ("tobacco", ["GONE.KA", "ZZC.KA"]),
        # Nothing says what Gone Mills makes.
        ("banks", ["ZZC.KA"]),
        ("cement companies", []),
        ("tobacco, cement", []),
    ],
)
def test_exclusions_reach_companies_outside_the_directory(notice, run, replay, exclusion, expected):
    sql = "SELECT symbol FROM psx WHERE symbol IN ('ZZC.KA', 'GONE.KA') ORDER BY 1"
    assert symbols(run("screen", {"exclusions": [exclusion]}, sql=sql)) == expected
    assert not replay.requests


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("DELETE FROM psx", "only a plain SELECT"),
        ("ATTACH ':memory:' AS other", "only a plain SELECT"),
        ("PRAGMA table_info(psx)", "only a plain SELECT"),
        (
            "WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT * FROM n) SELECT * FROM n",
            "only a plain",
        ),
        ("SELECT 1; SELECT 2", "one statement"),
        ("SELECT count(*) FROM psx a, psx b, psx c, psx d", "too much work"),
        ("SELECT zeroblob(1000000000)", "too big"),
        ("SELECT roe FROM psx", "no such column: roe. The table is psx(symbol, name"),
    ],
)
def test_a_query_is_read_only_and_bounded(run, sql, cause):
    answer = run("screen", sql=sql)
    assert not answer.ok
    assert cause in answer.text


def test_rows_are_limited_and_a_missing_notice_is_named(run):
    answer = run("screen", sql="SELECT a.symbol FROM psx a, psx b")
    assert len(symbols(answer)) == 1000
    assert "cut off" in answer.text
    assert "No KMI notice is loaded" in answer.text


def test_the_guard_judges_a_company_outside_the_directory_as_a_screen_does(notice, run, replay):
    answer = run("check_exclusions", {"exclusions": ["leather, cement"]}, symbols=["ZZC.KA"])
    assert "is excluded" in answer.result.warnings[0]
    assert not replay.requests


@pytest.mark.parametrize(("about", "warnings"), [("It sells pork.", 1), ("It sells rice.", 0)])
def test_pork_is_found_in_what_a_company_says_it_does(company, run, about, warnings):
    company("ACME", industry="Packaged Foods", about=about)
    answer = run("check_exclusions", {"exclusions": ["pork"]}, symbols=["ACME"])
    assert ["is excluded" in one for one in answer.result.warnings] == [True] * warnings
