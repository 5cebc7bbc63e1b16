from datetime import date

import pytest

from tests.holdings.files import held, read, warned


def test_accounts_cash_and_totals():
    found = read("""
        Positions as of 03/04/2026

        Roth IRA ...4321
        Symbol,Description,Qty (Quantity),Price,Mkt Val (Market Value),Cost Basis
        ACME,Acme Inc,"1,000",$2.00,"$2,000.00",$500.00
        Cash & Cash Investments,--,--,--,$10.50,--
        Account Total,--,--,--,"$2,010.50",$500.00

        Individual ...8765
        Symbol,Description,Qty (Quantity),Price,Mkt Val (Market Value),Cost Basis
        ACME,Acme Inc,5,$2.00,$10.00,$8.00
        SPAXX**,Money market,,,$1.00,
        Account Total,--,--,--,$11.00,$8.00
        """)
    (acme,) = found.combined()
    assert (acme.quantity, acme.value, acme.cost, acme.currency) == (1005, 2010, 508, "USD")
    assert [(a.number, a.tax_type) for a in found.accounts] == [
        ("…321", "tax_free"),
        ("…765", "taxable"),
    ]
    assert [cash.amount for cash in found.cash] == [10.5, 1]
    assert (found.total.stated, found.total.agrees) == (2021.5, True)
    assert (found.as_of, found.warnings) == (date(2026, 3, 4), [])


def test_a_total_that_disagrees_is_a_warning():
    found = read("Symbol,Quantity,Value\nACME,1,10\nBOLT,2,20\nTotal,,45")
    assert not found.total.agrees
    assert warned(found, "45.00, but its rows add up to 30.00")


def test_an_account_keeps_its_key_across_layouts_and_hides_its_number():
    one = read("Account Number,Symbol,Quantity\nZ12345678,ACME,1")
    later = read("Account: Z12345678\nTicker,Shares\nBOLT,2")
    other = read("Account Number,Symbol,Quantity\nZ99995678,ACME,1")
    assert one.accounts[0].key == later.accounts[0].key != other.accounts[0].key
    assert "12345678" not in one.model_dump_json() + later.model_dump_json()
    assert not read("Symbol,Quantity\nACME,1").accounts[0].identified


@pytest.mark.parametrize(
    "text",
    [
        "Symbol,Quantity,Price Paid\nACME,30,2\n  2020-05-06,10,1\n  2021-07-08,20,2.5",
        "Symbol,Acquired,Quantity,Cost\nACME,,30,60\nACME,2020-05-06,10,10\nACME,2021-07-08,20,50",
        "Symbol,Acquired,Quantity,Cost\nACME,,,\n,2020-05-06,10,10\n,2021-07-08,20,50",
        "Symbol,Purchase Date,Quantity,Price\nACME,6 May 2020,10,1\nACME,8 Jul 2021,20,2.5",
    ],
)
def test_lots_are_counted_once(text):
    (position,) = read(text).positions
    assert (position.quantity, position.cost) == (30, 60)
    assert [lot.acquired for lot in position.lots] == [date(2020, 5, 6), date(2021, 7, 8)]


def test_tickers_and_names_that_look_like_totals_or_cash():
    found = read("""
        Symbol,Name,Quantity,Price
        ,Total Stock Index Fund,10,
        ,Total Bond Index Fund,10,
        TOTAL,Total Transport,7,80
        CASH,Savings ETF,3,50
        """)
    assert list(held(found).values()) == [10, 10, 7, 3]
    assert found.cash == []


def test_bonds_options_and_shorts():
    bond, option, short = read("""
        Symbol,Quantity,Long/Short,Price,Market Value
        912345AB6,5000,Long,98.5,4925
        ACME 260619C00050000,2,Long,1.5,300
        BOLT,10,Short,4,40
        """).positions
    assert (bond.cusip, bond.symbol, bond.kind) == ("912345AB6", None, "bond")
    assert (option.kind, option.value) == ("option", 300)
    assert (short.quantity, short.value) == (-10, -40)


@pytest.mark.parametrize(
    ("header", "price"), [("Price (p)", "250"), ("Price", "250p"), ("Price", "250")]
)
def test_pence_become_pounds(header, price):
    (position,) = read(f"Code,Units held,{header},Value (£)\nACME,100,{price},250.00").positions
    assert (position.price, position.value, position.currency) == (2.5, 250, "GBP")


def test_german_headers_and_decimal_commas():
    (position,) = read("""
        Stück/Nom.;Bezeichnung;Kennung;Akt. Kurs;Wert in EUR
        1.200;Muster AG;DE000MUSTER1;2,50;3.000,00
        """).positions
    assert (position.isin, position.quantity, position.value) == ("DE000MUSTER1", 1200, 3000)


def test_amount_is_the_quantity_when_the_arithmetic_says_so():
    found = read("""
        Product,Symbol/ISIN,Amount,Closing,Local value,,Value in EUR
        Acme Inc,US1111111118,3,"10,50",USD,"31,50","28,00"
        """)
    (position,) = found.positions
    assert (position.quantity, position.value, position.currency) == (3, 31.5, "USD")


