"""Whatever may be a holding is either read or warned of."""

import pytest

from tests.holdings.files import held, read, warned

LIST = "Symbol,Name,Quantity,Price,Market Value\nAAPL,Apple Inc,10,$30,$300\n"
TRADES = "Date,Action,Symbol,Name,Quantity,Price,Amount\n2026-01-05,Buy,AAPL,Apple,10,$30,$300\n"


@pytest.mark.parametrize(
    ("text", "named"),
    [
        (LIST + "BOLT,Bolt Inc,0,$9,$900", "BOLT"),
        (LIST + ",Total Bolt Index Fund,,,$900", "Total Bolt"),
        (LIST + "\nFund,Balance\nBolt Growth Fund,$900", "Bolt Growth"),
        (LIST + "\nTicker,Got\nMSFT,4\nKO,3", "MSFT"),
        (TRADES + "2026-01-06,Buy,,Bolt Growth Fund,,,$500", "Bolt Growth"),
        (TRADES + "2026-01-06,Transfer in,BOLT,,,,", "BOLT"),
        (TRADES + "2026-01-06,Transfer in,,,7,,", "row 3"),
        (
            "Date,Action,Ticker,ISIN,Units\n2026-01-05,Buy,AAPL,US0378331005,10\n2026-01-06,Sell,,,4",
            "row 3",
        ),
        (
            "Account,Symbol,Quantity\n11112222,AAPL,10\n\n"
            "Account,Trade Date,Action,Symbol,Quantity\n33334444,2026-01-05,Buy,BOLT,4",
            "lists no positions",
        ),
    ],
)
def test_a_row_that_is_left_out_is_warned_of(text, named):
    found = read(text)
    assert held(found) == {"AAPL": 10}
    assert any(w.startswith("Left out") and named in w for w in found.warnings)


@pytest.mark.parametrize(
    "text",
    [
        LIST + "\nSymbol,Market Value\nAAPL,$300",
        LIST + "\nWatchlist\nSymbol,Price\nMSFT,$400",
        LIST + ",Total Mutual Fund,,,$300",
        TRADES + "2026-01-06,Deposit,,,1,,$500",
    ],
)
def test_what_is_no_holding_earns_no_warning(text):
    found = read(text)
    assert (held(found), found.warnings) == ({"AAPL": 10}, [])


@pytest.mark.parametrize(
    ("row", "label"),
    [
        ("BOLTX,Bolt Total Market,,,$900", "BOLTX"),
        (",Bolt Total Market Fund,,,$900", "Bolt Total Market Fund"),
        (",Bolt Sweep Corp,90,$10,$900", "Bolt Sweep Corp"),
    ],
)
def test_a_word_in_a_name_makes_no_total_and_no_cash(row, label):
    assert {p.label: p.value for p in read(LIST + row).positions} == {"AAPL": 300, label: 900}


def test_a_short_may_be_named_only_in_its_action():
    found = read(
        "Action,Long / Short,Units,Open Date,ISIN\n"
        "Buy Apple,Long,3,2026-01-05,US0378331005\nSell Microsoft,Short,2,2026-01-06,"
    )
    assert held(found) == {"US0378331005": 3, "Microsoft": -2}


@pytest.mark.parametrize(
    ("header", "row", "quantity", "is_added"),
    [
        ("Qty.", "6,2,10,80", 8, True),
        ("Qty.", "6,2,,", 8, True),
        ("Qty.", "0,2,10,20", 2, True),
        ("Qty.", "6,2,10,60", 6, False),
        ("Total qty", "6,2,,", 6, False),
    ],
)
def test_undelivered_shares_are_counted_once(header, row, quantity, is_added):
    found = read(f"Instrument,{header},T1 Qty.,LTP,Cur. val\nACME,{row}")
    assert (held(found), warned(found, "not yet delivered")) == ({"ACME": quantity}, is_added)
