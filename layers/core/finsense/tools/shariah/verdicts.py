"""A verdict on any security: the KMI notice's where it has one, and else a calculated one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from typing import get_args

from finsense.cards.shariah import BusinessTest, Verdict
from finsense.deadline import in_parallel, time_left
from finsense.finance.shariah.business import (
    business_test,
    fund_mandate,
    is_islamic_institution,
    is_preference_share,
)
from finsense.finance.shariah.official import official_verdict
from finsense.finance.shariah.ratios import ceilings, ratios
from finsense.finance.shariah.rules import Rules, outcome, rules_on
from finsense.mentions.securities import listing_of
from finsense.profile import Standard
from finsense.providers.security import Security
from finsense.store.notices import Company, Notice, load_notice
from finsense.tools.market.psx import is_psx
from finsense.tools.market.psx_reports import Uploaded, uploaded_reports
from finsense.tools.shariah.figures import Gathered, gather
from finsense.tools.tool import Context

OLDEST_ACCOUNTS = timedelta(days=2 * 365)
SECONDS_TO_FINISH = 3


@dataclass(frozen=True)
class Screener:
    notice: Notice | None
    today: date
    standard: Standard | None = None
    """By default, KMI on the PSX and AAOIFI elsewhere."""
    compares: bool = False
    """Whether a calculated verdict also says which standards disagree."""
    reports: Callable[[], Mapping[str, Uploaded]] = dict
    """The user's uploads, which are opened only if a PSX verdict must be calculated."""

    @classmethod
    def of(cls, context: Context, standard: Standard | None = None) -> Screener:
        reports = cache(lambda: uploaded_reports(context))
        return cls(load_notice(), context.today, standard, reports=reports)

    def verdicts(self, symbols: Iterable[str]) -> dict[str, Verdict]:
        """By Yahoo symbol. A failed lookup gives `unknown`."""
        found = {symbol: self.official(symbol) for symbol in symbols}
        rest = [symbol for symbol, verdict in found.items() if not verdict]
        reports = self.reports() if any(map(is_psx, rest)) else {}
        worked_out = in_parallel(lambda one: self._calculated(one, reports.get(one)), rest)
        calculated = dict(zip(rest, worked_out, strict=True))
        every = {symbol: verdict or calculated[symbol] for symbol, verdict in found.items()}
        return {
            symbol: one if isinstance(one, Verdict) else self.unknown(symbol, str(one))
            for symbol, one in every.items()
        }

    def official(self, symbol: str) -> Verdict | None:
        company = self._in_notice(symbol)
        if self.notice and company and self._standard(symbol) == "KMI":
            return official_verdict(company, self.notice, self.today)
        return None

    def unknown(self, symbol: str, why: str) -> Verdict:
        name = Security.named(symbol).name
        return Verdict(symbol=symbol, name=name, standard=self._standard(symbol), notes=[why])

    def _standard(self, symbol: str) -> Standard:
        return self.standard or ("KMI" if is_psx(symbol) else "AAOIFI")

    def _in_notice(self, symbol: str) -> Company | None:
        return self.notice.by_symbol.get(symbol) if self.notice else None

    def _calculated(self, symbol: str, uploaded: Uploaded | None) -> Verdict:
        own, listing = self._standard(symbol), listing_of(symbol)
        sector = listing.sector if listing else ""
        if verdict := _by_nature(_as_spelt(symbol), sector, own):
            return verdict
        if time_left(SECONDS_TO_FINISH) < SECONDS_TO_FINISH:
            return self.unknown(symbol, "There was no time left to screen it. Ask again.")
        standards = get_args(Standard) if self.compares else [own]
        editions = [rules_on(standard, self.today) for standard in standards]
        found = gather(symbol, self.today, {rules.months or 0 for rules in editions}, uploaded)
        company, in_notice = found.profile, self._in_notice(symbol)
        security = company.security if company else Security.named(symbol)
        # Abroad, the directory's sectors are too broad to tell a brewer from a baker.
        industry = company.industry if company else None
        label = ", ".join(filter(None, [sector if is_psx(symbol) else "", industry]))
        if verdict := _by_nature(security, label, own):
            return verdict
        business = business_test(security.name, label, (company and company.description) or "")
        if in_notice:
            business = BusinessTest(passed=in_notice.permitted_business, rests_on="notice")
        under = {one.standard: self._under(one, security, business, found) for one in editions}
        verdict = under.pop(own)
        others = {name: one.verdict for name, one in under.items()}
        if not company and self._in_notice(f"{symbol}.KA"):
            verdict.notes.append(f"For the company on the PSX, write {symbol}.KA.")
        if in_notice:
            others["KMI"] = in_notice.verdict
        agreeing = (verdict.verdict, "unknown")
        verdict.others = {name: one for name, one in others.items() if one not in agreeing}
        return verdict

    def _under(
        self, rules: Rules, security: Security, business: BusinessTest, found: Gathered
    ) -> Verdict:
        figures = found.figures
        known, at_most = ratios(figures, rules), ceilings(figures)
        tests = rules.tests(known, figures.price, security.currency, figures.as_of, at_most)
        bounded = next((one for one in tests if one.measure == "income" and one.ceiling), None)
        if bounded and not found.report:
            bounded.passed = None  # that ceiling is an estimate, and missing data is never a pass
        verdict = Verdict(
            symbol=security.symbol,
            name=security.name,
            standard=rules.standard,
            verdict=outcome(business.passed, tests),
            basis="statements" if figures.as_of else "no_data",
            business=business,
            tests=tests if figures.as_of else [],
            secondary_rules=not rules.primary,
            notes=[*found.notes],
            source=_source(found),
            as_of=figures.as_of,
        )
        if bounded:
            verdict.notes.append(_IN_OTHER_INCOME if found.report else _NO_INTEREST_REPORTED)
        if figures.as_of and self.today - figures.as_of > OLDEST_ACCOUNTS:
            verdict.verdict = "non_compliant" if business.passed is False else "unknown"
            verdict.notes.append(
                f"Its newest statements, of {figures.as_of}, are too old to judge."
            )
        return verdict


