import pytest

from finsense.tools.files.listings import listing_for
from tests.holdings.files import read, warned


@pytest.mark.parametrize(
    ("text", "listing", "currency", "is_doubtful"),
    [
        ("Symbol,Quantity,Price\nCSL,5,$240\nCBA,9,$150", "CSL.AX", "AUD", True),
        ("Symbol,Quantity,Price\nT,5,$22\nXEQT,9,$35", "T.TO", "CAD", True),
        ("Symbol,Quantity,Price,Exchange\nCSL,5,$240,ASX\nKO,9,$60,NYSE", "CSL.AX", "AUD", False),
        ("Symbol,Quantity,Price\nT.TO,5,$22\nKO,9,$60", "T.TO", "CAD", False),
        ("Symbol,Quantity,Price,Purchase date\nCSL,5,$240,25/03/2026", "CSL", "USD", True),
        ("Symbol,Quantity,Price,Purchase date\nCSL,5,$240,03/25/2026", "CSL", "USD", False),
    ],
)
def test_a_bare_dollar_follows_the_market(text, listing, currency, is_doubtful):
    found = read(text)
    assert (listing_for(found.positions[0]), found.positions[0].currency) == (listing, currency)
    assert warned(found, "names no market") == is_doubtful
