"""Reads the notice with which PSX recomposes its KMI All Share Islamic index."""

import calendar
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import chain, pairwise
from typing import get_args

from pydantic import ValidationError

from finsense.cards.shariah import Measure, Status
from finsense.documents.kmi_table import Row, Table, read_table
from finsense.documents.lines import Line
from finsense.documents.pdf import Pdf, is_pdf
from finsense.errors import UserFacingError
from finsense.store.notices import Company, Notice

MOST_PAGES = 100
NUMBERING_SLIP = 3
"""The rows are numbered by hand. A longer jump means that part of the table is missing."""
MOST_UNEXPLAINED = 0.03
"""The share of compliant companies that may breach a limit with no footnote."""

_CEILINGS: tuple[Measure, ...] = ("debt", "investments", "income")
_MONTHS = [name.lower() for name in calendar.month_abbr]
_DATE = re.compile(
    rf"\b(?:(\d\d?)(?:st|nd|rd|th)? )?({'|'.join(_MONTHS[1:])})[a-z]*[ ,.-]+"
    r"(?:(\d\d?)(?:st|nd|rd|th)?[ ,]+)?(20\d\d)\b",
    re.IGNORECASE,
)
_NUMERIC_DATE = re.compile(r"(30|31)[-/.](\d\d?)[-/.](20\d\d)\b")
_PERIOD = r"period end(?:ed|ing)(?: on)?|review period.{0,40}? (?:to|till|[-–])"
_MARK = r"\*+|\^+|#+|[$@~†‡]+|(?<=\()[%&+]+(?=\))"
_FOOTNOTE = re.compile(rf"\(?({_MARK}|\d(?=[.)]? ))[.)]? ?(.+)")
_STATUSES: dict[str, Status] = {
    r"no (?:shariah? )?opinion": "unknown",
    r"^(?:non\W*(?:shariah? )?compliant|nc\b|fail)": "non_compliant",
    # With any other word beside it, "compliant" may mean something else.
    r"^(?:(?:shariah?\W*)?compliant|pass)(?:[^a-z]|note|nr)*$": "compliant",
}
_NOT_A_NOTICE = (
    "This is not a KMI notice. The one needed is the PDF from psx.com.pk that is headed "
    "“Recomposition of PSX-KMI All Share Islamic Index”, with its table of complete ratios."
)


def is_notice(first_page: str) -> bool:
    letters = re.sub("[^a-z]", "", first_page[:2000].lower())
    return re.search("recompositionof(?:the)?(?:psx)?kmiallshare", letters) is not None


def read_notice(data: bytes) -> Notice:
    """Raises UserFacingError, naming the cause, for anything that does not add up."""
    if not is_pdf(data):
        raise UserFacingError(_NOT_A_NOTICE)
    with Pdf(data) as pdf:
        pages = list(pdf.pages()) if pdf.page_count <= MOST_PAGES else []
    texts = [" ".join(cell.text for line in page.lines for cell in line.cells) for page in pages]
    table = read_table(pages)
    if not any(map(is_notice, texts)):
        raise UserFacingError(_NOT_A_NOTICE)
    if not table.rows:
        raise _refusal("it has no table of complete ratios, or that table is a scan")
    if table.has_two_verdicts:
        raise _refusal("its table has more than one column of verdicts")
    accounts_to = _date_after(_PERIOD, " ".join(texts))
    if not accounts_to:
        raise _refusal("it does not say which period it reviews")
    number = re.search(r"\bN-\d+", texts[0])
    footnotes = _footnotes(table.after)
    try:
        notice = Notice(
            number=number[0] if number else None,
            issued=_date_after(r"\bN-\d+(?: dated?)?|^(?:notice)?|\bdated?", texts[0]),
            accounts_to=accounts_to,
            limits={name: table.limits[name] for name in get_args(Measure) if name in table.limits},
            footnotes=footnotes,
            companies=_once_each([_company(row, footnotes, accounts_to) for row in table.rows]),
        )
    except ValidationError:
        raise _refusal("its table has an unfamiliar layout") from None
    if problem := next(chain(_gaps(notice, table), _contradictions(notice)), None):
        raise _refusal(problem)
    return notice