def _source(found: Gathered) -> str:
    if found.report:
        return found.report.citation
    return "Yahoo Finance" if found.figures.as_of or found.profile else "FinSense's directory"


def _as_spelt(symbol: str) -> Security:
    """Yahoo's spelling shows what is not a share, with no lookup."""
    security = Security.named(symbol)
    if not listing_of(symbol):
        security.kind = "index" if symbol.startswith("^") else security.kind
        security.kind = "currency" if symbol.endswith("=X") else security.kind
    return security


def _by_nature(security: Security, label: str, standard: Standard) -> Verdict | None:
    """The verdict on whatever the ratios do not apply to."""
    verdict = Verdict(symbol=security.symbol, name=security.name, standard=standard)
    if not security.is_share:
        verdict.basis = "not_screened"
        verdict.notes = ["Shariah screening covers only shares and funds, so there is no verdict."]
        return verdict
    if security.kind == "fund":
        verdict.verdict = fund_mandate(security.name)
        verdict.notes = [_FUNDS[verdict.verdict]]
    elif is_preference_share(security.symbol):
        verdict.verdict = "non_compliant"
        verdict.notes = ["A preference share, by its symbol. Its fixed return counts as interest."]
    elif is_islamic_institution(security.name, label):
        verdict.verdict = "compliant"
        verdict.notes = ["An Islamic financial institution, by its name, so no ratio applies."]
    else:
        return None
    passed = {"compliant": True, "non_compliant": False}.get(verdict.verdict)
    verdict.basis, verdict.business = "mandate", BusinessTest(passed=passed, rests_on="name")
    verdict.source = "FinSense's directory" if listing_of(security.symbol) else "Yahoo Finance"
    return verdict


_NO_INTEREST_REPORTED = (
    "No interest income is reported, so that test stays open. Its figure is an estimate that errs "
    "high: a high rate of interest on all assets but plant and inventory."
)
_IN_OTHER_INCOME = "Interest may be inside other income, so the test counts all of that as impure."
_FUNDS = {
    "compliant": "A fund with an Islamic mandate, by its name. Its holdings were not screened.",
    "non_compliant": "A fund that earns interest or holds conventional finance, by its name.",
    "unknown": "A fund with no Islamic mandate in its name. Its holdings were not screened.",
}
