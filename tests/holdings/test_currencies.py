import pytest

from finsense.tools.files.listings import listing_for
from tests.holdings.files import read, warned

PIE = "Slice,Name,Invested value,Value,Owned quantity\nMSFT,Microsoft,80,90,0.25"


@pytest.mark.parametrize(
    ("text", "currency", "warning"),
    [
        ("Symbol,Quantity,Price\nMSFT,2,400", "USD", "one that was assumed: USD"),
        ("Symbol,Quantity,Price,Exchange\nACME,2,400,ASX", "AUD", "one that was assumed: AUD"),
        ("Symbol,Quantity,Price\nACME,2,$400", "USD", "names no market"),
        ("Symbol,Quantity,Price\nACME,2,400", None, "does not say what currency"),
        ("Vanguard\nFund,Units,Cost,Date\nAcme Fund,2,9,25/03/2026", None, "not say what currency"),
        (PIE, "XXX", "does not say what currency"),
    ],
)
def test_no_currency_is_assumed_in_silence(text, currency, warning):
    found = read(text)
    assert (found.positions[0].currency, warned(found, warning)) == (currency, True)


def test_cash_in_an_assumed_currency_is_warned_of():
    assert warned(read("Scrip,Qty\nOGDC,10\n\nLedger Balance,500"), "assumed: PKR")


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("Symbol,Quantity\nMSFT,2", "USD"),
        ("Symbol,Quantity,Price\nMSFT,2,$400", "USD"),
        (f"Amounts in GBP\n{PIE}", "GBP"),
        ("Symbol,Quantity,Cost,Cost Currency\nMSFT,2,700,CHF", "CHF"),
    ],
)
def test_a_written_currency_or_no_money_needs_no_warning(text, currency):
    found = read(text)
    (position,) = found.positions
    assert (position.cost_currency or position.currency, found.warnings) == (currency, [])


@pytest.mark.parametrize(
    ("rate", "amount", "cost"), [(1.04, 961.54, 1000), (0.8, 800, 1000), (1.04, 1002, 1002)]
)
def test_an_amount_converted_at_the_rows_rate_is_not_the_cost(rate, amount, cost):
    (position,) = read(
        "Date,Type,Symbol,Quantity,Price,Currency,Exchange Rate,Amount\n"
        f"2026-01-05,Buy,ACME,10,100,USD,{rate},{amount}"
    ).positions
    assert (position.cost, position.cost_currency) == (cost, "USD")


@pytest.mark.parametrize(
    ("symbol", "listing"), [("MSFT.US", "MSFT"), ("ACME.UK", "ACME.L"), ("MSFT/USD", "MSFT")]
)
def test_a_brokers_tag_is_no_part_of_the_ticker(symbol, listing):
    (position,) = read(f"Symbol,Quantity,Asset type\n{symbol},2,Stocks").positions
    assert listing_for(position) == listing
