"""The broker, market and currency that a file implies without saying so on each row."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from finsense.documents.holdings import values
from finsense.documents.holdings.identity import Security
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import MARKETS, TERMS, Phrases, listed
from finsense.mentions.securities import directory

_CURRENCY_OF = {code: market["currency"] for code, market in MARKETS["markets"].items()}
_MARKET_OF = {currency: code for code, currency in _CURRENCY_OF.items() if currency != "EUR"}
_EXCHANGES = Phrases({code: market["exchanges"] for code, market in MARKETS["markets"].items()})
_CLUES = Phrases({code: market.get("clues", "") for code, market in MARKETS["markets"].items()})
_HOME = {name: code for code, names in MARKETS["brokers"].items() for name in listed(names)}
_BROKERS = Phrases({name: name for name in _HOME})
_BASE_CURRENCY = re.compile(r"(?:[Cc]urrency|(?:[Aa]mounts|[Vv]alues) in)\W+([A-Z]{3})\b")
_SUFFIXES = {"KA": "PK", "NS": "IN", "BO": "IN", "L": "GB", "TO": "CA", "AX": "AU", "PA": "FR"}
_SUFFIXES |= {"AS": "NL", "MI": "IT", "SW": "CH", "ST": "SE", "DE": "DE", "UK": "GB", "US": "US"}
SWEEP_FUNDS = frozenset(listed(TERMS["words"]["sweep_symbols"]))


@dataclass(frozen=True)
class Locale:
    broker: str | None = None
    market: str | None = None
    currency: str | None = None

    def resolve(self, currency: str | None) -> str | None:
        """An ISO code for a sign such as "$", or for silence."""
        if meanings := MARKETS["shared_signs"].get(currency):
            return self.currency if self.currency in meanings else {"$": "USD"}.get(currency or "")
        return currency

    def place(
        self, security: Security, exchange: str, currency: str | None
    ) -> tuple[str | None, str | None]:
        """A holding's market and currency."""
        _, dot, suffix = security.symbol.rpartition(".")
        market = _exchange_market(exchange) or (_SUFFIXES.get(suffix) if dot else None)
        if not currency:
            at_home = market in (None, self.market)
            return market or self.market, self.currency if at_home else _CURRENCY_OF.get(market)
        # European funds often trade in dollars, though not in New York.
        if not market and not (currency == "USD" and security.isin.startswith(("IE", "LU"))):
            market = _MARKET_OF.get(currency)
        return market, currency


@lru_cache(maxsize=256)
def _exchange_market(exchange: str) -> str | None:
    return _EXCHANGES.find(exchange)


def find_locale(tables: list[Table], file_name: str) -> Locale:
    loose = " | ".join(
        " ".join(cells)[:2000]
        for table in tables
        for _, cells in [(0, table.headers), *table.rows[:100], *table.rows[100:][-20:]]
        if sum(map(bool, cells)) < 3
        and not (table.lists_securities and any(map(values.is_number, cells)))
    )
    listings = [table for table in tables if table.lists_securities][:50]
    headers = " | ".join(header for table in listings for header in table.headers)
    accounts = " | ".join(
        {n: "" for t in listings for r in ("account_name", "account_type") for n in t.column(r)}
    )
    broker = _BROKERS.find(loose) or _BROKERS.find(file_name)
    by_tickers = _market_by_tickers(listings)
    market = (
        _market_by_isin(listings)
        or _CLUES.find(f"{loose} | {accounts} | {file_name}")
        # Many foreign companies have a US ticker too, so that is the weakest clue.
        or (by_tickers != "US" and by_tickers)
        or _CLUES.find(headers)
        or _HOME.get(broker or "")
        or by_tickers
        or None
    )
    declared = _BASE_CURRENCY.search(loose)
    if declared and declared[1] in values.CURRENCIES:
        return Locale(broker, market, declared[1])
    return Locale(broker, market, _CURRENCY_OF.get(market))


def _market_by_isin(tables: list[Table]) -> str | None:
    """Only these countries' shares are seldom traded anywhere else."""
    countries = {isin[:2] for table in tables for isin in table.column("isin") if len(isin) == 12}
    return countries.pop() if countries in ({"IN"}, {"PK"}) else None


def _market_by_tickers(tables: list[Table]) -> str | None:
    """The one market of the tickers that only one market has: MEBL speaks for PPL."""
    votes: Counter[str] = Counter()
    symbols = {symbol.upper() for table in tables for symbol in table.column("symbol")[:500]}
    for symbol in symbols:
        countries = {one.country for one in directory().by_ticker.get(symbol, [])}
        if symbol.rstrip("*") in SWEEP_FUNDS:
            return "US"
        if len(countries) == 1:
            votes[countries.pop()] += 1
    # A few tickers of an unlisted market will match by chance, so a third must be known.
    return next(iter(votes)) if len(votes) == 1 and votes.total() * 3 >= len(symbols) else None
