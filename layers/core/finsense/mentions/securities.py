"""The directory: the securities that people commonly ask about, and what they call them."""

import csv
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, cast

from finsense.mentions.spelling import name_key

Kind = Literal["stock", "fund", "index", "commodity", "crypto", "currency"]

_DATA = Path(__file__).parent / "data"
_LEGAL_FORM = re.compile(
    r"^the\s+|(?:[\s,]+(?:inc|corp|corporation|co|company|ltd|limited|plc|لمیٹڈ)\.?)+$",
    re.IGNORECASE,
)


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
        """The symbol as people write it: LUCK for LUCK.KA, BTC for BTC-USD."""
        return self.symbol.removesuffix("-USD").partition(".")[0]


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
    found.by_ticker.setdefault(listing.ticker, []).append(listing)
    found.homonyms.update(homonyms)
    for key in {name_key(listing.name), name_key(listing.urdu_name), *aliases, *homonyms} - {""}:
        found.by_name.setdefault(key, []).append(listing)


def all_listings() -> list[Listing]:
    return list(directory().by_symbol.values())


def listing_of(symbol: str) -> Listing | None:
    """The listing with exactly this Yahoo symbol: PPL is the US one, PPL.KA the Pakistani."""
    return directory().by_symbol.get(symbol.upper())


def listings_named(name_or_ticker: str) -> list[Listing]:
    """Every listing with this exact symbol, bare ticker, name or alias: "PPL" gives two."""
    known, text = directory(), name_or_ticker.strip().removeprefix("$")
    ticker = re.sub(r"[./](?=[AB]$)", "-", text.upper())
    exact = known.by_symbol.get(ticker)
    as_ticker = known.by_ticker.get(ticker) or ([exact] if exact else [])
    as_name = known.by_name.get(name_key(text)) or known.by_name.get(
        name_key(_LEGAL_FORM.sub("", " ".join(text.split()[:12]))), []
    )
    return list(as_ticker or as_name)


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
