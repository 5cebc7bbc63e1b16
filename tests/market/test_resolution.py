import pytest

from finsense.errors import UserFacingError
from finsense.providers.resolution import resolve


@pytest.mark.parametrize(
    ("name", "market", "symbol"),
    [
        ("apple", None, "AAPL"),
        ("$msft", "PK", "MSFT"),
        ("BRK.B", None, "BRK-B"),
        ("SPLT", None, "SPLT"),
        ("0700.HK", None, "0700.HK"),
        ("zw=f", None, "ZW=F"),
        ("PPL", "PK", "PPL.KA"),
        ("PPL", "US", "PPL"),
        ("HAL", "IN", "HAL.NS"),
        ("PPL.US", "PK", "PPL"),
        ("nyse:ppl", None, "PPL"),
        ("PSX:PPL", "US", "PPL.KA"),
        ("Halliburton", "IN", "HAL"),
    ],
)
def test_tickers_and_known_names_need_no_search(name, market, symbol):
    assert resolve(name, market) == symbol


@pytest.mark.parametrize("market", [None, "GB"])
def test_an_ambiguous_ticker_asks_with_a_way_to_name_each(market):
    with pytest.raises(UserFacingError, match=r"PPL\.US for PPL Corp.*PPL\.KA for Pakistan Pet"):
        resolve("PPL", market)


def test_other_names_are_searched(replay):
    assert resolve("Harbourlight Mills", None) == "HRBM"
    assert resolve("splitwell", None) == resolve("splt", None) == "SPLT"
    with pytest.raises(UserFacingError, match=r"HRBM for Harbourlight Mills.*HRBK\.L for"):
        resolve("Harbourlight", None)
    with pytest.raises(UserFacingError, match="Which “light Bank” do you mean"):
        resolve("light Bank", None)
    with pytest.raises(UserFacingError, match="No listed security"):
        resolve("../v7/finance?x=1", None)
