"""From the name of a shock to the history that measures it."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal

from finsense.errors import UserFacingError
from finsense.finance.shocks import FED_EXPECTED, FED_SURPRISE
from finsense.mentions.securities import listing_of
from finsense.providers import fred
from finsense.providers.security import Security
from finsense.tools.portfolio.book import Book
from finsense.tools.portfolio.home import CURRENCIES
from finsense.tools.portfolio.prices import holdings_series, rate_series, series_of

if TYPE_CHECKING:
    from finsense.finance.factors import Factor

US_STOCKS = "SPY"
POLICY_RATE, STATE_BANK = "policy_rate_bp", "sbp_rate_bp"
# Each sector's US fund, and words for it in Yahoo's and the PSX's sector names.
SECTORS = {
    "technology": ("XLK", "technology"),
    "financials": ("XLF", "financial", "banks", "insurance"),
    "energy": ("XLE", "energy", "oil & gas", "refinery"),
    "healthcare": ("XLV", "healthcare", "pharmaceuticals"),
    "industrials": ("XLI", "industrials", "engineering"),
    "utilities": ("XLU", "utilities", "power"),
    "materials": ("XLB", "materials", "cement", "chemical", "fertilizer"),
    "real_estate": ("VNQ", "real estate", "property"),
    "consumer_staples": ("XLP", "consumer defensive", "food"),
    "consumer_discretionary": ("XLY", "consumer cyclical", "automobile"),
    "communication": ("XLC", "communication services"),
}
_ALIASES = {"tech": "technology", "health_care": "healthcare", "stocks": "market"}
_FED = {FED_SURPRISE: "Fed surprise", FED_EXPECTED: "Expected Fed move"}
_FROM_FRED: dict[str, tuple[str, str, Literal["price", "yield"]]] = {
    "yield_10y": ("US 10-year yield", "DGS10", "yield"),
    "yield_2y": ("US 2-year yield", "DGS2", "yield"),
    "oil": ("Oil (WTI)", "DCOILWTICO", "price"),
    "dollar": ("US dollar index", "DTWEXBGS", "price"),
}


@dataclass(frozen=True)
class Cause:
    key: str
    """The same for two names of one thing."""
    name: str
    load: Callable[[], Factor] | None = None
    """The Fed has no history to load: its effect comes from an event study."""
    unit: Literal["%", "bp"] = "%"
    security: str | None = None
    """Its label, if the user named it, and not a market or a sector that it stands for."""


def cause_of(written: str, size: float, book: Book) -> tuple[Cause, float]:
    """What a shock moves, and by how much."""
    name = "_".join(written.lower().split())
    if name == STATE_BANK or (name == POLICY_RATE and book.home.country != "US"):
        is_ours = name == STATE_BANK or book.home.country == "PK"
        bank = "the State Bank's" if is_ours else "your central bank's"
        raise UserFacingError(
            f"A dated history of {bank} rate decisions is unavailable, so their effect cannot be "
            "estimated, and the Fed's is no stand-in. Try a move in the market or the currency."
        )
    if (name := FED_SURPRISE if name == POLICY_RATE else name) in _FED:
        return Cause(name, _FED[name], unit="bp"), size
    name = name.removesuffix("_pct").removesuffix("_bp")
    rupee = "INR" if book.home.country == "IN" else "PKR"
    code = {"dollar": "USD", "rupee": rupee}.get(name, name.upper())
    if code == book.currency != "USD":
        # One's own currency can only fall against another.
        code, size = "USD", 100 / (1 + max(size, -99) / 100) - 100
    is_currency = code in {one.currency for one in book.positions} | CURRENCIES
    if is_currency and code != book.currency:
        return Cause(code, f"{code} in {book.currency}", partial(_currency, code, book)), size
    return named("dollar" if code == "USD" else _ALIASES.get(name, name), book, written), size


def with_third_currencies(dollar: Factor, book: Book, shocked: Collection[str]) -> Factor:
    """A move between the dollar and the book's currency reaches what is held in others too."""
    from finsense.finance.sensitivities import moves_with_dollar

    shares = {}
    for code in {one.currency for one in book.positions} - {book.currency, *shocked}:
        with suppress(UserFacingError):  # with no rate, its holdings are left out anyway
            rate = rate_series(code, book.currency, book.since)
            shares[code] = moves_with_dollar(rate, dollar.series)
    others = {one.label: shares[one.currency] for one in book.positions if one.currency in shares}
    return replace(dollar, pass_through={**dollar.pass_through, **others})


def named(name: str, book: Book, written: str | None = None) -> Cause:
    if name in _FROM_FRED:
        title, series, kind = _FROM_FRED[name]
        unit: Literal["%", "bp"] = "bp" if kind == "yield" else "%"
        return Cause(name, title, partial(_published, series, kind, book), unit)
    if name in SECTORS and book.home.country == "US":
        return _security(SECTORS[name][0], book)
    if name in SECTORS or (written == name and _in_sector([name], book)):
        words = SECTORS[name][1:] if name in SECTORS else [name]
        return Cause(name, f"Your {name} holdings", partial(_own_sector, name, words, book))
    if name in ("market", "us_stocks"):
        return _security(book.home.benchmark if name == "market" else US_STOCKS, book)
    label = book.label_of(written or name)
    return replace(_security(label, book), security=label)


def _security(symbol: str, book: Book) -> Cause:
    def load() -> Factor:
        from finsense.finance.factors import Factor

        return Factor(series_of(symbol, book.since))

    key = "us_stocks" if symbol == US_STOCKS else symbol
    return Cause(key, Security.named(symbol).name, load)


def _published(series_id: str, kind: Literal["price", "yield"], book: Book) -> Factor:
    from finsense.finance.factors import Factor
    from finsense.finance.series import Series

    known = fred.observations(series_id, book.since.replace(month=1, day=1)).value
    return Factor(Series(known.dates, known.values), kind)


def _currency(code: str, book: Book) -> Factor:
    from finsense.finance.factors import Factor

    priced_in = {one.label: 1.0 for one in book.positions if one.currency == code}
    return Factor(rate_series(code, book.currency, book.since), "currency", priced_in)


def _in_sector(words: Sequence[str], book: Book) -> dict[str, float]:
    sectors = {label: one.sector.lower() for label in book.values if (one := listing_of(label))}
    members = [label for label, sector in sectors.items() if any(w in sector for w in words)]
    return {label: abs(book.values[label]) for label in members}


def _own_sector(name: str, words: Sequence[str], book: Book) -> Factor:
    """Outside the US no fund tracks a sector, so the holdings in it stand for it."""
    from finsense.finance.factors import YEARS, Factor
    from finsense.finance.panel import align
    from finsense.finance.series import Series, dates_of

    if not (members := _in_sector(words, book)):
        raise UserFacingError(f"No holding is known to be in {name}. Shock a fund or a holding.")
    panel = align(members, holdings_series(book), 0, YEARS)
    return Factor(Series(dates_of(panel.days), panel.growth))
