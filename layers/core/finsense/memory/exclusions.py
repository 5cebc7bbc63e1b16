"""Holds securities against what a user will not own: symbols, companies and lines of business.

It may ask Yahoo for an industry, so it runs in the market executor.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.memory.businesses import business_called, without_kind
from finsense.mentions.securities import US_SUFFIX, Listing, listing_of, listings_named
from finsense.profile import Profile
from finsense.providers.security import Security
from finsense.providers.yahoo.profile import profile as company_profile

_LIST_MARK = re.compile(r"[,;/،]| (?:and|or|&|aur|اور) ")


@dataclass(frozen=True)
class Finding:
    security: Security
    breaks: str | None = None
    """The exclusion, as the user has it."""
    in_doubt: bool = False
    """Its line of business matters, and could not be learnt."""


def allowed(symbols: Iterable[str], profile: Profile) -> list[str]:
    """For screens and suggestions: those that are known to break no exclusion, in order."""
    wanted = list(symbols)
    findings = zip(wanted, check(wanted, profile), strict=True)
    return [symbol for symbol, found in findings if not (found.breaks or found.in_doubt)]


def check(symbols: Iterable[str], profile: Profile) -> list[Finding]:
    """One finding for each Yahoo symbol, in order."""
    known = [_from_directory(symbol.removesuffix(US_SUFFIX), profile) for symbol in symbols]
    doubtful = [finding.security.symbol for finding in known if finding.in_doubt]
    asked = in_parallel(lambda symbol: _from_yahoo(symbol, profile), doubtful)
    settled = {s: one for s, one in zip(doubtful, asked, strict=True) if isinstance(one, Finding)}
    return [settled.get(finding.security.symbol, finding) for finding in known]


def _from_directory(symbol: str, profile: Profile) -> Finding:
    listing = listing_of(symbol)
    finding = _judge(Security.named(symbol), listing.sector if listing else "", profile)
    # The PSX's sectors are as fine as an industry. Elsewhere, tobacco is "Consumer Defensive".
    is_described = listing and (listing.country == "PK" or listing.kind != "stock")
    names = [name for exclusion in profile.exclusions for name in _names_in(exclusion)]
    needs_more = any(business_called(name) or not _listings(name) for name in names)
    return replace(finding, in_doubt=needs_more and not is_described and not finding.breaks)


def _from_yahoo(symbol: str, profile: Profile) -> Finding:
    company = company_profile(symbol).value
    finding = _judge(company.security, f"{company.sector or ''}, {company.industry or ''}", profile)
    if company.security.kind == "stock" and not (company.industry or finding.breaks):
        raise UserFacingError(f"{company.source} has no industry for {symbol}.")
    return finding


def _judge(security: Security, line: str, profile: Profile) -> Finding:
    for exclusion in profile.exclusions:
        if any(_covers(name, security, line) for name in _names_in(exclusion)):
            return Finding(security, exclusion)
    return Finding(security)


def _names_in(exclusion: str) -> list[str]:
    """Several may be typed as one, as in "tobacco, alcohol". "Tesla, Inc." is one."""
    if business_called(exclusion) or _listings(exclusion):
        return [exclusion]
    parts = [part.strip() for part in _LIST_MARK.split(exclusion)]
    return [exclusion, *(part for part in parts if business_called(part) or _listings(part))]


def _covers(exclusion: str, security: Security, line: str) -> bool:
    business, listings = business_called(exclusion), _listings(exclusion)
    if business and not (listings and exclusion.isupper()):
        return (
            security.symbol in business.symbols
            or _has(business.found, f"{line}, {security.kind}")
            or _has(business.named, security.name)
        )
    if listings:
        return any(_company(one) == _company(security) for one in listings)
    words = without_kind(exclusion)
    tickers = {security.symbol, security.symbol.rpartition(".")[0]}
    return words.upper() in tickers or _has(
        re.escape(words.removesuffix("s")) + "s?", f"{security.name}, {line}"
    )


def _listings(exclusion: str) -> list[Listing]:
    if exclusion.upper().endswith(US_SUFFIX):
        return list(filter(None, [listing_of(exclusion[: -len(US_SUFFIX)])]))
    return listings_named(exclusion) or listings_named(without_kind(exclusion))


def _company(security: Listing | Security) -> str:
    """The same for each class of its shares."""
    return re.sub(r" Class [A-C]$", "", security.name)


def _has(pattern: str, text: str) -> bool:
    return bool(pattern and re.search(rf"(?<!\w)(?:{pattern})(?!\w)", text, re.IGNORECASE))
