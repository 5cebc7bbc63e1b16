"""What each holding is made of: asset classes, sectors, countries, fees and income."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from finsense.finance.allocation import CASH, Split, nested
from finsense.mentions.securities import listing_of
from finsense.providers.cache import Fetched
from finsense.providers.company_data import Fund, Profile
from finsense.providers.price_data import History
from finsense.providers.yahoo.profile import profile
from finsense.tools.portfolio.book import Book, Position

STOCKS, BONDS, COMMODITIES, CRYPTO = "Stocks", "Bonds", "Commodities", "Crypto"
_BY_KIND = {
    "stock": STOCKS,
    "index": STOCKS,
    "bond": BONDS,
    "cash": CASH,
    "option": "Options",
    "crypto": CRYPTO,
    "commodity": COMMODITIES,
}
# For a fund that publishes no mix, or a holding of no known kind. The first that fits decides.
_BY_NAME = {
    "balanced|allocation|inverse|bear|(?:proshares|ultrapro) short|stocks? (?:and|&) bonds?": None,
    "money (?:market|mkt)": CASH,
    "bonds?|bn?d|treasury|t-bill|sukuk|participation|fixed income": BONDS,
    "(?:gold|silver|oil) (?:shares|minishares|trust|fund)|physical (?:gold|silver)": COMMODITIES,
    "bitcoin|ethereum": CRYPTO,
    "stock|stk|equity|msci|stoxx|s&p 500": STOCKS,
}
# Morningstar's size-and-style categories hold US stocks; those for other places say so.
_US_STOCKS = re.compile("(?:Large|Mid-Cap|Small) (?:Blend|Growth|Value)")


@dataclass(frozen=True)
class Makeup:
    """An empty split, or None, is not known."""

    assets: Split
    sectors: Split
    countries: Split
    companies: Split | None
    """A fund's largest holdings."""
    fee: float | None
    income: float | None

    @property
    def main_asset(self) -> str | None:
        return max(self.assets, key=self.assets.__getitem__, default=None)


def makeups(book: Book, *, funds_only: bool = False) -> dict[str, Makeup]:
    """`funds_only` spares the lookups that asset classes do not need."""
    firsts = {label: group[0] for label, group in book.by_label.items()}
    wanted = [
        label
        for label, one in firsts.items()
        if label in book.fetched
        and (one.kind == "fund" or (one.kind == "stock" and not funds_only))
    ]
    found = [one.value for one in profile.each((s,) for s in wanted) if isinstance(one, Fetched)]
    profiles = {one.security.symbol: one for one in found}
    histories = {label: one.value for label, one in book.fetched.items()}
    return {
        label: _makeup(one, profiles.get(label), histories.get(label))
        for label, one in firsts.items()
    }


def _makeup(position: Position, about: Profile | None, history: History | None) -> Makeup:
    listing, fund = listing_of(position.label), about.fund if about and about.fund else Fund()
    is_fund = position.kind == "fund"
    # The exchange's own sectors come first, so that two Karachi banks are never in two sectors.
    sector = (listing and listing.sector) or (about and about.sector)
    country = about.country if about else None
    if position.label.endswith(".KA"):
        country = "Pakistan"
    elif is_fund:
        country = "United States" if _US_STOCKS.fullmatch(fund.category or "") else None
    mix = {name.title(): share for name, share in fund.asset_mix.items()}
    assets = mix or assets_of(position)
    sectors = fund.sectors if is_fund else {sector: 100} if sector else {}
    companies = {held.symbol or held.name: held.weight for held in fund.holdings}
    return Makeup(
        assets=assets,
        sectors=nested(assets, STOCKS, sectors),
        countries={CASH: 100} if position.kind == "cash" else {country: 100} if country else {},
        companies=companies or None,
        fee=fund.expense_ratio,
        income=_income(position, about, history),
    )


def assets_of(position: Position) -> Split:
    """By its kind or its name, with no lookup."""
    if position.kind in _BY_KIND:
        return {_BY_KIND[position.kind]: 100}
    name = position.name.lower()
    named = (kind for words, kind in _BY_NAME.items() if re.search(rf"\b(?:{words})\b", name))
    # A fund in the directory has its name there, which says so if it holds anything but stocks.
    kind = next(named, STOCKS if listing_of(position.label) else None)
    return {kind: 100} if kind else {}


def _income(position: Position, about: Profile | None, history: History | None) -> float | None:
    """The published yield, or else what it paid in the last year."""
    if about and about.payout.dividend_yield is not None:
        return about.payout.dividend_yield
    if history and history.dividends:
        since = history.as_of - timedelta(days=365)
        if (history.unlisted_split() or date.min) > since:
            return None  # some of it was paid on the old shares
        paid = sum(amount for day, amount in history.dividends.items() if day > since)
        return paid / history.closes[-1] * 100
    return 0 if (about and position.kind == "stock") or position.kind == "crypto" else None
