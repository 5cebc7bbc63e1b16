"""Layouts in which a plain reading gives the wrong quantity, cash or currency."""

import pytest

from tests.holdings.files import held, read

ACME = "Symbol,Name,Quantity,Price,Market Value\nACME,Acme Inc,10,30,$300.00\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Symbol,Qty,Exp,Strike,Type,Mark\nACME,50,,,,30\nACME,-1,15 JAN 27,40,CALL,2",
            {"ACME": 50, "ACME 15 JAN 27 40 CALL": -1},
        ),
        ("Symbol,Shares ('000),Price\nACME,10.5,30", {"ACME": 10_500}),
        ("Symbol,Long Quantity,Short Quantity\nACME,10,0\nBOLT,0,4", {"ACME": 10, "BOLT": -4}),
        ("Symbol,L/S,Quantity\nACME,L,10\nBOLT,S,4", {"ACME": 10, "BOLT": -4}),
        (
            "Symbol,Quantity\nShort Positions\nBOLT,4\nLong Positions\nACME,10",
            {"ACME": 10, "BOLT": -4},
        ),
        ("Long and short positions\nSymbol,Quantity\nACME,10\nBOLT,-4", {"ACME": 10, "BOLT": -4}),
        ("Ticker,Shares,Status\nACME,10,Open\nBOLT,4,Sold", {"ACME": 10}),
        ("Market,Code,Quantity\nNZX,AIR,500\nSGX,D05,100", {"AIR": 500, "D05": 100}),
        (
            """Symbol,Side,Status,Filled,Total Qty,Filled Time
            ACME,Buy,Filled,100,100,2026-01-05
            ACME,Sell,Cancelled,30,100,2026-02-05
            ACME,Buy,Cancelled,0,50,2026-03-05""",
            {"ACME": 70},
        ),
        (
            """Date,Action,Symbol,Quantity
            2026-01-05,Buy,ACME,10
            2026-02-05,Gift Out,ACME,4
            2026-03-05,Buy,BOLT,5
            2026-03-06,Buy Cancel,BOLT,5
            2026-03-07,Deposit,$$CASH_TX,900""",
            {"ACME": 6},
        ),
        (
            """Date,Fund Name,Transaction Type,NAV,Units
            05-Jan-2026,Acme Islamic Fund,Investment,100,1000
            05-Jun-2026,Acme Islamic Fund,Conversion Out,120,100
            30-Jun-2026,Acme Islamic Fund,Dividend Re-Invest,120,0.5""",
            {"Acme Islamic Fund": 900.5},
        ),
        (
            """Date,Action,Symbol,Quantity
            2026-08-02,Reverse Split,ACME,10
            2026-08-02,Reverse Split,004321105,-80
            2026-01-15,Buy,ACME,80""",
            {"ACME": 10},
        ),
    ],
)
def test_quantities(text, expected):
    assert held(read(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (ACME + ',Margin Balance,,,"($5,000.00)"', {"USD": -5000}),
        (ACME + "\nCash Balance,$20.00\nMargin Loan,$500.00", {"USD": -480}),
        (ACME + "\nCash Balance,-$500.00\nMargin Balance,-$500.00", {"USD": -500}),
        ("$20.00,Total cash:\n\n" + ACME, {"USD": 20}),
        (ACME + "\nCash balances\nCurrency,Balance\nUSD,100\nEUR,200", {"USD": 100, "EUR": 200}),
        ('Scrip,Qty\nOGDC,10\n\nLedger Balance,"25,000.00 Dr"', {"PKR": -25_000}),
        ('Scrip,Qty\nOGDC,10\n\nLedger Balance,"25,000.00 Cr"', {"PKR": 25_000}),
        ('Scrip,Qty,Value\nOGDC,10,Rs 50/-\nCash,,"Rs. 1,50,000/-"', {"PKR": 150_000}),
        ("Ticker,Shares,Holding Size,Allocation\nAAPL,10,300,85.7\nCash,,50,14.3", {"USD": 50}),
        ("Wertpapier;Stück;Kurs\nAcme SE;10;200,50 €\n\nVerrechnungskonto;1.250 €", {"EUR": 1250}),
    ],
)
def test_cash(text, expected):
    assert read(text).cash_by_currency() == expected


def test_a_margin_loan_counts_towards_the_total():
    assert read(ACME + ",Margin Balance,,,-100\nAccount Total,,,,200").total.agrees


def test_a_bare_value_is_in_the_currency_of_the_account():
    (position,) = read(
        "Kortnamn;Volym;Marknadsvärde;GAV (SEK);GAV;Valuta;Marknad\n"
        "ACME;3;9450,00;2100,00;200,00;USD;XNAS"
    ).positions
    assert (position.value, position.currency) == (9450, "SEK")
    assert (position.cost, position.cost_currency, position.market) == (600, "USD", "US")


def test_a_price_in_cents_is_no_bond():
    (position,) = read("Symbol,Exchange,Shares,Price,Value\nACME,JSE,10,350000,35000").positions
    assert (position.price, position.currency, position.kind) == (3500, "ZAR", None)
