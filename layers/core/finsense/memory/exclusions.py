"""Holds securities against what a user will not own: symbols, companies and lines of business.

It may ask Yahoo for an industry, so it runs in the market executor.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from finsense.memory.businesses import Business, business_called, without_kind
from finsense.mentions.securities import US_SUFFIX, Listing, listing_of, listings_named
from finsense.profile import Profile
from finsense.providers.cache import Fetched
from finsense.providers.company_data import Profile as Company
from finsense.providers.psx_directory import psx_listings, psx_named
from finsense.providers.security import Security
from finsense.providers.yahoo.profile import profile as company_profile
from finsense.store.notices import Notice, load_notice

_LIST_MARK = re.compile(r"[,;/،]| (?:and|or|&|aur|اور) ")


@dataclass(frozen=True)
class Finding:
    security: Security
    breaks: str | None = None
    """The exclusion, as the user has it."""
    in_doubt: bool = False
    """Its line of business matters, and could not be learnt."""

    @property
    def is_clear(self) -> bool:
        return not (self.breaks or self.in_doubt)


def allowed(symbols: Iterable[str], profile: Profile) -> list[str]:
    """For suggestions: those that are known to break no exclusion, in order."""
    wanted = list(symbols)
    findings = zip(wanted, check(wanted, profile), strict=True)
    return [symbol for symbol, found in findings if found.is_clear]


def allowed_on_psx(notice: Notice | None, profile: Profile) -> list[Listing]:
    """For screens: every listing that is known, with no lookup, to break no exclusion."""
    judge = _Judge(profile, notice)
    return [one for one in psx_listings(notice).values() if judge.as_listed(one).is_clear]


def check(symbols: Iterable[str], profile: Profile) -> list[Finding]:
    """One finding for each Yahoo symbol, in order."""
    wanted = [symbol.removesuffix(US_SUFFIX) for symbol in symbols]
    has_others = any(symbol.endswith(".KA") and not listing_of(symbol) for symbol in wanted)
    notice = load_notice() if has_others else None
    judge, others = _Judge(profile, notice), psx_listings(notice) if has_others else {}
    known = [
        judge.as_listed(listing)
        if (listing := listing_of(symbol) or others.get(symbol))
        else judge.finding(Security.named(symbol), "", is_described=False)
        for symbol in wanted
    ]
    doubtful = [finding.security.symbol for finding in known if finding.in_doubt]
    asked = zip(doubtful, company_profile.each((symbol,) for symbol in doubtful), strict=True)
    settled = {s: judge.as_described(one.value) for s, one in asked if isinstance(one, Fetched)}
    return [settled.get(finding.security.symbol, finding) for finding in known]


@dataclass(frozen=True)
class _Rule:
    """One thing that an exclusion names: a business, or companies, or else only its words."""

    exclusion: str
    words: str
    business: Business | None
    companies: set[str]

    def covers(self, security: Security, line: str, description: str) -> bool:
        if business := self.business:
            return (
                security.symbol in business.symbols
                or _has(business.found, f"{line}, {security.kind}")
                or _has(business.named, security.name)
                or (security.kind == "fund" and _has(business.funds, _held_by(security)))
                or _has(business.described, description)
            )
        if self.companies:
            return not self.companies.isdisjoint({security.symbol, _company(security)})
        tickers = {security.symbol, security.symbol.rpartition(".")[0]}
        either_number = re.escape(self.words.removesuffix("s")) + "s?"
        return self.words.upper() in tickers or _has(either_number, f"{security.name}, {line}")


class _Judge:
    def __init__(self, profile: Profile, notice: Notice | None) -> None:
        self._rules = [rule for one in profile.exclusions for rule in _rules_in(one, notice)]
        self._notice = notice

    def as_listed(self, listing: Listing) -> Finding:
        security = Security(symbol=listing.symbol, name=listing.name, kind=listing.kind)
        # The PSX's sectors are as fine as an industry. Elsewhere, tobacco is "Consumer Defensive".
        is_described = listing.kind != "stock" or bool(listing.country == "PK" and listing.sector)
        return self.finding(security, listing.sector, is_described=is_described)

    def as_described(self, company: Company) -> Finding:
        line = f"{company.sector or ''}, {company.industry or ''}"
        is_described = company.security.kind != "stock" or bool(company.industry)
        description = company.description or ""
        return self.finding(company.security, line, description, is_described=is_described)

    def finding(
        self, security: Security, line: str, description: str = "", *, is_described: bool
    ) -> Finding:
        for rule in self._rules:
            if rule.covers(security, line, description):
                return Finding(security, rule.exclusion)
        is_settled = is_described or all(self._needs_no_line(r, security) for r in self._rules)
        return Finding(security, in_doubt=not is_settled)

    def _needs_no_line(self, rule: _Rule, security: Security) -> bool:
        if not rule.business:
            return bool(rule.companies)
        company = self._notice.by_symbol.get(security.symbol) if self._notice else None
        return bool(rule.business.is_haram and company and company.permitted_business)


def _rules_in(exclusion: str, notice: Notice | None) -> list[_Rule]:
    """Several may be typed as one, as in "tobacco, alcohol". "Tesla, Inc." is one."""

    def rule(name: str) -> _Rule:
        listings = _listings(name) or psx_named(name.removesuffix(".KA"), notice, by_ticker=True)
        business = None if listings and name.isupper() else business_called(name)
        companies = {key for one in listings for key in (one.symbol, _company(one))}
        return _Rule(exclusion, without_kind(name), business, companies)

    whole = rule(exclusion)
    if whole.business or whole.companies:
        return [whole]
    parts = [rule(part.strip()) for part in _LIST_MARK.split(exclusion) if part.strip()]
    is_a_list = exclusion.islower() or any(part.business or part.companies for part in parts)
    return parts if is_a_list else [whole]


def _listings(exclusion: str) -> list[Listing]:
    if exclusion.upper().endswith(US_SUFFIX):
        return list(filter(None, [listing_of(exclusion[: -len(US_SUFFIX)])]))
    return listings_named(exclusion) or listings_named(without_kind(exclusion))


def _company(security: Listing | Security) -> str:
    """The same for each class of its shares."""
    return re.sub(r" Class [A-C]$", "", security.name)


def _held_by(fund: Security) -> str:
    """Its name, less what it leaves out: "S&P 500 ex-Energy"."""
    return re.sub(r"(?i)\bex[- ]\w+", "", fund.name)


def _has(pattern: str, text: str) -> bool:
    return bool(pattern and re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.IGNORECASE))
