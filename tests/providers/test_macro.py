import re
from datetime import date, timedelta

import pytest

from finsense.mentions.series import Series
from finsense.providers.fred import unit_of
from finsense.store import aws
from finsense.store.table import CACHE
from tests.replay.server import Reply

KEY = "0123456789abcdef0123456789abcdef"


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv("FRED_API_KEY", KEY)


@pytest.fixture(params=["download", "api"])
def either_way(request):
    if request.param == "api":
        request.getfixturevalue("key")


@pytest.fixture
def unpaced(monkeypatch):
    monkeypatch.setattr("finsense.providers.service.WINDOW_SECONDS", 0)


def values(result):
    """The first fact of each measure."""
    assert result.ok, result.text
    return {fact.measure: (round(fact.value, 2), fact.unit) for fact in reversed(result.facts)}


@pytest.mark.usefixtures("either_way")
def test_a_yield_over_a_year_changes_in_points_from_the_year_before(replay, run):
    result = run("macro_series", series=["10-year yield"], period="2025")
    found = values(result)
    assert (found["level"], found["earlier level"]) == ((3.2, "%"), (3.5, "%"))
    assert found["change"] == (-0.3, "pp")
    assert "percent change" not in found
    assert {fact.subject for fact in result.facts} == {"DGS10"}
    (line,) = result.cards[0].lines
    assert (line.dates[0], line.dates[-1]) == (date(2024, 12, 31), date(2025, 12, 31))
    assert date(2025, 7, 4) not in line.dates  # blank in the download, "." in the API
    assert len(replay.requests) == 1


def test_the_real_ten_year_yield_and_inflation_in_2025(shared_replay, run):
    assert values(run("macro_series", series=["DGS10"], period="2025"))["change"] == (-0.44, "pp")
    inflation = values(run("macro_series", series=["US inflation"], period="2025"))
    assert inflation["year-on-year inflation"] == (2.71, "%")  # twelve rows back gives 3.0


def test_year_on_year_goes_by_date_across_a_missing_month(replay, run):
    result = run("macro_series", series=["CPIAUCSL"], end="2025-11-30")
    assert values(result)["year-on-year inflation"] == (round(100 * (217 / 211 - 1), 2), "%")
    assert result.cards[0].lines[0].unit == "%"
    result = run("macro_series", series=["CPIAUCSL"], period="2026-10")
    assert "none in October 2026" in result.text


def test_billions_and_thousands_become_whole_units(replay, run):
    assert values(run("macro_series", series=["GDP"]))["level"] == (11_400e9, "USD")
    assert values(run("macro_series", series=["payrolls"]))["change"] == (100_000, "persons")


@pytest.mark.parametrize(
    ("units", "expected"),
    [
        ("Billions of Chained 2017 Dollars", ("USD", 1e9)),
        ("Percent Change from Year Ago", ("%", 1)),
        ("Index 1982-1984=100", ("points", 1)),
        ("Dollars per Barrel", ("USD", 1)),
        ("Millions of Canadian Dollars", ("", 1)),
        ("U.S. Dollars to One Euro", ("", 1)),
    ],
)
def test_units_are_translated_only_when_certain(units, expected):
    assert unit_of(Series("X", "", units, "M")) == expected


def test_a_series_outside_the_catalogue_has_units_only_with_a_key(replay, run, request, unpaced):
    result = run("macro_series", series=["WIDGETS2"])
    assert values(result)["level"] == (63, "")
    assert "units are unknown" in result.text
    assert "November 2026" in result.text
    request.getfixturevalue("key")
    assert values(run("macro_series", series=["WIDGETS2"]))["level"] == (63e6, "USD")


def test_a_user_in_pakistan_gets_pakistan_or_nothing(replay, run):
    result = run("macro_series", market="PK", series=["inflation"])
    assert {fact.subject for fact in result.facts} == {"FPCPITOTLZGPAK"}
    for name in ("policy rate", "retail sales"):
        result = run("macro_series", market="PK", series=[name])
        assert not result.ok
        assert "country meant" in result.text
    assert "**US " in run("macro_series", market="PK", series=["CPIAUCSL"]).text


@pytest.mark.parametrize(
    ("args", "ok", "said"),
    [
        ({"series": ["CPIAUCSL"], "period": "2025-10"}, False, "for September 2025"),
        ({"series": ["DGS10"], "period": "2010"}, False, "The first is for 2023-12-29"),
        ({"series": ["DGS10"], "period": "10y"}, True, "The data begins on 2023-12-29"),
        ({"series": ["UNRATE"], "period": "2026"}, True, "no value after November 2026"),
        ({"series": ["UNRATE"], "period": "ytd"}, True, "Nothing is published yet"),
        ({"series": ["DFEDTAR"]}, True, "newest data is from 2008-12-15"),
        ({"series": ["UNRATE", "NOPE"]}, True, "FRED has no series 'NOPE'"),
        ({"series": ["UNRATE&limit=1"]}, False, "FRED has no series"),
        ({"series": ["mortgage"]}, False, "MORTGAGE15US"),
    ],
)
def test_what_the_data_does_not_cover_is_said(replay, run, args, ok, said):
    result = run("macro_series", **args)
    assert (result.ok, said in result.text) == (ok, True), result.text


