import csv
import json

import pytest

from finsense.mentions.securities import (
    all_listings,
    complete,
    listing_of,
    listings_named,
    unmistakable,
)


def symbols(listings):
    return [listing.symbol for listing in listings]


@pytest.mark.parametrize(
    ("name", "symbol"),
    [
        ("Lucky Cement", "LUCK.KA"),
        ("lucky cement limited", "LUCK.KA"),
        ("LUCK", "LUCK.KA"),
        ("luck.ka", "LUCK.KA"),
        ("لکی سیمنٹ", "LUCK.KA"),
        ("لكي سيمنٹ", "LUCK.KA"),  # typed on an Arabic keyboard
        ("لَکی\u200cسیمنٹ", "LUCK.KA"),
        ("Apple Inc.", "AAPL"),
        ("The Coca-Cola Company", "KO"),
        ("johnson and johnson", "JNJ"),
        ("McDonald’s", "MCD"),
        ("BRK.B", "BRK-B"),
        ("$btc", "BTC-USD"),
        ("DOW", "DOW"),
        ("Dow", "^DJI"),
        ("SHEL.L", None),  # not "Shell", which trades in dollars
        ("MC", None),  # not LVMH, which is MC only in Paris
        ("Apple Hospitality", None),
        ("", None),
    ],
)
def test_a_name_or_ticker_finds_its_listing(name, symbol):
    assert symbols(listings_named(name)) == ([symbol] if symbol else [])


def test_a_shared_ticker_gives_both_listings():
    assert symbols(listings_named("ppl")) == ["PPL", "PPL.KA"]
    assert [unmistakable(one) for one in ("PPL", "PPL.KA", "AAPL")] == ["PPL.US", "PPL.KA", "AAPL"]


def test_every_listing_is_found_by_its_symbol_and_names():
    for listing in all_listings():
        for name in filter(None, (listing.symbol, listing.name, listing.urdu_name)):
            assert listing in listings_named(name), name


def test_psx_companies_have_a_sector_an_urdu_name_and_rupees():
    psx = [listing for listing in all_listings() if listing.symbol.endswith(".KA")]
    assert len(psx) > 100
    assert all(one.sector and one.urdu_name and one.currency == "PKR" for one in psx)


def test_completion_puts_the_exact_match_first():
    assert symbols(complete("ma", 3))[0] == "MA"
    assert len(complete("ma", 3)) == 3
    assert symbols(complete("lucky", 5)) == ["LUCK.KA", "LCI.KA"]
    assert "MEBL.KA" in symbols(complete("میز", 5))
    assert complete(" ", 5) == []


def test_psx_symbols_are_the_exchanges_own_and_cover_the_kmi_30(shared_data):
    psx = shared_data / "market" / "psx"
    listed = {row["symbol"] for row in json.loads((psx / "portal" / "symbols.json").read_bytes())}
    assert {one.ticker for one in all_listings() if one.symbol.endswith(".KA")} <= listed
    members = (psx / "kmi" / "constituents_KMI30_2026-04.derived.csv").read_text().splitlines()
    assert all(listing_of(row["symbol"] + ".KA") for row in csv.DictReader(members))
