from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from finsense.documents import limits
from finsense.documents.reading import read_document
from finsense.errors import UserFacingError
from tests.documents.pdfs import make_pdf, table, text

ROWS = [["(in millions)", "2025", "2024"], ["Revenue", "1,200", "1,100"], ["Tax", "(30)", "(25)"]]
READ = "(in millions) | 2025 | 2024\nRevenue | 1,200 | 1,100\nTax | (30) | (25)"


def page_of(content, **options):
    return read_document(make_pdf(content, **options), "report.pdf").pages[0]


@pytest.mark.parametrize("turned", [0, 90, 180, 270])
def test_a_table_keeps_its_rows_whichever_way_the_page_lies(turned):
    assert page_of(table(ROWS), turned=turned) == READ


def test_rows_are_found_when_the_file_draws_a_column_at_a_time():
    assert page_of("".join(reversed(table(ROWS).splitlines(keepends=True)))) == READ


def test_signs_stay_with_their_figures():
    row = ["Loss", "$", "(1,200", ")", "$", "300", "4.5", "%"]
    content = table([row], columns=(40, 260, 300, 340, 360, 400, 470, 500))
    assert page_of(content) == "Loss | $(1,200) | $300 | 4.5%"


def test_an_empty_cell_keeps_its_place():
    assert page_of(table([*ROWS, ["Grant", "", "75"]])).endswith("\nGrant |  | 75")


def test_a_raised_footnote_mark_is_not_a_digit():
    content = text(40, 60, "Revenue") + text(300, 60, "1,200") + text(325, 56, "3", size=6)
    assert page_of(content).replace(" ³", "³") == "Revenue | 1,200³"


def test_leader_dots_are_dropped():
    assert page_of(text(40, 60, "Revenue" + "." * 40 + "1,200")) == "Revenue | 1,200"


def test_columns_of_prose_are_read_one_after_the_other():
    left = [f"the left column has line {word}" for word in "abcde"]
    right = [f"the right column has line {word}" for word in "abcde"]
    assert page_of(table(zip(left, right, strict=True))).split("\n") == left + right


@settings(max_examples=25)
@given(st.lists(st.lists(st.integers(-(10**8), 10**8), min_size=3, max_size=3), min_size=1))
def test_every_figure_comes_back_in_its_row_and_column(figures):
    rows = [["Item", *(f"({-n:,})" if n < 0 else f"{n:,}" for n in row)] for row in figures[:40]]
    assert page_of(table(rows)) == "\n".join(" | ".join(row) for row in rows)


def test_an_empty_password_opens():
    assert page_of(table(ROWS), password="") == READ


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (make_pdf(table(ROWS), password="secret"), "locked with a password"),
        (make_pdf(table(ROWS))[:200], "damaged"),
        (b"Not found", "not a PDF"),
        (make_pdf("", ""), "scanned"),
        (b"", "empty"),
    ],
    ids=["locked", "cut short", "misnamed", "scanned", "empty"],
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(UserFacingError, match=cause):
        read_document(data, "report.pdf")


def test_too_many_pages_are_refused_before_any_is_read():
    seen = []
    with pytest.raises(UserFacingError, match="2,001 pages"):
        read_document(make_pdf(*[""] * (limits.MAX_PAGES + 1)), "a.pdf", lambda *p: seen.append(p))
    assert seen == []


def test_progress_and_pages_with_no_text_are_reported():
    seen = []
    document = read_document(make_pdf("", table(ROWS)), "a.pdf", lambda *p: seen.append(p))
    assert document.pages == ["", READ]
    assert seen == [(1, 2), (2, 2)]
    assert document.warnings[0].startswith("No text on 1 of 2 pages (1).")


def test_threads_read_at_once():
    data = make_pdf(*[table(ROWS)] * 10)
    with ThreadPoolExecutor(8) as pool:
        read = list(pool.map(lambda _: read_document(data, "a.pdf").pages, range(32)))
    assert read == [[READ] * 10] * 32
