"""What a market figure is about."""

from datetime import date

from finsense.mentions.securities import Kind, listing_of
from finsense.model import Model

_YIELD_INDICES = {"^IRX", "^FVX", "^TNX", "^TYX"}
_CONTRACTS = {
    "troy ounce": "GC=F SI=F PL=F PA=F",
    "pound": "HG=F KC=F CT=F SB=F",
    "barrel": "CL=F BZ=F",
    "million Btu": "NG=F",
    "bushel": "ZW=F ZC=F ZS=F",
    "tonne": "CC=F",
}
_PRICED_PER = {symbol: per for per, symbols in _CONTRACTS.items() for symbol in symbols.split()}


class Security(Model):
    symbol: str
    name: str
    exchange: str = ""
    currency: str = ""
    """An ISO code: pounds, never pence."""
    kind: Kind = "stock"

    @classmethod
    def named(cls, symbol: str) -> Security:
        """What is known with no lookup."""
        return cls(symbol=symbol, name=symbol).as_listed()

    @property
    def unit(self) -> str:
        """What its price is measured in, spelled as in a fact."""
        if self.kind == "index":
            return "%" if self.symbol in _YIELD_INDICES else "points"
        if self.kind == "currency":
            pair = self.symbol.removesuffix("=X")
            return f"{self.currency}/{pair[:-3] or 'USD'}"
        return self.currency

    @property
    def priced_per(self) -> str | None:
        """How much of a commodity its price buys."""
        return _PRICED_PER.get(self.symbol)

    @property
    def is_share(self) -> bool:
        """Whether it trades on an exchange as shares, which can pay dividends and split."""
        return self.kind in ("stock", "fund")

    def as_listed(self) -> Security:
        """With the directory's name and kind, which are tidier than a provider's."""
        if not (listing := listing_of(self.symbol)):
            return self
        return Security(
            symbol=self.symbol,
            name=listing.name,
            exchange=listing.exchange,
            currency=self.currency or listing.currency,
            kind=listing.kind,
        )


class Report(Model):
    """What one source says about one security. Money is in major units throughout."""

    security: Security
    source: str
    as_of: date
    """The date of its newest figure."""
    url: str | None = None
