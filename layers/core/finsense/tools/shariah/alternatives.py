"""Compliant companies from the same sector and market."""

from dataclasses import replace

from finsense.finance.shariah.business import business_test, is_islamic_institution
from finsense.memory.exclusions import allowed
from finsense.mentions.securities import Listing, all_listings, listing_of
from finsense.profile import Profile
from finsense.providers.psx_directory import psx_listings
from finsense.tools.shariah.verdicts import Screener

MOST_OFFERED = 3
MOST_CALCULATED = 6


def alternatives(symbol: str, screener: Screener, profile: Profile) -> list[str]:
    peers = [peer.symbol for peer in _peers(symbol, screener)]
    official = [peer for peer in peers if screener.official(peer)]
    found = replace(screener, compares=False).verdicts(official or peers[:MOST_CALCULATED])
    compliant = [verdict for verdict in found.values() if verdict.verdict == "compliant"]
    compliant.sort(key=lambda verdict: verdict.exception is not None)
    return allowed([verdict.symbol for verdict in compliant[:MOST_CALCULATED]], profile)[
        :MOST_OFFERED
    ]


def _peers(symbol: str, screener: Screener) -> list[Listing]:
    """In the directory's order, which puts the best known first."""
    on_psx = psx_listings(screener.notice) if symbol.endswith(".KA") else {}
    own = on_psx.get(symbol) or listing_of(symbol)
    if not own or own.sector in ("", "Miscellaneous"):
        return []
    return [
        peer
        for peer in on_psx.values() or all_listings()
        if (peer.country, peer.sector) == (own.country, own.sector) and peer != own
        if is_islamic_institution(peer.name, peer.sector)
        or business_test(peer.name, peer.sector).passed is not False
    ]