def _company(row: Row, footnotes: dict[str, str], accounts_to: date) -> Company:
    cells = {column: unicodedata.normalize("NFKC", text) for column, text in row.cells.items()}
    name, objective = cells.pop("name"), cells.pop("objective", "")
    cells.pop("rating", None)  # its stars are no footnote marks
    printed = {measure: cells.get(measure, "") for measure in get_args(Measure)}
    ratios = {m: n for m, text in printed.items() if (n := _number(text)) is not None}
    status = cells.get("status", "")
    if not status and not ratios:
        # A fund has one verdict, under Objective; a reason for having none spans the ratios.
        is_fund = re.search(r"ETF|Exchange Traded", f"{row.ticker} {name}")
        status = objective if is_fund else " ".join(cells.values())
    if not (verdict := _status(status)) and (ratios or "status" in cells):
        raise _refusal(f"the verdict on {row.ticker} (row {row.number}) cannot be read")
    marks = re.findall(_MARK, " ".join([name, status, *(printed[measure] for measure in ratios)]))
    marks += re.findall(r"(?<![\d.])\d(?![\d.])", status)
    dated = [footnotes[mark] for mark in marks if mark.isdigit() and mark in footnotes]
    return Company(
        ticker=row.ticker,
        name=re.sub(rf"\(?(?:{_MARK})\)?", "", name).strip(),
        verdict=verdict or "unknown",
        status=status.rstrip("0123456789, "),
        permitted_business={"compliant": True, "non_compliant": False}.get(
            _status(objective) or ""
        ),
        ratios=ratios,
        price=_number(cells.get("price", "")) or None,
        accounts_to=_date_after("based on", dated[0]) if dated else accounts_to,
        marks=marks,
    )


def _status(text: str) -> Status | None:
    return next((s for words, s in _STATUSES.items() if re.search(words, text.lower())), None)


def _number(text: str) -> float | None:
    found = re.fullmatch(r"([(−-]?) ?(\d[\d,]*(?:\.\d+)?)[%) *^#]*", text)
    return float(found[2].replace(",", "")) * (-1 if found[1] else 1) if found else None


def _once_each(companies: list[Company]) -> list[Company]:
    """REITs are listed twice."""
    first: dict[str, Company] = {}
    for company in companies:
        kept = first.setdefault(company.ticker, company)
        if kept.verdict != company.verdict:
            kept.verdict, kept.status = "unknown", "Listed twice, with different verdicts"
    return list(first.values())


def _footnotes(lines: list[Line]) -> dict[str, str]:
    notes: dict[str, str] = {}
    mark = None
    for line in lines:
        text = unicodedata.normalize("NFKC", " ".join(cell.text for cell in line.cells))
        if found := _FOOTNOTE.match(text):
            mark = None if found[1] in notes else found[1]
            notes.setdefault(found[1], found[2])
        elif re.match(r"(?i)disclaimer|note\b|notice$", text) or "|" in line.text:
            mark = None
        elif mark:
            notes[mark] += f" {text}"
    return notes


def _date_after(words: str, text: str) -> date | None:
    """A month with no day stands for its last."""
    for lead in re.finditer(rf"(?:{words})\W*", text, re.IGNORECASE):
        with suppress(ValueError):
            if found := _DATE.match(text, lead.end()):
                year, month = int(found[4]), _MONTHS.index(found[2].lower())
                day = found[1] or found[3] or calendar.monthrange(year, month)[1]
                return date(year, month, int(day))
            if found := _NUMERIC_DATE.match(text, lead.end()):
                return date(int(found[3]), int(found[2]), int(found[1]))
    return None


def _gaps(notice: Notice, table: Table) -> Iterator[str]:
    for before, after in pairwise([0, *(row.number for row in table.rows)]):
        if after - before > NUMBERING_SLIP:
            yield f"rows {before + 1} to {after - 1} of its table are missing"
    if any(company.marks for company in notice.companies) and not notice.footnotes:
        yield "its last pages, with the footnotes, are missing"
    for line in table.after:
        if len(re.findall(r"\d\.\d\d%", line.text)) > 2:
            yield f"the row “{line.text[:40]}…” has no number or ticker that can be read"
    # The rest of such a cell would have been read as "Compliant".
    if any(re.fullmatch(r"(?i)non\W*", cell.text) for line in table.after for cell in line.cells):
        yield "some of its verdicts are broken across lines"


def _contradictions(notice: Notice) -> Iterator[str]:
    compliant = [company for company in notice.companies if company.verdict == "compliant"]
    for company in compliant:
        if company.permitted_business is False and not company.marks:
            yield f"it calls {company.ticker} compliant, but not its business"
    passed = [company for company in compliant if not notice.exception_for(company)]
    for measure in _CEILINGS:
        if not any(measure in company.ratios for company in notice.companies):
            yield f"its table has no {measure} ratios"
        limit = notice.limits.get(measure, float("inf"))
        breaches = sum(company.ratios.get(measure, 0) > limit for company in passed)
        if breaches > MOST_UNEXPLAINED * len(passed):
            yield f"its {measure} ratios do not agree with its verdicts"


def _refusal(problem: str) -> UserFacingError:
    return UserFacingError(
        f"This KMI notice was not loaded, because {problem}. Nothing was changed. "
        "Check that it is the whole PDF from psx.com.pk."
    )
