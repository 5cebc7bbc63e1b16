from datetime import date, datetime

import pytest

from finsense.providers.prices import daily_history
from finsense.tools.market.psx import KARACHI, trading_hours
from tests.replay.server import Reply


def portal_table(names, *rows):
    heading = "".join(f'<th data-name="{name}">' + "</th>" for name in names.split())
    cells = ("".join(f'<td data-order="{cell}">{cell}</td>' for cell in row) for row in rows)
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    return Reply(200, f'<table class="tbl"><tr>{heading}</tr>{body}</table>', "text/html")


@pytest.fixture
def portal(replay, monkeypatch):
    monkeypatch.setenv("FINSENSE_PSX_PORTAL", "true")
    listed = {"symbol": "ZZT", "name": "Zed Tiles", "sectorName": "CEMENT", "isDebt": False}
    replay.reply_with(Reply.json([listed]), "psx.com.pk/symbols")
    closes = [("Dec 31, 2026", 220), ("Dec 30, 2026", 200), ("Dec 29, 2026", "1,000.00")]
    replay.reply_with(portal_table("time close", *closes), "/historical")
    columns = "symbol listed marketCap close peRatio dividendYield"
    replay.reply_with(portal_table(columns, ("ZZT", "ALLSHR,KMI30", 9e9, 220, 0, 4)), "/screener")


def test_the_portal_is_off_by_default(run, replay):
    assert not run("quote", symbols=["LUCK"]).ok
    assert "portal is off" in run("screen", sql="SELECT symbol FROM psx WHERE pe < 9").text
    assert not replay.requests_to("psx.com.pk")


def test_the_portal_adds_names_and_stands_in_for_yahoo(portal, run):
    answer = run("quote", symbols=["Zed Tiles"])
    assert answer["ZZT.KA", "price"] == (220, "PKR")
    assert answer["ZZT.KA", "day_change_percent"] == (10, "%")
    assert "Karachi time" in answer.text


def test_the_portals_history_never_crosses_a_split(portal):
    assert daily_history("ZZT.KA", date(2026, 1, 1)).value.closes == [200, 220]


def test_the_portal_adds_market_data_to_the_screen(portal, run):
    sql = "SELECT symbol, sector, pe, market_cap FROM psx WHERE indices LIKE '%KMI30%'"
    ((symbol, sector, pe, worth),) = run("screen", sql=sql).cards[0].rows
    assert (symbol, sector, pe, worth.value, worth.unit) == ("ZZT.KA", "Cement", None, 9e9, "PKR")


def test_the_real_portal_pages(shared_replay, run, monkeypatch):
    monkeypatch.setenv("FINSENSE_PSX_PORTAL", "true")
    sql = "SELECT count(*) AS n FROM psx WHERE indices LIKE '%KMI30%'"
    assert run("screen", sql=sql)["screen", "n"] == (30, "")
    answer = run("quote", symbols=["ENGRO.KA"])
    assert answer["ENGRO.KA", "price"] == (485.38, "PKR")
    assert "from 2025-01-03, so it may be out of date" in answer.text


def test_statements_are_also_in_crore_and_gaps_are_named(company, run):
    assert "Attach the company's own report" in run("financial_statements", symbols=["MLCF"]).text
    company("LUCK.KA", currency="PKR", TotalRevenue=1.25e11, NetIncome=4.5e6)
    text = run("financial_statements", symbols=["LUCK"]).text
    assert "Jun 2026" in text
    assert "revenue 12,500 crore, net income 45 lakh" in text


@pytest.mark.parametrize(
    ("day", "hour", "said"),
    [
        (7, 10, "open until 15:30"),
        (7, 16, "closed until Friday at 09:17"),
        (8, 13, "closed until Friday at 14:32"),
        (8, 17, "closed until Monday at 09:32"),
    ],
)
def test_karachis_trading_hours(day, hour, said):
    assert said in trading_hours(datetime(2027, 1, day, hour, tzinfo=KARACHI))


@pytest.mark.parametrize("tool", ["quote", "price_history"])
@pytest.mark.parametrize(
    ("symbol", "is_known"), [("LUCK.KA", True), ("ZZC.KA", True), ("NONE.KA", False)]
)
def test_a_known_listing_that_yahoo_lacks_is_not_called_wrong(
    notice, run, replay, tool, symbol, is_known
):
    replay.fail(404, "yahoo")
    text = run(tool, symbols=[symbol]).text
    assert ("dps.psx.com.pk" in text, "delisted" in text) == (is_known, not is_known)
