"""How many of the KMI notices' verdicts the KMI rules reproduce from the printed ratios."""

from pathlib import Path

from bench import SHARED_DATA
from finsense.documents.kmi_notice import read_notice
from finsense.finance.shariah.official import printed_tests
from finsense.finance.shariah.rules import outcome, rules_on

NOTICES = SHARED_DATA / "market/psx/kmi"


def measure(data: Path | None) -> dict:
    """`data` is a notice, or a folder with notices anywhere under it."""
    files = [data] if data and data.is_file() else sorted((data or NOTICES).rglob("*notice*.pdf"))
    if not files:
        raise SystemExit("Give --data: a KMI notice, or a folder that holds *notice*.pdf.")
    agreed, differed, excepted = 0, [], 0
    for notice in (read_notice(file.read_bytes()) for file in files):
        rules = rules_on("KMI", notice.issued or notice.accounts_to)
        # Companies that fail by nature have no ratios, and would only flatter the figure.
        for company in (c for c in notice.companies if c.ratios and c.verdict != "unknown"):
            tests = printed_tests(company, rules)
            if notice.exception_for(company):
                excepted += 1
            elif outcome(company.permitted_business, tests) == company.verdict:
                agreed += 1
            else:
                differed.append(f"{notice.number} {company.ticker}")
    return {
        "agreement": round(agreed / (agreed + len(differed)), 4),
        "verdicts": agreed + len(differed),
        "excepted": excepted,
        "differed": differed,
    }
