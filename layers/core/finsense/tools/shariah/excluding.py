"""Holds every PSX listing against a user's exclusions, with no lookup."""

import re
from collections.abc import Callable

from finsense.memory.businesses import business_called, without_kind
from finsense.memory.exclusions import allowed
from finsense.mentions.securities import Listing, listing_of, listings_named
from finsense.profile import Profile
from finsense.providers.psx_directory import psx_named
from finsense.store.notices import Notice

_LIST_MARK = re.compile(r"[,;/،]| (?:and|or|&|aur|اور) ")
_BARRED_BY_THE_NOTICE = {"tobacco", "alcohol", "gambling"}


def not_excluded(listings: list[Listing], notice: Notice | None, profile: Profile) -> list[Listing]:
    """Those that are known to break no exclusion."""
    main = [listing.symbol for listing in listings if listing_of(listing.symbol)]
    kept = {*allowed(main, profile)}
    # For the rest, `allowed` would ask Yahoo about each of some hundreds.
    names = [name for exclusion in profile.exclusions for name in _names_in(exclusion, notice)]
    tests = [_clear_of(name, notice) for name in names]
    rest = (listing for listing in listings if not listing_of(listing.symbol))
    kept |= {listing.symbol for listing in rest if all(is_clear(listing) for is_clear in tests)}
    return [listing for listing in listings if listing.symbol in kept]


def _names_in(exclusion: str, notice: Notice | None) -> list[str]:
    """Several may be typed as one, as in "tobacco, cement"."""
    if business_called(exclusion) or _companies(exclusion, notice):
        return [exclusion]
    return [part.strip() for part in _LIST_MARK.split(exclusion) if part.strip()]


def _clear_of(exclusion: str, notice: Notice | None) -> Callable[[Listing], bool]:
    words, business = without_kind(exclusion), business_called(exclusion)
    if business:
        pattern = "|".join(filter(None, [business.found, business.named]))
    elif symbols := _companies(words, notice):
        return lambda listing: listing.symbol not in symbols
    else:
        pattern = re.escape(words.removesuffix("s")) + "s?"
    is_barred = business is not None and business.name in _BARRED_BY_THE_NOTICE
    companies = notice.companies if notice and is_barred else []
    cleared = {company.symbol for company in companies if company.permitted_business}

    def is_clear(listing: Listing) -> bool:
        described = f"{listing.name}, {listing.sector}, {listing.kind}"
        is_known = bool(listing.sector) or listing.symbol in cleared
        return is_known and not re.search(rf"\b(?:{pattern})\b", described, re.IGNORECASE)

    return is_clear


def _companies(words: str, notice: Notice | None) -> set[str]:
    named = listings_named(words) or psx_named(words.removesuffix(".KA"), notice, by_ticker=True)
    return {listing.symbol for listing in named}
