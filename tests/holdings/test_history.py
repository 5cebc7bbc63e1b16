from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.holdings.files import held, read, warned


def history(*rows):
    return read("\n".join(["Amounts in USD", "Date,Action,Symbol,Quantity,Price,Amount", *rows]))


def test_sales_use_the_oldest_lots_whatever_the_order_of_rows():
    found = history(
        "2026-03-01,Sell,ACME,15,30,450",
        "2026-02-01,Buy,ACME,10,20,-200",
        "2026-01-01,Buy,ACME,10,10,-100",
    )
    (position,) = found.positions
    assert (position.quantity, position.cost, position.price) == (5, 100, None)
    assert [lot.acquired for lot in position.lots] == [date(2026, 2, 1)]
    assert (found.source, found.warnings) == ("transactions", [])


@pytest.mark.parametrize(
    ("rows", "quantity", "cost"),
    [
        (["Dividend,ACME,10,0.5,5"], 10, 100),
        (["DIVIDEND RECEIVED BEST BUY,ACME,10,0.5,5"], 10, 100),
        (["Dividend Reinvestment,ACME,0.5,10,-5"], 10.5, 105),
        (["Dividend,ACME,0.5,10,5"], 10.5, 105),
        (["Stock Split,ACME,30,,"], 40, 100),
        (["Split 4 for 1,ACME,,,"], 40, 100),
        (["Stock split close,ACME,10,,", "Stock split open,ACME,2,,"], 2, 100),
        (["Transfer out,ACME,4,,"], 6, 60),
        (["Transfer in,ACME,4,,"], 14, None),
        (["Journal,ACME,-4,,"], 6, 60),
        (["Verkauf,ACME,4,12,48"], 6, 60),
    ],
)
def test_what_each_action_does(rows, quantity, cost):
    found = history("2026-01-01,Buy,ACME,10,10,-100", *(f"2026-02-01,{row}" for row in rows))
    assert (found.positions[0].quantity, found.positions[0].cost) == (quantity, cost)


def test_a_sale_with_no_purchase_is_not_a_short():
    found = history("2026-01-01,Sell,ACME,5,10,50", "2026-01-01,Sell short,BOLT,5,10,50")
    assert held(found) == {"BOLT": -5}
    assert warned(found, "more is sold than bought: ACME")


def test_an_unknown_action_is_not_guessed():
    found = history("2026-01-01,Buy,ACME,10,10,-100", "2026-01-02,Wibble,ACME,3,10,30")
    assert held(found) == {"ACME": 10}
    assert warned(found, "Wibble ACME (row 4)")


def test_options_are_kept_apart_from_their_stock_and_expire():
    found = read("""
        Activity Date,Instrument,Description,Trans Code,Quantity,Price,Amount
        1/20/2026,ACME,Acme,Buy,5,$10.00,($50.00)
        1/21/2026,ACME,ACME 2/20/2026 Put $9.00,BTO,2,$1.00,($200.00)
        1/21/2026,ACME,ACME 3/20/2026 Call $15.00,STO,1,$1.00,$100.00
        2/20/2026,ACME,Option Expiration for ACME 2/20/2026 Put $9.00,OEXP,2S,,
        """)
    assert held(found) == {"ACME": 5, "ACME 3/20/2026 Call $15.00": -1}


@pytest.mark.parametrize(
    "text",
    [
        "Date,Scrip,Buy Qty,Sell Qty\n15-Jan-2026,ACME,10,0\n16-Jan-2026,ACME,,4",
        "Date,Symbol,Quantity,Order ID\n2026-01-15,ACME,10,a\n2026-01-16,ACME,-4,b",
        "Trade date,Symbol,Quantity,Value\n2026-01-15,ACME,10,-90\n2026-01-16,ACME,4,40",
        "Time;Comment;Symbol\n15.01.2026;OPEN BUY 10/12 @ 9;ACME\n16.01.2026;CLOSE BUY 4 @ 9;ACME",
        "Date,Details\n2026-01-15,B 10 ACME @ 9.5\n2026-01-16,S 4 ACME @ 9",
        "Symbol,Buy/Sell,Quantity,LevelOfDetail\nACME,BUY,6,ORDER\nACME,BUY,6,EXECUTION",
        "Symbol,Side,Status,Qty\nACME,Buy,Filled,6\nACME,Buy,Cancelled,9",
    ],
)
def test_other_ways_to_write_a_trade(text):
    found = read(f"Amounts in USD\n{text}")
    assert (held(found), found.warnings) == ({"ACME": 6}, [])


