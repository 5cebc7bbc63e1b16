import csv
import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.shariah import measure
from finsense.documents.kmi_notice import is_notice, read_notice
from finsense.errors import UserFacingError
from finsense.store.notices import load_notice, save_notice
from tests.documents.pdfs import make_pdf, text
from tests.shariah.conftest import TODAY
from tests.shariah.notices import FOOTNOTES, HEADINGS, ROWS, notice_pdf

COLUMNS = list(HEADINGS)
TITLE = "RE-COMPOSITION OF THE PSX KMI ALL-SHARE ISLAMIC INDEX"


def test_a_notice_gives_its_dates_limits_ratios_and_footnotes():
    notice = read_notice(notice_pdf())
    found = {company.ticker: company for company in notice.companies}
    assert notice.title == "KMI notice N-2026 of 2026-11-20"
    assert notice.limits == {"debt": 33, "investments": 33, "income": 5, "illiquid_assets": 25}
    assert list(found["LUCK"].ratios.values()) == [12, 1, 2, 80, -1020.5]
    assert found["LUCK"].accounts_to == date(2026, 6, 30)
    assert found["DGKC"].accounts_to == date(2026, 3, 31)
    assert (found["OGDC"].name, found["OGDC"].marks) == ("Oil & Gas Development", ["#"])
    assert notice.footnotes["#"].endswith("an exception is granted for this review.")
    verdicts = [found[ticker].verdict for ticker in ("FCCL", "HBL", "GONE", "MZNPETF")]
    assert verdicts == ["non_compliant", "non_compliant", "unknown", "compliant"]


@settings(max_examples=8)
@given(st.permutations(COLUMNS[4:]))
def test_columns_are_found_by_their_headings(order):
    moved = read_notice(notice_pdf(ROWS[:8], order=[*COLUMNS[:4], *order]))
    assert moved == read_notice(notice_pdf(ROWS[:8]))


@pytest.mark.parametrize(
    "layout",
    [
        {"headings": {"number": ["Sr."], "ticker": ["Scrip"], "status": ["Shariah Status"]}},
        {"headings": {"objective": ["Core Business"], "stars": ["Shariah", "Rating"]}},
        {"rows": [re.sub(r"\|\d$", "|***", row) for row in ROWS]},
        {"rows": [row.replace(" (#)", "").replace("|10.00%", "|10.00% #") for row in ROWS]},
        {"footnotes": [note.replace("1 Based", "1. Based") for note in FOOTNOTES]},
        {"cover": ["20 November 2026", "PSX/N-2026", TITLE, "For the period ending 30-06-2026"]},
        {"headings": {"objective": ["Objective", "Status"]}},
        {"extra": text(330, 145, "REAL ESTATE INVESTMENT TRUSTS", 6)},
    ],
)
def test_other_layouts_read_alike(layout):
    assert read_notice(notice_pdf(**layout)) == read_notice(notice_pdf())


def test_a_company_with_no_status_does_not_take_its_objective_for_one():
    twice = ROWS[0].replace("0.00|Compliant", "0.00|Non-Compliant")
    found = read_notice(notice_pdf([*ROWS, "MUTE|Mute Mills|Compliant", twice])).by_symbol
    assert (found["MUTE.KA"].verdict, found["LUCK.KA"].verdict) == ("unknown", "unknown")


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"symbol,verdict", "not a KMI notice"),
        (make_pdf(text(40, 40, "Recomposition of KMI-30 Index")), "not a KMI notice"),
        (notice_pdf(lost=range(2, 6)), "rows 2 to 5 of its table are missing"),
        (notice_pdf(footnotes=[]), "with the footnotes, are missing"),
        (notice_pdf(order=[c for c in COLUMNS if c != "debt"]), "has no debt ratios"),
        (notice_pdf([ROWS[0].replace("12.00%", "80.00%")]), "debt ratios do not agree"),
        (notice_pdf([ROWS[0].replace("0.00|Compliant", "0.00|Maybe")]), "verdict on LUCK"),
        (notice_pdf([ROWS[0].replace("0.00|Compliant", "0.00|Pass til May")]), "verdict on LUCK"),
        (notice_pdf([ROWS[7].replace("NC by Nature", "Compliant")]), "but not its business"),
        (notice_pdf(ROWS[:1], extra=text(618, 110, "Non-", 6)), "broken across lines"),
        (notice_pdf(headings={"stars": ["Final (May)"]}), "more than one column of verdicts"),
        (notice_pdf([ROWS[0], ROWS[1].replace("DGKC", "d.g.")]), "has no number or ticker"),
        (make_pdf(text(40, 40, TITLE)), "no table of complete ratios"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_does_not_add_up_is_refused(file, cause):
    with pytest.raises(UserFacingError, match=cause):
        read_notice(file)


def test_a_notice_is_known_by_its_title():
    assert is_notice("NOTICE\nRECOMPOSITION OF PSX - KMI ALL SHARE ISLAMIC INDEX")
    assert not is_notice("The fund tracks the PSX-KMI All Share index.")


def test_an_older_notice_says_that_it_replaced_a_newer_one(storage):
    newer, older = (read_notice(notice_pdf(year=year)) for year in (2026, 2025))
    assert save_notice(newer, TODAY) == "Loaded KMI notice N-2026 of 2026-11-20."
    said = save_notice(older, TODAY)
    assert "replaced a NEWER one, KMI notice N-2026" in said
    assert "is old" in said
    assert load_notice() == older


def test_the_real_notices_match_their_extracted_tables(shared_data):
    folder = shared_data / "market/psx/kmi"
    for name in ("2024-12-30_N-1286", "2025-11-24_N-1269"):
        found = read_notice((folder / f"notice_{name}.pdf").read_bytes()).by_symbol
        with (folder / f"screening_{name}.extracted.csv").open(encoding="utf-8") as lines:
            rows = list(csv.DictReader(lines))
        assert len(rows) > 500
        for row in rows:
            expected = row["verdict"].replace("no_opinion", "unknown")
            # In four rows the extraction ran the status into the cell before, and lost it.
            if merged := re.search(r"\d ((?:Non-)?Compliant)", ",".join(row.values())):
                expected = merged[1].lower().replace("-", "_")
            assert found[f"{row['ticker']}.KA"].verdict == expected, row


def test_the_rules_reproduce_the_real_verdicts(shared_data):
    assert measure(shared_data / "market/psx/kmi")["agreement"] >= 0.98
