from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.documents.accounts.report import read_report
from finsense.documents.reading import read_document
from finsense.providers.psx_directory import psx_company
from finsense.store import files
from tests.shariah.reports import NOTES, POSITION, PROFIT, report_pdf

OWNED = {"total_assets": 100, "cash": 4, "cash_and_securities": 14, "receivables": 9}
OWED = {"inventory": 12, "total_liabilities": 42, "equity": 58, "total_debt": 20}
EARNED = {"revenue": 80, "gross_profit": 20, "other_income": 1.6, "profit_after_tax": 10}


@pytest.fixture
def upload(upload, replay):
    """With nothing at Yahoo."""
    replay.fail(404, "yahoo")
    return upload


def read(*changes, **pages):
    return read_report(read_document(report_pdf(*changes, **pages), "report.pdf").pages)


def millions(statement):
    return {name: value / 1e6 for name, value in statement.lines.items()}


def swapped(page):
    rows = (line.split("|") for line in page.split("\n"))
    return "\n".join("|".join([*r[:2], r[3], r[2]] if len(r) == 4 else r) for r in rows)


@pytest.mark.parametrize(
    "pages",
    [
        (POSITION, PROFIT, NOTES),
        (swapped(POSITION), swapped(PROFIT), NOTES),
        (f"LUCKY CEMENT LIMITED\n{POSITION}", PROFIT),
        (PROFIT.replace("(60,000)", "60,000").replace("(4,000)", "4,000"), POSITION, NOTES),
        (POSITION, PROFIT, NOTES.replace("(the Company)", "(LCL), 'the Company',")),
    ],
)
def test_a_report_gives_its_company_date_and_lines(pages):
    report = read(pages=pages)
    assert (report.company.lower(), report.is_consolidated) == ("lucky cement limited", False)
    assert (report.position.end, report.profit.months) == (date(2026, 6, 30), 12)
    assert (millions(report.position), millions(report.profit)) == (OWNED | OWED, EARNED)


@pytest.mark.parametrize(
    ("units", "scale"), [("(Rupees)", 1), ("Rs. in million", 1e6), ("(PKR 000s)", 1e3)]
)
def test_units(units, scale):
    assert read(("(Rupees in '000)", units)).position.lines["total_assets"] == 100_000 * scale


@pytest.mark.parametrize(
    "change",
    [
        ("(Rupees in '000)", "(US$ in '000)"),
        ("(Rupees in '000)", "(Rupees in lakhs)"),
        ("(Rupees in '000)", ""),
        ("Long term financing from banking\ncompanies|10|15,000|12,000\n", ""),
        ("|2026|2025", "|2025|2024"),
    ],
)
def test_a_balance_sheet_in_doubt_is_not_read(change):
    assert read(change).position is None


@given(st.sampled_from([line for line in POSITION.split("\n") if line.endswith("00")]))
def test_losing_a_row_never_changes_a_figure(line):
    pages = [page.replace(f"\n{line}", "").replace("|", " | ") for page in (POSITION, NOTES)]
    position = read_report(pages).position
    assert position is None or millions(position).items() <= (OWNED | OWED).items()


@pytest.mark.parametrize(
    ("change", "missing"),
    [
        (("Deferred taxation", "Due to sponsors"), "total_debt"),
        (("Trade debts", "Sundry balances"), "cash_and_securities"),
        (("Finance cost", "Finance cost - net"), "other_income"),
        (("Other income|14|1,600|900\n", ""), "other_income"),
        (("Net sales||80,000", "Net sales||90,000"), "revenue"),
    ],
)
def test_a_line_in_doubt_is_missing(change, missing):
    report = read(change)
    assert missing not in report.position.lines | (report.profit.lines if report.profit else {})


def test_debt_counts_under_any_heading():
    changes = ("Non-current liabilities", "Long-term dues"), ("financing from banking", "sukuk of")
    assert millions(read(*changes).position)["total_debt"] == 20


def test_the_group_is_read_before_the_parent_and_never_mixed_with_it():
    group = POSITION.replace("Unconsolidated", "Consolidated")
    report = read(pages=(POSITION, PROFIT, group, NOTES))
    assert (report.is_consolidated, report.position.page, report.profit) == (True, 3, None)
    assert read(pages=(POSITION, group.replace("4,000", "9,000"), NOTES)).position is None


