"""Fills Yahoo's gaps on the PSX from the company reports that a user has uploaded."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from functools import lru_cache, wraps
from typing import TYPE_CHECKING

from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.evidence.facts import Fact
from finsense.finance.statements import multiples, percentages
from finsense.providers.psx_directory import psx_company
from finsense.providers.resolution import resolve
from finsense.providers.security import Security
from finsense.store import files
from finsense.store.notices import load_notice
from finsense.tools.files import lookup
from finsense.tools.market.lookup import begin
from finsense.tools.market.psx import THIN_COVERAGE, is_psx
from finsense.tools.market.tables import recorded, tabulate
from finsense.tools.result import Result, plain
from finsense.tools.tool import Context

if TYPE_CHECKING:
    from finsense.documents.accounts.report import CompanyReport, Statement

MOST_FILES = 40
"""Only so many of the newest are looked through."""

_SHOWN = """revenue gross_profit gross_margin profit_after_tax cash total_debt total_assets
total_liabilities equity debt_to_equity"""


@dataclass(frozen=True)
class Uploaded:
    file: files.File
    report: CompanyReport

    @property
    def end(self) -> date:
        """Of its balance sheet. One that could not be read is older than any other."""
        return self.report.position.end if self.report.position else date.min

    def source(self, statement: Statement) -> str:
        return f"{self.file.name}, page {statement.page}"

    def url(self, statement: Statement) -> str:
        return f"/files/{self.file.id}/{statement.page}"

    @property
    def statements(self) -> list[Statement]:
        return [one for one in (self.report.position, self.report.profit) if one]

    @property
    def citation(self) -> str:
        pages = " and ".join(f"page {statement.page}" for statement in self.statements)
        return f"{self.file.name}, {pages}"

    @property
    def credit(self) -> str:
        if not self.report.position:
            return (
                f"Your file {self.file.name} is its report, but the statements in it could not be "
                "read with confidence. Search it with /files."
            )
        whose = "consolidated" if self.report.is_consolidated else "company's own"
        return f"The figures are from the {whose} statements in {self.citation}."


def uploaded_reports(context: Context) -> dict[str, Uploaded]:
    """The latest for each company, by its symbol."""
    for file in lookup.attached(context):
        with suppress(UserFacingError):
            lookup.once_read(context.user, file.id)
    ready = [file for file in files.list_files(context.user) if file.status == "ready"]
    documents = [file for file in ready if file.kind == "document" and not file.is_table]
    newest = documents[:MOST_FILES]
    read = zip(newest, in_parallel(lambda file: _read(context.user, file.id), newest), strict=True)
    found = [Uploaded(file, one) for file, one in read if one and not isinstance(one, Exception)]
    notice = load_notice() if found else None
    found.sort(key=lambda one: (one.end, one.report.is_consolidated, one.file.uploaded))
    return {symbol: one for one in found if (symbol := psx_company(one.report.company, notice))}


@lru_cache(maxsize=1000)
def _read(user: str, file_id: str) -> CompanyReport | None:
    from finsense.documents.accounts.report import read_report
    from finsense.documents.search import Index

    return read_report(Index.from_bytes(files.read_part(user, file_id, "index")).document.pages)


def with_uploaded_reports(statements: Callable[..., Result]) -> Callable[..., Result]:
    """Adds to the statements tool each uploaded report that is newer than what Yahoo has."""

    @wraps(statements)
    def filled(context: Context, symbols: list[str], **options: object) -> Result:
        try:
            result = statements(context, symbols, **options)
        except UserFacingError as failure:
            if not (reports := _reports_on(symbols, context)):
                raise
            result = Result(text=plain(str(failure)))
        else:
            reports = _reports_on(symbols, context)
        for symbol, uploaded in reports.items():
            known = [fact.as_of for fact in result.facts if fact.subject == symbol]
            if not known or uploaded.end > max(known):
                result.text = result.text.replace(THIN_COVERAGE, "").rstrip()
                _describe(result, symbol, uploaded)
        return result

    return filled


def _reports_on(names: list[str], context: Context) -> dict[str, Uploaded]:
    symbols = in_parallel(lambda name: resolve(name, context.market), names)
    on_psx = [symbol for symbol in symbols if isinstance(symbol, str) and is_psx(symbol)]
    reports = uploaded_reports(context) if on_psx else {}
    return {symbol: reports[symbol] for symbol in on_psx if symbol in reports}


def _describe(result: Result, symbol: str, uploaded: Uploaded) -> None:
    security, report = Security.named(symbol), uploaded.report
    begin(result, security, f". {plain(uploaded.credit)}")
    if not report.position:
        return
    facts: dict[str, Fact] = {}
    for statement in reversed(uploaded.statements):
        cited = {"source": uploaded.source(statement), "url": uploaded.url(statement)}
        subject = result.about(symbol, as_of=statement.end, name=security.name, **cited)
        rates = percentages(statement.lines, {}, whole_year=False)
        figures = {name: (value, "PKR") for name, value in statement.lines.items()}
        figures |= {name: (value, "%") for name, value in rates.items()}
        figures |= {name: (value, "x") for name, value in multiples(statement.lines).items()}
        shown = {name: figures[name] for name in _SHOWN.split() if name in figures}
        facts |= recorded(subject, shown, period=statement.period if statement.months else None)
    tabulate(
        result,
        {(report.profit or report.position).period: facts},
        title=f"{symbol} statements",
        source=uploaded.file.name,
        as_of=uploaded.end,
        note=uploaded.credit,
    )
