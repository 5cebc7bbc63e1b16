"""Listings whose name or symbol resembles some words."""

from datetime import timedelta

from finsense.providers.cache import cached
from finsense.providers.security import Security
from finsense.providers.yahoo.client import KINDS, YAHOO, ask, reading


@cached(YAHOO, lifetime=timedelta(days=1))
def search(words: str) -> list[Security]:
    """Best first, with no currency: Yahoo's search gives none."""
    with reading("search results"):
        reply = ask("/v1/finance/search", q=words, quotesCount=8, newsCount=0, listsCount=0)
        return [
            Security(
                symbol=hit["symbol"],
                name=hit.get("longname") or hit.get("shortname") or hit["symbol"],
                exchange=hit.get("exchDisp", ""),
                kind=KINDS[hit["quoteType"]],
            )
            for hit in reply["quotes"]
            if hit.get("quoteType") in KINDS
        ]