def test_a_report_is_never_taken_for_a_relatives():
    owner = "The Company is a subsidiary of\nLucky Cement Limited (the Holding Company)."
    assert read(pages=(POSITION, owner)) is None
    names = {
        "Nishat Chunian Power Limited": "NCPL.KA",
        "Nishat (Chunian) Limited": "NCL.KA",
        "Fauji Fertilizer Bin Qasim Limited": None,
        "Arif Habib Corporation Limited": "AHCL.KA",
        "The Hub Power Company Limited": "HUBC.KA",
        "D. G. Khan Cement Company Limited": "DGKC.KA",
        "Honda Atlas Cars (Pakistan) Limited": "HCAR.KA",
        "Thal Industries Limited": None,
        "Maple Leaf Power Limited": None,
    }
    assert {name: psx_company(name, None) for name in names} == names


def test_an_upload_settles_a_verdict_until_it_is_deleted(upload, check, run):
    upload(report_pdf(), user="another")
    assert "Attach the company's own report" in " ".join(check("LUCK").notes)
    file = upload(report_pdf())
    verdict = check("LUCK")
    assert (verdict.verdict, verdict.source) == ("compliant", "report.pdf, page 1 and page 2")
    assert [test.value for test in verdict.tests] == [20, 14, None, 77, None]
    assert verdict.test("income").ceiling == 2
    assert "report.pdf, page 1 and page 2" in verdict.notes[0]
    assert check("DGKC").verdict == "unknown"
    assert run("purification", symbols=["LUCK"], received=100)["LUCK.KA", "purification"][0] == 2
    files.delete_file("user", file.id)
    assert check("LUCK").verdict == "unknown"


@pytest.mark.parametrize(
    ("label", "expected"), [("Other income", "unknown"), ("Finance income", "non_compliant")]
)
def test_large_other_income_is_no_pass(upload, check, label, expected):
    upload(report_pdf(("Other income|14|1,600", f"{label}|14|6,600"), ("15,200", "20,200")))
    assert check("LUCK").verdict == expected


def test_the_newer_statements_win_and_the_notice_outranks_both(upload, company, check, request):
    upload(report_pdf())
    company("LUCK.KA", currency="PKR", end="2026-09-30")
    assert check("LUCK").source == "Yahoo Finance"
    upload(report_pdf(("Lucky Cement", "Fauji Cement Company")))
    company("FCCL.KA", currency="PKR", end="2025-06-30")
    assert check("FCCL").source.startswith("report.pdf")
    request.getfixturevalue("notice")
    assert (check("FCCL").basis, check("FCCL").verdict) == ("notice", "non_compliant")


def test_statements_come_from_an_upload_or_point_to_it(upload, run):
    assert "Attach the company's own report" in run("financial_statements", symbols=["LUCK"]).text
    upload(report_pdf(("(Rupees in '000)", "")), "blurred.pdf")
    assert "blurred.pdf is its report" in run("financial_statements", symbols=["LUCK"]).text
    file = upload(report_pdf())
    answer = run("financial_statements", symbols=["LUCK"])
    assert answer["LUCK.KA", "total_debt"] == (20e6, "PKR")
    revenue = answer.facts[0]
    assert (revenue.value, revenue.period) == (80e6, "12 months to Jun 2026")
    assert (revenue.source, revenue.url) == ("report.pdf, page 2", f"/files/{file.id}/2")
    assert "Attach" not in answer.text


def test_a_real_report_matches_this_calculation(shared_data, upload, check):
    path = shared_data / "market/psx/financials/MLCF_quarterly_report_2025-03-31.pdf"
    upload(path.read_bytes(), "q3.pdf")
    verdict = check("MLCF")
    assert (verdict.verdict, verdict.as_of) == ("compliant", date(2025, 3, 31))
    assert "consolidated statements in q3.pdf, page 29 and page 31" in verdict.notes[0]
    debt = 10_873_673 + 46_260 + 3_668_953 + 20_327 + 772_828
    assert verdict.test("debt").value == pytest.approx(100 * debt / 113_821_209)
    assert verdict.test("income").ceiling == pytest.approx(100 * (979_702 + 360_405) / 51_379_114)
