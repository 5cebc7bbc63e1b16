import csv
import io
import json
import random
import re
from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.holdings import differences
from finsense.documents.grids import read_grids
from finsense.documents.holdings.model import Holdings, NotHoldingsError, UnclearColumnsError
from finsense.documents.holdings.reader import read_holdings
from finsense.documents.holdings.typed import read_typed
from finsense.documents.holdings.vocabulary import COLUMNS, listed
from finsense.errors import UserFacingError
from finsense_local.commands.holdings import holdings
from tests.holdings.files import OFX, held, pdf, read, workbook

LIST = "Symbol,Name,Quantity,Value (£)\nACME,Café plc,1200,30.5\nBOLT,Bolt plc,2.5,10\n"
STATEMENT = pdf(
    """
    Account Statement|||Account 123-456789
    As of March 31, 2026

    ||Price|Ending
    Description|Quantity|Per Unit|Market Value
    ACME INDUSTRIES COMMON|1,200.000|$2.00|$2,400.00
    STOCK (ACME)
    """,
    """
    BOLT CORP NOTE|5,000|99.00A|4,950.00
    CUSIP: 912345AB6
    Total Holdings|||$7,350.00
    """,
)


@pytest.mark.parametrize(
    "data",
    [
        LIST.encode("utf-8-sig"),
        LIST.encode("cp1252"),
        LIST.replace(",", "\t").encode("utf-16"),
        LIST.replace(",", ";").replace(".", ",").replace("1200", "1.200").encode(),
        f"My shares\r\n\r\n{LIST.upper().replace('É', 'é')}Total,,1202.5,40.5".encode(),
        re.sub(r"(.+)", r"<tr><td>\1</td></tr>", LIST.replace(",", "</td><td>")).encode(),
        workbook({"Notes": [["Hello"]], "Data": [row.split(",") for row in LIST.split("\n")]}),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(data):
    found = read_holdings(data, "file.xls")
    assert (held(found), found.warnings) == ({"ACME": 1200, "BOLT": 2.5}, [])
    assert (found.positions[0].name.lower(), found.positions[0].currency) == ("café plc", "GBP")


def test_a_workbook_number_keeps_its_point_and_a_repeated_sheet_counts_once():
    rows = [["Symbol", "Quantity", "Price"], ["ACME", 1.234, "2,50"]]
    found = read_holdings(workbook({"Equity": rows, "Combined": rows}), "file.xlsx")
    assert (held(found), found.positions[0].price) == ({"ACME": 1.234}, 2.5)


def test_ofx_positions():
    found = read(OFX)
    (position,) = found.positions
    assert (position.symbol, position.name, position.quantity) == ("ACME", "Acme & Co", -1.25)
    assert (found.cash_by_currency(), found.as_of) == ({"USD": 75}, date(2026, 6, 30))


def test_ofx_with_only_transactions():
    assert held(read(re.sub(r"(?s)<INVPOSLIST>.*</INVPOSLIST>", "", OFX))) == {"ACME": 12}


def test_a_pdf_table_that_runs_over_a_page():
    found = read_holdings(STATEMENT, "statement.pdf")
    assert [(p.symbol or p.cusip, p.quantity) for p in found.positions] == [
        ("ACME", 1200),
        ("912345AB6", 5000),
    ]
    assert (found.accounts[0].number, found.as_of) == ("…6789", date(2026, 3, 31))
    assert found.total.agrees


@pytest.mark.parametrize(
    "data",
    [
        b"Date,Symbol,Open,High,Low,Close,Volume\n2026-01-02,AAPL,1,2,1,2,1000",
        b"Product,Quantity,Price\nWidget,10,2.5",
        b"Date,Description,Amount\n2026-01-02,BEST BUY,-20",
        b"Shareholder,Name,Shares\nDirector,A Person,1000",
        b"Symbol,Quantity,Date Sold,Proceeds\nAAPL,10,2026-01-02,900",
        b"Dear diary",
        b"<OFX><STMTRS></STMTRS></OFX>",
        pdf("Annual Report\nAccount\nName|Shares|Market Value\nAcme Inc|100|2,000"),
    ],
)
def test_other_files_are_not_mistaken_for_holdings(data):
    with pytest.raises(NotHoldingsError):
        read_holdings(data, "file")


def test_unclear_columns_can_be_supplied():
    text = "Ref,Thing,Got\n5566778899,AAPL,10\n5566778899,MSFT,2"
    with pytest.raises(UnclearColumnsError) as caught:
        read(text)
    assert caught.value.headers == ["Ref", "Thing", "Got"]
    assert caught.value.samples[0] == ["…8899", "AAPL", "10"]
    assert held(read(text, columns={"symbol": "Thing", "quantity": "got"}))["MSFT"] == 2
    assert held(read("AAPL,10", columns={"symbol": "Column 1", "quantity": "Column 2"}))["AAPL"]
    with pytest.raises(UnclearColumnsError):
        read(text, columns={"symbol": "Thing", "quantity": "Absent"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Symbol;Quantity\nACME;1.234", '"1.234" in row 2'),
        (b'Symbol,Quantity\n"ACME,1\nBOLT,2', "Line 2 .* quotation mark"),
        (b"Symbol,Quantity\n" + b"A,1\n" * 100_001, "100,000 rows"),
        (workbook({"Far": [[1]]}, 900_000, "XA"), "cells"),
        (workbook({"Cut": [[1]]})[:-30], "damaged"),
        (OFX[:-200].encode(), "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(UserFacingError, match=cause):
        read_holdings(data, "file")


def test_grids_keep_the_numbers_of_rows():
    assert read_grids(b'a;b\n\n"1;5"; 2')[0].rows == [["a", "b"], [], ["1;5", "2"]]


SEEDS = [
    LIST.encode(),
    b"Date,Action,Symbol,Quantity,Price\n1/2/2026,Buy,ACME,4,2\n1/3/2026,Split,ACME,4,\n",
    OFX.encode(),
    STATEMENT,
    workbook({"Data": [["Symbol", "Quantity"], ["ACME", 1]]}),
]
SCRAPS = [*b'|,|\n|"|0|-|e9|\0|\xff|Total|Cash'.split(b"|"), b"9" * 40]


@settings(max_examples=50)
@given(st.binary())
def test_any_bytes_give_a_result_or_a_message(data):
    with suppress(UserFacingError):
        assert read_holdings(data, "file").source


def test_damaged_files_give_a_result_or_a_message():
    chance, results = random.Random(1), 0
    for _ in range(600):
        with suppress(UserFacingError):
            results += bool(read_holdings(damaged(chance), "file").model_dump_json())
    assert results > 100


def damaged(chance):
    data = bytearray(chance.choice(SEEDS))
    for _ in range(chance.randint(1, 5)):
        start = chance.randrange(len(data))
        data[start : start + chance.randint(0, 4)] = chance.choice(SCRAPS)
    return bytes(data)


HEADERS = st.sampled_from(
    [name for names in COLUMNS["names"].values() for name in listed(names)[:2]]
)
WORDS = """|0|1|-2|1,5|1.000|(3)|9e19|ACME|Acme Inc|Cash|Total|Lot|Buy|Sell|Split|Expired|Dividend
|2 for 1|GBX|$|2026-01-02|13/13/2026|US0378331005|Margin Balance|Account 1234567"""
CELLS = st.text(max_size=4) | st.sampled_from(WORDS.split("|"))


@given(
    st.lists(HEADERS | st.just("action"), max_size=6),
    st.lists(st.lists(CELLS, min_size=1, max_size=9), min_size=1, max_size=6),
)
def test_any_table_gives_a_result_or_a_message(headers, rows):
    text = io.StringIO()
    csv.writer(text).writerows([["Symbol", "Quantity", *headers], ["ACME", "1"], *rows])
    with suppress(UserFacingError):
        found = read_holdings(text.getvalue().encode(), "file")
        assert Holdings.model_validate_json(found.model_dump_json()) == found


@given(st.lists(CELLS | st.sampled_from(["shares of", "at", "and", "lakh", "AAPL"]), max_size=8))
def test_any_message_gives_holdings_or_none(words):
    found = read_typed(" ".join(["I own", *words]))
    assert found is None or all(position.quantity > 0 for position in found.positions)


def test_the_command(tmp_path, capsys):
    file = tmp_path / "file.csv"
    file.write_text("Account,Symbol,Quantity\nIRA,[b]X,1\nJoint,[b]X,2\nJoint,$CASH,$5")
    holdings(file, json=True)
    printed = json.loads(capsys.readouterr().out)
    assert [(p["symbol"], p["quantity"]) for p in printed["positions"]] == [("[b]X", 3)]
    assert (printed["cash"], len(printed["positions_by_account"])) == ({"USD": 5}, 2)
    holdings(file, json=False)
    assert "[b]X" in capsys.readouterr().out
    with pytest.raises(UserFacingError, match="Cannot open"):
        holdings(tmp_path / "absent.csv", json=True)


def test_real_layouts(shared_data):
    folder = shared_data / "holdings"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        assert differences(read_holdings((folder / name).read_bytes(), "file"), expected) == [], (
            name
        )
