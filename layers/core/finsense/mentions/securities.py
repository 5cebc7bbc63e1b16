"""The directory: the securities that people commonly ask about, and what they call them."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, cast

from finsense.mentions.spelling import name_key
from finsense.mentions.words import Word, words_of

Kind = Literal["stock", "fund", "index", "commodity", "crypto", "currency"]

# Yahoo's US symbols have no suffix, which leaves no way to tell PPL in New York from PPL anywhere.
US_SUFFIX = ".US"
LONGEST_NAME = 16
"""In words, counting signs."""

_DATA = Path(__file__).parent / "data"
_LEGAL_FORMS = {"inc", "corp", "corporation", "co", "company", "ltd", "limited", "plc", "لمیٹڈ"}


@dataclass(frozen=True)
class Listing:
    symbol: str
    """In Yahoo's spelling."""
    name: str
    exchange: str
    country: str
    """Where it trades, as an ISO code; empty for commodities, crypto and currencies."""
    currency: str
    kind: Kind
    sector: str
    """For PSX listings, the exchange's own sector; empty for all but stocks."""
    urdu_name: str = ""

    @property
    def ticker(self) -> str:
        """As people write it: LUCK for LUCK.KA, BTC for BTC-USD. Others need their suffix."""
        return self.symbol.removesuffix("-USD").removesuffix(".KA").removesuffix(".NS")

    @property
    def is_financial(self) -> bool:
        return self.sector in ("Financial Services", "Commercial Banks")


@dataclass(frozen=True)
class Directory:
    by_symbol: dict[str, Listing]
    by_ticker: dict[str, list[Listing]]
    by_name: dict[str, list[Listing]]
    """Keyed by `name_key`."""
    homonyms: set[str]
    """The keys of names that are also ordinary words, people or places: Apple, Target, gold."""


@cache
def directory() -> Directory:
    found = Directory({}, {}, {}, set())
    for file in ("world.csv", "psx.csv"):
        with (_DATA / file).open(encoding="utf-8", newline="") as lines:
            for row in csv.DictReader(lines):
                _add(found, row)
    return found


def _add(found: Directory, row: dict[str, str]) -> None:
    aliases, homonyms = (
        [name_key(name) for name in row.pop(column).split("|") if name]
        for column in ("aliases", "homonyms")
    )
    listing = Listing(kind=cast(Kind, row.pop("kind")), **row)
    found.by_symbol[listing.symbol] = listing
    for ticker in {listing.symbol, listing.ticker}:
        found.by_ticker.setdefault(ticker, []).append(listing)
    found.homonyms.update(homonyms)
    for key in {name_key(listing.name), name_key(listing.urdu_name), *aliases, *homonyms} - {""}:
        found.by_name.setdefault(key, []).append(listing)


def all_listings() -> list[Listing]:
    return list(directory().by_symbol.values())


def listing_of(symbol: str) -> Listing | None:
    """The listing with exactly this Yahoo symbol: PPL is the US one, PPL.KA the Pakistani."""
    return directory().by_symbol.get(symbol.upper())


def listings_with_ticker(ticker: str) -> list[Listing]:
    """Every listing with this symbol or bare ticker, in capitals. BRK.B is BRK-B."""
    if ticker.endswith((".A", ".B", "/A", "/B")):
        ticker = f"{ticker[:-2]}-{ticker[-1]}"
    return list(directory().by_ticker.get(ticker, ()))


def listings_named(name_or_ticker: str) -> list[Listing]:
    """Every listing with this exact symbol, bare ticker, name or alias: "PPL" gives two."""
    text = name_or_ticker.strip().removeprefix("$")
    as_ticker, as_name = listings_with_ticker(text.upper()), _with_name(words_of(text))
    # DOW is the chemical company, and Dow is the index.
    return (as_ticker or as_name) if text.isupper() else (as_name or as_ticker)


def companies_named(name: str) -> list[str]:
    """The full names of the companies that have this ticker or name."""
    known = directory()
    found = known.by_ticker.get(name) or known.by_name.get(name_key(name), [])
    return [listing.name for listing in found if listing.kind == "stock"]


def _with_name(words: list[Word]) -> list[Listing]:
    # A symbol is never a name: SHEL.L in London is not "Shell" in New York.
    if len(words) > LONGEST_NAME or any(word.is_symbol for word in words):
        return []
    parts = [key for word in words if (key := name_key(word.text))]
    while parts:
        key = "".join(parts)
        if found := directory().by_name.get(key) or directory().by_name.get(
            key.removeprefix("the")
        ):
            return list(found)
        if parts.pop() not in _LEGAL_FORMS:
            break
    return []


def unmistakable(symbol: str) -> str:
    """A spelling of this Yahoo symbol that means it in every market: PPL.US for the US one."""
    return symbol + US_SUFFIX if listing_of(symbol) and len(listings_named(symbol)) > 1 else symbol


def complete(prefix: str, limit: int) -> list[Listing]:
    """Listings whose ticker or name starts so: exact matches, then tickers, then names."""
    known, key = directory(), name_key(prefix)
    if not key:
        return []
    start = prefix.strip().removeprefix("$").upper()
    matches = [
        *listings_named(prefix),
        *(listing for symbol, listing in known.by_symbol.items() if symbol.startswith(start)),
        *(one for name, named in known.by_name.items() if name.startswith(key) for one in named),
    ]
    return list(dict.fromkeys(matches))[:limit]