@settings(max_examples=40)
@given(st.lists(st.tuples(st.sampled_from(["Buy", "Sell"]), st.integers(1, 999)), max_size=12))
def test_the_position_and_its_lots_are_the_net_of_the_rows(trades):
    trades = [("Buy", 20_000), *trades]
    rows = [f"2026-01-{i + 1:02},{side},ACME,{n / 10},2," for i, (side, n) in enumerate(trades)]
    net = sum(n if side == "Buy" else -n for side, n in trades) / 10
    (position,) = history(*rows).positions
    assert position.quantity == net
    assert sum(lot.quantity for lot in position.lots) == pytest.approx(net)
    assert position.cost == pytest.approx(net * 2)


def test_trades_under_strange_headers_are_netted():
    found = read("""
        Struck,What happened,Ticker,Quantity,Price
        2026-01-05,Purchase on issue,ACME,9,10.00
        2026-02-05,Sale,ACME,4,12.00
    """)
    assert (found.source, held(found)) == ("transactions", {"ACME": 5})


def test_a_rating_beside_a_date_is_not_a_trade():
    found = read("""
        Reviewed,Analyst rating,Ticker,Quantity,Price
        2026-01-05,Buy,ACME,9,10.00
        2026-02-05,Sell,FARO,4,12.00
    """)
    assert held(found) == {"ACME": 9, "FARO": 4}


def test_a_running_balance_is_not_a_cost():
    found = read("Date,Action,Symbol,Quantity,Price,Balance ($)\n2026-01-05,Buy,ACME,9,10,7000")
    assert found.positions[0].cost == 90


def test_an_unknown_action_follows_its_sign_with_a_warning():
    found = read("Date,Action,Symbol,Quantity\n2026-01-05,Buy,ACME,9\n2026-01-06,Undone,ACME,-2")
    assert held(found) == {"ACME": 7}
    assert warned(found, "Undone")


def test_a_note_says_that_units_came_when_the_action_is_empty():
    found = read("""
        Date,Side,Symbol,Quantity,Notes
        2026-01-05,Buy,ACME,9,
        2026-01-06,,ACME,2,Bonus issue
    """)
    assert held(found) == {"ACME": 11}


@pytest.mark.parametrize(
    "text",
    [
        """Date,Symbol,Quantity,Price,Reference,Debit,Credit
        2026-01-15,ACME,10,£9,a,£100,n/a
        2026-01-16,ACME,4,£9,b,n/a,£30""",
        """date,transaction,description,amount,currency
        2026-01-15,BUY,ACME - Acme Fund: Bought 10.0 shares,-100,CAD
        2026-01-16,SELL,ACME - Acme Fund: Sold 4.0 shares,30,CAD""",
    ],
)
def test_a_cost_comes_from_what_was_paid(text):
    found = read(text)
    assert (held(found), found.positions[0].cost, found.warnings) == ({"ACME": 6}, 60, [])


def test_a_split_booked_as_a_dividend_under_the_bare_ticker():
    found = read("""
        Date,Action,Symbol,Description,Quantity,Price,Amount
        2026-01-05,Buy,ACME.TO,Acme,10,9,-90
        2026-02-05,Dividend,ACME,Acme stk split,10,0,0
        2026-03-05,Dividend,.ACME,Acme cash,20,0,4""")
    assert (held(found), found.positions[0].cost) == ({"ACME.TO": 20}, 90)
    assert not warned(found, "partial")


def test_two_listings_that_were_both_bought_stay_apart():
    found = history("2026-01-05,Buy,ACME.TO,10,9,-90", "2026-01-05,Buy,ACME,3,7,-21")
    assert held(found) == {"ACME.TO": 10, "ACME": 3}


def test_a_short_term_gain_is_no_short_sale():
    found = history("2026-01-05,Buy,ACME,10,9,-90", "2026-02-05,Short Term Cap Gain,ACME,10,,4")
    assert (held(found), found.warnings) == ({"ACME": 10}, [])
