"""The broker, market and currency that a file implies without saying so on each row."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from finsense.documents.holdings import values
from finsense.documents.holdings.columns import DATES
from finsense.documents.holdings.identity import Security
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import MARKETS, TERMS, Phrases, listed
from finsense.mentions.securities import directory

_CURRENCY_OF = {code: market["currency"] for code, market in MARKETS["markets"].items()}
_MARKET_OF = {currency: code for code, currency in _CURRENCY_OF.items() if currency != "EUR"}
_EXCHANGES = Phrases({code: market["exchanges"] for code, market in MARKETS["markets"].items()})
_CLUES = Phrases({code: market.get("clues", "") for code, market in MARKETS["markets"].items()})
_TICKERS: dict[str, str] = {
    ticker: code
    for code, market in MARKETS["markets"].items()
    for ticker in listed(market.get("tickers", ""))
}
_HOME = {name: code for code, names in MARKETS["brokers"].items() for name in listed(names)}
_BROKERS = Phrases({name: name for name in _HOME})
_BASE_CURRENCY = re.compile(r"(?:[Cc]urrency|(?:[Aa]mounts|[Vv]alues) in)\W+([A-Z]{3})\b")
_SUFFIXES = {
    market["suffix"][1:]: code for code, market in MARKETS["markets"].items() if market["suffix"]
}
_SUFFIXES |= {"BO": "IN", "UK": "GB", "US": "US"}
SWEEP_FUNDS = frozenset(listed(TERMS["words"]["sweep_symbols"]))


@dataclass(frozen=True)
class Locale:
    broker: str | None = None
    market: str | None = None
    declared: str | None = None
    """The currency that the file says all its amounts are in."""

    @cached_property
    def currency(self) -> str | None:
        return self.declared or _CURRENCY_OF.get(self.market)

    def resolve(self, currency: str | None, market: str | None = None) -> str | None:
        """An ISO code for a sign such as "$". `market` is a row's own, if it names one."""
        if meanings := MARKETS["shared_signs"].get(currency):
            likely = (_CURRENCY_OF.get(market), self.currency, "USD")
            return next((code for code in likely if code in meanings), None)
        return currency

    def place(
        self, security: Security, exchange: str, currency: str | None
    ) -> tuple[str | None, str | None]:
        """A holding's market and currency."""
        market = market_of(security.symbol, exchange)
        if not currency:
            at_home = market in (None, self.market)
            return market or self.market, self.currency if at_home else _CURRENCY_OF.get(market)
        # European funds often trade in dollars, though not in New York.
        if not market and not (currency == "USD" and security.isin.startswith(("IE", "LU"))):
            at_home = currency == _CURRENCY_OF.get(self.market)
            market = self.market if at_home else _MARKET_OF.get(currency)
        return market, currency


def market_of(symbol: str, exchange: str) -> str | None:
    _, dot, suffix = symbol.rpartition(".")
    return _EXCHANGES.find(exchange) or (_SUFFIXES.get(suffix) if dot else None)


def find_locale(tables: list[Table], file_name: str, report: Report) -> Locale:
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
    symbols = {symbol.upper() for table in listings for symbol in table.column("symbol")[:500]}
    stated = _market_by_isin(listings) or _CLUES.find(f"{loose} | {accounts} | {file_name}")
    hinted = _CLUES.find(headers) or _HOME.get(broker or "")
    by_tickers = _market_by_tickers(symbols)
    # Many foreign companies have a US ticker too, so that is the weakest clue.
    market = stated or (hinted or by_tickers if by_tickers in ("US", None) else by_tickers)
    day_first = _is_day_first(listings)
    if market == "US" and day_first and not (stated or _CLUES.find(headers)):
        market = None  # American brokers have branches abroad, and their shares are held there.
    declared = _BASE_CURRENCY.search(loose)
    if declared and declared[1] in values.CURRENCIES:
        return Locale(broker, market, declared[1])
    is_guess = not (stated or hinted) if market else day_first is not False
    if is_guess and _may_be_other_dollars(listings, symbols, market):
        report.warn("The file names no market, so check the one that was assumed", market or "US")
    return Locale(broker, market)


def _is_day_first(tables: list[Table]) -> bool | None:
    """None unless a date shows the order: only Americans put the month first."""
    dates = (day for table in tables for role in DATES for day in table.column(role)[:500])
    year_last = [day for day in dates if re.match(r"\d\d?[-/.]\d", day)]
    return values.is_day_first(year_last) if year_last else None


def _may_be_other_dollars(tables: list[Table], symbols: set[str], market: str | None) -> bool:
    """Whether only a "$" or tickers of another dollar's country place the file."""
    silent = [table for table in tables if not table.columns.has("currency", "exchange")]
    if market:
        return bool(silent) and market != "PK" and not symbols.isdisjoint(_TICKERS)
    cells = (cell for table in silent for row in (table.headers, *table.sample()) for cell in row)
    return any(values.currency_in(cell) == "$" for cell in cells)


def _market_by_isin(tables: list[Table]) -> str | None:
    """Only these countries' shares are seldom traded anywhere else."""
    countries = {isin[:2] for table in tables for isin in table.column("isin") if len(isin) == 12}
    return countries.pop() if countries in ({"IN"}, {"PK"}, {"AU"}) else None


def _market_by_tickers(symbols: set[str]) -> str | None:
    """The one market of the tickers that only one market has: MEBL speaks for PPL."""
    votes: Counter[str] = Counter()
    for symbol in symbols:
        countries = {one.country for one in directory().by_ticker.get(symbol, [])}
        if symbol.rstrip("*") in SWEEP_FUNDS:
            return "US"
        if len(countries) == 1:
            votes[countries.pop()] += 1
    # Australian and Canadian tickers are often American ones too, as CSL and T are.
    for market, count in Counter(filter(None, map(_TICKERS.get, symbols))).most_common(1):
        if count * 4 >= len(symbols) and not votes["PK"]:
            return market
    # A few tickers of an unlisted market will match by chance, so a third must be known.
    return next(iter(votes)) if len(votes) == 1 and votes.total() * 3 >= len(symbols) else None
