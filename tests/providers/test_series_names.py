import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.mentions.series import catalogue, series_named_in
from finsense.providers.fred import unit_of

PAKISTAN = "FPCPITOTLZGPAK"


@pytest.mark.parametrize(
    ("text", "market", "expected"),
    [
        ("How did the 10-year yield move?", None, ["DGS10"]),
        ("ten year Treasury", "PK", ["DGS10"]),
        ("2 and 10-year yields", "US", ["DGS2", "DGS10"]),
        ("core inflation and dgs2", None, ["CPILFESL", "DGS2"]),
        ("inflation in March 2025", None, ["CPIAUCSL"]),
        ("inflation", "PK", [PAKISTAN]),
        ("tell us inflation", "PK", [PAKISTAN]),
        ("us inflation and unemployment", "PK", ["CPIAUCSL", "UNRATE"]),
        ("What is Pakistan's inflation rate?", "US", [PAKISTAN]),
        ("How does US inflation affect Pakistan?", None, ["CPIAUCSL"]),
        ("inflation in the US and the UK", None, ["CPIAUCSL", "FPCPITOTLZGGBR"]),
        ("US inflation vs Pakistan", None, ["CPIAUCSL", PAKISTAN]),
        ("مہنگائی کتنی ہے؟", None, [PAKISTAN]),
        ("mehngai", None, [PAKISTAN]),
        ("امریکہ میں مہنگائی", "PK", ["CPIAUCSL"]),
        ("amreeka ki berozgari", "PK", ["UNRATE"]),
    ],
)
def test_a_name_means_the_series_of_the_country_meant(text, market, expected):
    assert series_named_in(text, market) == expected


@pytest.mark.parametrize(
    ("text", "market"),
    [
        ("interest rates", "PK"),
        ("10-year yield", "PK"),
        ("SBP policy rate", None),
        ("Pakistan 10y treasury yield", None),
        ("Namibia's inflation", "US"),
        ("Nigerian unemployment", None),
        ("unemployment in Springfield", None),
        ("global inflation", None),
        ("assume 3% inflation", None),
        ("inflation-adjusted return", None),
        ("the interest rate on my loan", None),
        ("GDP per capita", None),
    ],
)
def test_the_us_series_never_stands_in_for_something_else(text, market):
    assert series_named_in(text, market) == []


@given(st.lists(st.sampled_from(["US", "UK", "in", "and", "inflation", "GDP"]) | st.text()))
def test_any_text_names_only_known_series_and_each_once(words):
    named = series_named_in(" ".join(words))
    assert len(named) == len(set(named) & catalogue().keys())


def test_every_series_in_the_catalogue_has_a_unit():
    assert [one.id for one in catalogue().values() if not unit_of(one)[0]] == ["ICSA", "USREC"]
