"""Every PSX listing that FinSense knows: its own directory, extended by the notice and portal."""

import re
from contextlib import suppress
from functools import lru_cache

from finsense.errors import UserFacingError
from finsense.mentions.extension import Extension
from finsense.mentions.securities import Listing, all_listings, listing_of
from finsense.mentions.spelling import name_key
from finsense.providers import psx_portal
from finsense.settings import settings
from finsense.store.notices import Notice, load_notice

# The notice gives no sectors, but these names give theirs away.
_SECTOR_BY_NAME = {
    r"\bETF\b|Exchange Traded": "Exchange Traded Funds",
    r"\bREIT\b": "Real Estate Investment Trust",
    "Modaraba": "Modarabas",
    r"\bCement": "Cement",
    r"\bSugar": "Sugar & Allied Industries",
    "Insurance|Assurance|Takaful": "Insurance",
    "Spinning": "Textile Spinning",
    "Weaving": "Textile Weaving",
    "Textile|Cotton|Fabrics|Denim": "Textile",
    "Pharma|Laboratories": "Pharmaceuticals",
    "Chemical": "Chemical",
    r"\bSteel": "Engineering",
    r"\bGlass|Ceramic": "Glass & Ceramics",
    r"\bPaper|Packaging": "Paper, Board & Packaging",
    r"\bPower\b": "Power Generation & Distribution",
    r"\bFoods?\b": "Food & Personal Care Products",
    "Tobacco": "Tobacco",
}
_LEGAL_FORM = re.compile(r"\(.*|\b(?:the|co|company|ltd|limited|pvt)\b\.?", re.IGNORECASE)
_GENERIC_ENDINGS = {"factory", "industries", "mills", "corporation", "works", "pakistan"}


def psx_listings(notice: Notice | None) -> dict[str, Listing]:
    """By Yahoo symbol, with the main companies first."""
    found = {listing.symbol: listing for listing in all_listings() if listing.exchange == "PSX"}
    own_spelling = {name_key(listing.sector): listing.sector for listing in found.values()}
    if settings().psx_portal:
        with suppress(UserFacingError):
            for symbol, one in psx_portal.listed().value.items():
                sector = own_spelling.get(name_key(one.sector), one.sector.title())
                found.setdefault(symbol, _listing(symbol, one.name, sector))
    for company in notice.companies if notice else []:
        if company.symbol not in found:
            found[company.symbol] = _listing(company.symbol, company.name, _sector(company.name))
    return found


def psx_named(text: str, notice: Notice | None, *, by_ticker: bool) -> list[Listing]:
    listings = psx_listings(notice)
    if by_ticker and (listing := listings.get(f"{text.upper()}.KA")):
        return [listing]
    # One word is too little to take a company from the rest of the world's markets.
    if len(text.split()) < 2 or not (key := _key(text)):
        return []
    if loosely := _extension_of(notice).named(text):
        return [listings[loosely.symbol]]
    return [listing for listing in listings.values() if _key(listing.name) == key]


def notice_extension() -> Extension:
    """For reading a text. The portal is left out, since that must not wait for the network."""
    return _extension_of(load_notice())


def psx_company(legal_name: str, notice: Notice | None) -> str | None:
    """The symbol of the company so registered. A sister company's name is often a word longer."""
    names = [(one.symbol, one.name) for one in psx_listings(notice).values()]
    names += [(one.symbol, one.name) for one in notice.companies] if notice else []
    words = _LEGAL_FORM.sub("", re.sub("[()]", "", legal_name)).lower().split()
    is_shortened = len(words) > 2 and words[-1] in _GENERIC_ENDINGS
    for spelling in [words, words[:-1]] if is_shortened else [words]:
        key = name_key(" ".join(spelling))
        if symbols := [symbol for symbol, name in names if _key(name) == key]:
            return symbols[0]
    return None


def _extension_of(notice: Notice | None) -> Extension:
    companies = notice.companies if notice else []
    return _extension(tuple((c.symbol, c.name) for c in companies if not listing_of(c.symbol)))


@lru_cache(maxsize=1)
def _extension(names: tuple[tuple[str, str], ...]) -> Extension:
    return Extension(_listing(symbol, name, _sector(name)) for symbol, name in names)


def _listing(symbol: str, name: str, sector: str) -> Listing:
    is_fund = sector.endswith(("Fund", "Funds"))
    return Listing(symbol, name, "PSX", "PK", "PKR", "fund" if is_fund else "stock", sector)


def _sector(name: str) -> str:
    present = name.partition("(")[0]
    named = (s for words, s in _SECTOR_BY_NAME.items() if re.search(words, present, re.IGNORECASE))
    return next(named, "")


def _key(name: str) -> str:
    return name_key(_LEGAL_FORM.sub("", name.replace("(Pakistan)", "Pakistan")))