def test_the_market_comes_from_the_file():
    def market(text):
        return next((p.market, p.currency) for p in read(text).positions if p.symbol == "PPL")

    assert market("Scrip,Qty\nPPL,100\nMEBL,5") == ("PK", "PKR")
    assert market("Symbol,Qty,Price\nPPL,100,$30") == ("US", "USD")
    assert market("Symbol,Qty,Exchange\nPPL,100,PSX\nAAPL,1,NASDAQ") == ("PK", "PKR")
    assert market("Symbol,Qty\nPPL,100") == (None, None)


def test_only_the_last_snapshot_counts():
    found = read("""
        date,symbol,quantity
        2026-01-31,ACME,1
        2026-01-31,BOLT,2
        2026-02-28,ACME,3
        2026-02-28,BOLT,4
        """)
    assert (held(found), found.as_of) == ({"ACME": 3, "BOLT": 4}, date(2026, 2, 28))
    assert [row.where for row in found.left_out] == ["row 2", "row 3"]


def test_sections_and_their_cash():
    found = read("""
        Cash Report,Header,Currency Summary,Currency,Total
        Cash Report,Data,Ending Cash,Base Currency Summary,130
        Cash Report,Data,Ending Cash,USD,20
        Cash Report,Data,Ending Cash,EUR,100
        Open Positions,Header,DataDiscriminator,Currency,Symbol,Quantity,Close Price,Value
        Open Positions,Data,Summary,USD,ACME,6,10,60
        Open Positions,Data,Lot,USD,ACME,6,10,60
        Open Positions,Total,,USD,,,,60
        Trades,Header,Currency,Symbol,Date/Time,Quantity,T. Price
        Trades,Data,USD,ACME,2026-01-05,6,9
        """)
    assert (held(found), found.cash_by_currency()) == ({"ACME": 6}, {"USD": 20, "EUR": 100})
    assert found.left_out[0].reason == "the positions already include them"


@pytest.mark.parametrize("row", ["BOLT,ten,", "BOLT,,", "BOLT,1,000,5", "BOLT,NaN,"])
def test_an_unreadable_row_is_named(row):
    found = read(f"Symbol,Quantity,Price\nACME,1,2\n{row}\nCORE,3,4")
    assert held(found) == {"ACME": 1, "CORE": 3}
    assert warned(found, "BOLT (row 3)")


def test_a_value_with_no_quantity_is_kept_and_marked():
    found = read("Fund,Units,Value\nIndex Fund,2,20\nStable Value Fund,,500")
    assert (found.positions[1].quantity, found.positions[1].value) == (None, 500)
    assert warned(found, "no quantity: Stable Value Fund")


@pytest.mark.parametrize(
    "text",
    [
        "Position,Symbol,Volume,Open price\n81234567,ACME,150,2",
        "Symbol,Position,Volume,Last\nACME,150,9000000,2",
        "Symbol,Available,Pledged,Total Balance\nACME,100,50,150",
        "Symbol,Quantity,Pledged Quantity\nACME,150,50",
        "Symbol,Quantity Available,Pledged (Margin),Pledged (Loan)\nACME,90,50,10",
        "Symbol,Quantity,LevelOfDetail\nACME,100,LOT\nACME,50,LOT",
    ],
)
def test_the_quantity_among_columns_like_it(text):
    assert held(read(text)) == {"ACME": 150}


def test_a_row_with_no_account_is_in_the_one_above():
    first, second, third = read("Account,Symbol,Shares\nIRA,A,1\n,B,2\nJoint,C,3").positions
    assert first.account == second.account != third.account


def test_a_repeated_header_continues_its_table():
    found = read("Symbol,Quantity,Cost\nACME,5,£10\nSymbol,Quantity,Cost\nACME,5,£12")
    assert (held(found), found.warnings) == ({"ACME": 10}, [])


def test_rows_that_add_up_do_not_excuse_the_headline_total():
    found = read("""
        Your Portfolio Value:,900.00

        Symbol,Quantity,Price,Market Value
        ACME,10,100.00,1000.00
        Total,,,1000.00
    """)
    assert warned(found, "total is 900.00, but its rows add up to 1,000.00")


def test_isins_under_any_header_show_that_a_table_lists_securities():
    assert held(read("Identifier,Quantity\nUS1111111118,3")) == {"US1111111118": 3}


def test_a_price_of_zero_does_not_make_a_holding_worthless():
    assert read("Symbol,Quantity,Current Price\nACME,3,0").positions[0].value is None


def test_a_total_that_also_sums_the_prices_and_a_subtotal_is_not_a_holding():
    found = read("""
        Symbol,Quantity,Price,Market Value
        ACME,10,5,50
        FARO,20,2,40
        Subtotal,,,90
        Total,30,7,180
    """)
    assert held(found) == {"ACME": 10, "FARO": 20}
