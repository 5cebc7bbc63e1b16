"""Whose report it is, and which of its pages are the statements, of what date and in what units."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import takewhile

from dateutil import parser

from finsense.documents.accounts.lines import Lines, balance_sheet, profit_or_loss
from finsense.documents.accounts.rows import Row, read_rows
from finsense.documents.tables import is_amount, split_cells

TITLE_LINES = 6
NEARBY_PAGES = 3

_POSITION = re.compile(r"(?i)statement of financial position|balance sheet")
_PROFIT = re.compile(r"(?i)profit (?:or|and|&) loss|income statement|statement of income")
_OF_GROUP = re.compile(r"(?i)(?<!un-)(?<!un )(?<!non-)\bconsolidated")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_END = re.compile(
    rf"(?i)\b(?:as at|as on|as of|ended) (?:on )?"
    rf"((?:{_MONTH}\w* {_DAY}|{_DAY} {_MONTH}\w*) ?,? ?20\d\d)"
)
_SPANS = {r"nine.months?": 9, r"half.year|six.months?": 6, "year ended": 12, "quarter|three.m": 3}
_RUPEES = r"(?i)\b(?:rupees|rs|pkr)\b"
_OTHER_MONEY = r"(?i)\$|\b(?:usd|dollars?|inr|lkr|crores?|lakhs?|lacs?)\b"
_SCALES = {"billion|bn": 1e9, "million|mn|mln": 1e6, "thousand|000": 1e3}
_NAME = r"[A-Z][\w.&'’-]*(?: (?:[A-Z(&][\w.&'’()-]*|and|of)){0,8}? (?:Limited|LIMITED|Ltd|LTD)\b"
# "Acme Cement Limited (ACL), 'the Company'", or "Acme Cement Limited was incorporated".
_INTRODUCED = re.compile(
    rf"(?P<owned>(?:subsidiary\s+(?:company\s+)?of|\bby)\s+)?(?P<name>{_NAME})"
    r"(?:\W{1,4}[A-Z]{2,}(?:\W{1,3}or)?)?\W{1,8}"
    r"(?:[Tt]he\W{1,2}(?P<parent>Holding\s|Parent\s)?(?:Company|Bank)|is a public|was incorporated)"
)


@dataclass(frozen=True)
class Statement:
    page: int
    """Counting from one."""
    end: date
    lines: Lines
    """In rupees."""
    months: int | None = None
    """How many a statement of profit covers."""

    @property
    def period(self) -> str:
        return f"{self.months} months to {self.end:%b %Y}" if self.months else f"{self.end:%b %Y}"


@dataclass(frozen=True)
class CompanyReport:
    company: str
    is_consolidated: bool
    position: Statement | None
    profit: Statement | None


@dataclass(frozen=True)
class _Page:
    number: int
    head: list[str]
    """The lines above the first row of amounts."""
    body: list[str]

    @property
    def title(self) -> str:
        return " ".join(self.head[:TITLE_LINES])


def read_report(texts: Sequence[str]) -> CompanyReport | None:
    """None if it has no balance sheet, or does not say whose it is."""
    pages = [_page(number, text) for number, text in enumerate(texts, 1)]
    sheets = [page for page in pages if _POSITION.search(page.title) and _end_of(page)]
    # A parent's own statements leave out the debts of its subsidiaries.
    of_group = [page for page in sheets if _OF_GROUP.search(page.title)]
    if not sheets:
        return None
    read = ((sheet, _position(sheet, pages)) for sheet in of_group or sheets)
    sheet, position = max(read, key=lambda found: found[1].end if found[1] else date.min)
    if not (company := _company(sheet, texts, is_group=bool(of_group))):
        return None
    nearby = (page for page in pages if abs(page.number - sheet.number) <= NEARBY_PAGES)
    profit = next(filter(None, (_profit(page, sheet) for page in nearby)), None)
    return CompanyReport(company, bool(of_group), position, profit)


def _page(number: int, text: str) -> _Page:
    lines = text.split("\n")
    head = [*takewhile(lambda line: not _has_amounts(line), lines)]
    return _Page(number, head, lines[len(head) :])


def _has_amounts(line: str) -> bool:
    return sum(map(is_amount, split_cells(line))) > 1


def _position(sheet: _Page, pages: list[_Page]) -> Statement | None:
    """Its two sides may be on facing pages, of which only one has the title."""
    end, scale, at = _end_of(sheet), _scale(sheet), sheet.number - 1
    if not end or not scale:
        return None
    for spread in ([sheet], pages[at : at + 2], pages[at - 1 : at + 1]):
        if any(_scale(page) != scale for page in spread):
            continue
        rows = [row for page in spread for row in next(_columns(page, end), [])]
        if lines := balance_sheet(rows):
            return Statement(sheet.number, end, _in_rupees(lines, scale))
    return None


def _profit(page: _Page, sheet: _Page) -> Statement | None:
    """Of the year to date, where the latest quarter is printed beside it."""
    end, scale = _end_of(sheet), _scale(page)
    is_alike = bool(_OF_GROUP.search(page.title)) == bool(_OF_GROUP.search(sheet.title))
    if not (_PROFIT.search(page.title) and is_alike and end and _end_of(page) == end and scale):
        return None
    columns = [profit_or_loss(rows) for rows in _columns(page, end)]
    head = " ".join(page.head).lower()
    months = next((span for words, span in _SPANS.items() if re.search(words, head)), None)
    if not (months and columns and all(columns)):
        return None
    lines = max(columns, key=lambda column: column["revenue"])
    return Statement(page.number, end, _in_rupees(lines, scale), months)


def _columns(page: _Page, end: date) -> Iterator[list[Row]]:
    """The rows of each column that is headed by that date."""
    for at, line in enumerate(page.head):
        years = re.findall(r"\b20\d\d\b", _END.sub("", line))
        if len(years) < 2:
            continue
        near = _END.sub("", " ".join(page.head[max(at - 2, 0) : at + 1])).lower()
        months = re.findall(rf"\b{_MONTH}", near)
        if len({*months}) < 2:
            months = [f"{end:%b}".lower()] * len(years)
        if len(months) != len(years):
            return
        for column, heading in enumerate(zip(months, years, strict=True)):
            if " ".join(heading) == f"{end:%b %Y}".lower():
                yield [*read_rows([*page.head[at + 1 :], *page.body], column, len(years))]
        return


def _end_of(page: _Page) -> date | None:
    if found := _END.search(page.title):
        with suppress(parser.ParserError):
            return parser.parse(found[1].replace(",", ", ")).date()
    return None


def _scale(page: _Page) -> float | None:
    """None unless the figures are said to be in rupees, and in nothing else."""
    columns = takewhile(lambda line: not re.search(r"(?i)authori[sz]ed|\beach\b", line), page.head)
    head = " ".join(columns)
    if not re.search(_RUPEES, head) or re.search(_OTHER_MONEY, head):
        return None
    sizes = (size for word, size in _SCALES.items() if re.search(rf"(?i)\b(?:{word})s?\b", head))
    return next(sizes, 1)


def _in_rupees(lines: Lines, scale: float) -> Lines:
    return {name: value * scale for name, value in lines.items()}


def _company(sheet: _Page, texts: Sequence[str], *, is_group: bool) -> str | None:
    """As it is named above the balance sheet or, failing that, in the first note after it."""
    for line in sheet.head[:TITLE_LINES]:
        if re.fullmatch(rf"{_NAME}\.?", line):
            return line
    for text in texts[sheet.number :]:
        if found := _INTRODUCED.search(text):
            is_its_owner = found["owned"] or (found["parent"] and not is_group)
            return None if is_its_owner else found["name"]
    return None
