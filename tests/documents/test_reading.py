import io
import zipfile
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.documents import limits
from finsense.documents.reading import read_document
from finsense.errors import UserFacingError

FILING = """<?xml version="1.0" encoding="ASCII"?><html><head><title>acme-2025</title>
<style>p {color: red}</style></head><body>
<div style="display:none"><ix:header>hidden facts</ix:header></div>
<div>FORM 10-K</div><div>For the fiscal year ended September&#160;27, 2025</div>
<div>Acme Inc.</div><div>(Exact name of Registrant as specified in its charter)</div>
<hr style="page-break-after:always"/>
<div style="page-break-before: always">(In millions)</div>
<table>
<tr><td rowspan="2"></td><td colspan="6">Years ended</td></tr>
<tr><td colspan="3">2025</td><td colspan="3">2024</td></tr>
<tr><td><div>Net</div><div>sales</div></td><td>$</td><td><span>1,2</span>00<sup>1</sup></td><td/>
    <td>$</td><td>1,100</td><td></td></tr>
<tr><td>Other</td><td colspan="2">(30</td><td>)</td><td colspan="2">5</td><td></td></tr>
<tr><td>Grant</td><td colspan="3"></td><td colspan="2">75</td><td></td></tr>
</table></body></html>"""


def read(text, name):
    return read_document(text.encode(), name)


def test_a_filing_is_split_at_its_page_breaks_and_keeps_its_tables():
    document = read(FILING, "acme-2025.htm")
    assert (document.title, document.date) == ("Acme Inc. Form 10-K", date(2025, 9, 27))
    cover, statement = document.pages
    assert cover.startswith("FORM 10-K")
    assert statement.split("\n") == [
        "(In millions)",
        "Years ended",
        "| 2025 | 2024",
        "Net sales | $1,200¹ | $1,100",
        "Other | (30) | 5",
        "Grant |  | 75",
    ]


def test_text_after_many_unclosed_tags_is_kept():
    assert read("<html>" + "<font><div>a" * 3000 + "the end", "old").pages[-1].endswith("the end")


def test_a_table_inside_a_table_keeps_its_rows():
    html = "<table><tr><td>Intro<table><tr><td>Cash<td>12</table>After</td></tr></table>"
    assert read(html, "a.html").pages == ["Intro\nCash | 12\nAfter"]


@pytest.mark.parametrize(
    "text",
    [
        "| Item | 2025 | 2024 |\n|---|--:|--:|\n| **Sales** | $12 | (3) |",
        "Item\t2025\t2024\r\nSales\t$12\t(3)\r\n",
        "Item        2025   2024\n            ----   ----\nSales     $   12    (3)",
    ],
)
def test_tables_in_text_become_rows(text):
    assert read(text, "notes.txt").pages == ["Item | 2025 | 2024\nSales | $12 | (3)"]


def test_no_break_spaces_do_not_make_columns():
    assert read("Sales\xa0rose\xa0well", "a.txt").pages == ["Sales rose well"]


def test_markdown_gives_its_title():
    assert read("# Notes on cement\n\nSales rose.", "a.md").title == "Notes on cement"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Accounts as at 31st March, 2025", date(2025, 3, 31)),
        ("Issued May 2, 2025 for the quarter ended March 31, 2025", date(2025, 3, 31)),
        ("As at 01/02/2025", None),
        ("February 31, 2025", None),
    ],
)
def test_the_date_is_never_guessed(text, expected):
    assert read(text, "a.txt").date == expected


@pytest.mark.parametrize("name", ["sales.csv", "sales.txt"])
def test_every_page_of_a_long_table_has_its_header_and_scale(name):
    rows = [f"Town {n}\t{n}.5\t{n}.25" for n in range(2000)]
    pages = read("\n".join(["Rupees in thousand", "Town\t2025\t2024", *rows]), name).pages
    assert len(pages) > 5
    assert all(page.startswith("Rupees in thousand\nTown | 2025 | 2024\n") for page in pages)
    kept = [line for page in pages for line in page.split("\n")[2:]]
    assert kept == [row.replace("\t", " | ") for row in rows]


@given(
    st.text(st.sampled_from([*"ab1$(|\t\n\f <>/-", "é"])), st.sampled_from(["txt", "htm", "csv"])
)
def test_any_text_is_read_or_refused(text, suffix):
    try:
        document = read(text, f"a.{suffix}")
    except UserFacingError:
        return
    assert any(document.pages)


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"\x89PNG\r\n", "chart.png", "a picture"),
        (b"PK\x03\x04", "letter.docx", "word processor"),
        (b"\x7fELF\x02\x01\x01\x00\x00", "program", "not text"),
        (b" \n ", "a.txt", "no text"),
        (b"a\f" * 2001, "a.txt", "2,001 pages"),
    ],
    ids=["picture", "word", "binary", "blank", "long"],
)
def test_a_refusal_names_the_cause(data, name, cause):
    with pytest.raises(UserFacingError, match=cause):
        read_document(data, name)


def test_size_limits(monkeypatch):
    with pytest.raises(UserFacingError, match="50 MB"):
        read_document(bytes(limits.MAX_BYTES + 1), "a.txt")
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", limits.MEGABYTE)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", bytes(2 * limits.MEGABYTE))
    with pytest.raises(UserFacingError, match="unpacks to more"):
        read_document(file.getvalue(), "a.xlsx")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_short_line_keeps_its_accents_and_minus_sign(encoding):
    document = read_document("São Paulo,2025-06-30,−300.25".encode(encoding), "costs.csv")
    assert document.pages == ["São Paulo | 2025-06-30 | −300.25"]