def test_every_figure_in_the_text_is_a_reference(replay, run):
    result = run("macro_series", series=["GDP", "UNRATE"], period="2y")
    assert set(re.findall(r"\{\{(\w+)\}\}", result.text)) == {fact.id for fact in result.facts}
    assert not re.search(r"\d\.\d|\d%", result.text)


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (Reply(429, "Too Many Requests"), "limiting requests"),
        (Reply(502, "<html><p>Bad gateway</html>"), "HTTP 502"),
        (Reply(200, "<html><p>Down for maintenance</html>"), "could not be read"),
        (Reply(200, ""), "could not be read"),
    ],
)
def test_a_failure_is_never_an_empty_series(replay, run, reply, said):
    replay.reply_with(reply)
    result = run("macro_series", series=["UNRATE"])
    assert not result.ok
    assert said in result.text


@pytest.mark.usefixtures("key")
def test_fredapi_has_a_deadline(replay, run):
    replay.hang()
    assert "FRED did not answer in time" in run("macro_series", series=["GDP"], seconds=1).text


def test_a_wrong_key_is_named_but_not_shown(replay, run, monkeypatch):
    monkeypatch.setenv("FRED_API_KEY", "wrong-secret")
    text = run("macro_series", series=["UNRATE"]).text
    assert "FRED rejected" in text
    assert "secret" not in text


def test_an_outage_serves_the_saved_copy_with_its_date(replay, run):
    fresh = run("macro_series", series=["UNRATE"])
    for item in aws.dynamodb().scan(TableName=CACHE.name)["Items"]:
        item["body"]["S"] = re.sub(r'"holds_until":[\d.]+', '"holds_until":1', item["body"]["S"])
        aws.dynamodb().put_item(TableName=CACHE.name, Item=item)
    replay.fail(429)
    old = run("macro_series", series=["UNRATE"])
    assert old.facts == fresh.facts
    assert "this copy was saved on 20" in old.text
    assert "this copy was saved on 20" in old.cards[0].note


def test_many_series_at_once_all_arrive_at_two_requests_a_second(replay, run):
    """OpenBB#7527: above that rate, FRED's 429s gave partial or empty data."""
    series = ["UNRATE", "GDP", "PAYEMS"]
    result = run("macro_series", series=series)
    assert {fact.subject for fact in result.facts} == set(series)
    first, _, third = sorted(request.at for request in replay.requests)
    assert third - first > 0.9
    assert len(result.cards) == 3  # three units do not fit on two axes


@pytest.mark.usefixtures("key")
def test_a_long_daily_series_is_fetched_without_vintages(replay, run, tmp_path):
    """fredapi#48: asking for every release fails at 2,000 vintage dates."""
    days = [date(2015, 1, 1) + timedelta(days=n) for n in range(3000)]
    (tmp_path / "fred/series").mkdir(parents=True)
    rows = [f"{day},{9 if n == 1001 else 1}" for n, day in enumerate(days)]
    (tmp_path / "fred/series/DFF.csv").write_text("\n".join(["date,value", *rows]))
    replay.data = tmp_path
    result = run("macro_series", series=["DFF"], period="max")
    assert replay.requests[0].query.keys() == {"series_id", "api_key"}
    (line,) = result.cards[0].lines
    assert (len(line.dates) < 700, max(line.values), line.dates[-1]) == (True, 9, days[-1])


def test_search_uses_the_catalogue_and_with_a_key_all_of_fred(replay, run, request):
    assert "MORTGAGE30US" in run("series_search", query="mortgage rate").text
    assert "Set FRED" in run("series_search", query="widget").text
    assert not replay.requests
    request.getfixturevalue("key")
    assert "WIDGETS2" in run("series_search", query="widget orders").text
    assert "No series matches" in run("series_search", query="zzz").text


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("How did the 10-year yield move in 2025?", {"series": ["DGS10"], "period": "2025"}),
        ("/macro US inflation 5y", {"series": ["CPIAUCSL"], "period": "5y"}),
        ("/macro US CPI", {"series": ["CPIAUCSL"]}),
        ("/macro m2 5y", {"series": ["m2"], "period": "5y"}),
        ("/macro vix 2025", {"series": ["vix"], "period": "2025"}),
        ("/macro dgs10 RRSFS 5y", {"series": ["DGS10", "RRSFS"], "period": "5y"}),
        ("/macro inflation, brent", {"series": ["CPIAUCSL", "brent"]}),
        ("/macro SBP policy rate", {"series": ["SBP policy rate"]}),
    ],
)
def test_questions_and_commands_become_calls(planned, text, args):
    assert planned(text) == {"macro_series": args}
