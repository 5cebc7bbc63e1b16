"""From what someone calls a security to the one listing that they mean."""

import re
from collections.abc import Sequence
from contextlib import suppress

from finsense.errors import NotFoundError, UserFacingError
from finsense.mentions.securities import (
    US_SUFFIX,
    Listing,
    listing_of,
    listings_named,
    unmistakable,
)
from finsense.mentions.spelling import fold
from finsense.providers.prices import latest_quote
from finsense.providers.psx_directory import psx_named
from finsense.providers.security import Security
from finsense.providers.yahoo.search import search
from finsense.store.notices import load_notice

_TICKER = re.compile(r"[A-Z]{1,5}|\^[A-Z0-9.-]+|[A-Z0-9&-]+(\.[A-Z]{1,3}|=[FX]|-[A-Z]{1,4})")
_ON_EXCHANGE = re.compile(r"([A-Z]+): ?([A-Z0-9&-]+)")
_SUFFIXES = {"NYSE": US_SUFFIX, "NASDAQ": US_SUFFIX, "PSX": ".KA", "NSE": ".NS", "LSE": ".L"}
_LEGAL_WORDS = frozenset(
    "the inc incorporated corp corporation co company ltd limited plc ag aktiengesellschaft "  # noqa: SIM905
    "sa se nv ab asa spa as group holding holdings".split()
)


def resolve(name: str, market: str | None) -> str:
    """The Yahoo symbol. Where the name fits several listings, the error asks which is meant."""
    text = " ".join(fold(name).split()).removeprefix("$")
    if (named := _ON_EXCHANGE.fullmatch(text.upper())) and named[1] in _SUFFIXES:
        text = named[2] + _SUFFIXES[named[1]]
    if text.upper().endswith(US_SUFFIX) and _TICKER.fullmatch(text.upper()):
        return text.upper().removesuffix(US_SUFFIX)
    if listings := listings_named(text) or _on_psx(text, market):
        at_home = [listing for listing in listings if listing.country == market]
        if len(meant := at_home or listings) > 1:
            raise _which(text, meant)
        return meant[0].symbol
    return text if _TICKER.fullmatch(text) else _searched(text)


def identify(symbol: str) -> Security:
    """The name, exchange and currency, for data that comes without them."""
    if not listing_of(symbol):
        with suppress(UserFacingError):
            return latest_quote(symbol).value.security
    return Security.named(symbol)


def _on_psx(text: str, market: str | None) -> list[Listing]:
    """Short tickers are in use elsewhere too: outside Pakistan, CLOV is not Clover Pakistan."""
    at_home = market == "PK"
    if _TICKER.fullmatch(text) and not (at_home and text.isalpha()):
        return []
    return psx_named(text, load_notice(), by_ticker=at_home or text.isupper())


def _searched(text: str) -> str:
    words = _words(text)
    hits = search(text.lower()).value if words else []
    if any(hit.symbol == text.upper() for hit in hits):
        return text.upper()
    if not hits:
        raise NotFoundError(f"No listed security is called “{text}”. Try its ticker.")
    # A company's main listing comes first, so one hit stands for each name.
    companies: dict[tuple[str, ...], Security] = {}
    for hit in hits:
        companies.setdefault(_words(hit.name), hit)
    fitting = [hit for name, hit in companies.items() if name[: len(words)] == words]
    if fitting[:1] == hits[:1] and (len(fitting) == 1 or _words(hits[0].name) == words):
        return hits[0].symbol
    raise _which(text, fitting or list(companies.values()))


def _words(name: str) -> tuple[str, ...]:
    words = re.findall(r"\w+", re.sub("[./']", "", fold(name).lower()))
    return tuple(word for word in words if word not in _LEGAL_WORDS)


def _which(text: str, choices: Sequence[Listing | Security]) -> UserFacingError:
    options = [
        f"{unmistakable(one.symbol)} for {one.name}" + (f" ({one.exchange})" * bool(one.exchange))
        for one in choices[:5]
    ]
    return UserFacingError(f"Which “{text}” do you mean? Write {', or '.join(options)}.")
