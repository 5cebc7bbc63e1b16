"""What "the market", money and inflation mean where the user lives."""

from dataclasses import dataclass
from datetime import date

from finsense.errors import NotFoundError
from finsense.finance.returns import annualised
from finsense.mentions.series import catalogue, series_named_in
from finsense.providers import fred

INFLATION_YEARS = 10


@dataclass(frozen=True)
class Home:
    country: str
    currency: str | None = None
    index: str | None = None

    @property
    def benchmark(self) -> str:
        if not self.index:
            raise NotFoundError(f"No market index is known for {self.country}. Name one to use.")
        return self.index


_HOMES = [
    Home("US", "USD", "SPY"),  # a fund, because the index itself leaves out dividends
    Home("PK", "PKR", "^KSE"),
    Home("IN", "INR", "^NSEI"),
    Home("GB", "GBP", "^FTSE"),
    Home("CA", "CAD", "^GSPTSE"),
    Home("AU", "AUD", "^AXJO"),
    Home("JP", "JPY", "^N225"),
    Home("CN", "CNY", "000001.SS"),
    Home("HK", "HKD", "^HSI"),
    Home("KR", "KRW", "^KS11"),
    Home("SA", "SAR", "^TASI.SR"),
    Home("CH", "CHF", "^SSMI"),
    Home("AE", "AED"),
    Home("BD", "BDT"),
    *(Home(code, "EUR", "^STOXX50E") for code in ("EU", "NL", "BE", "IT", "ES", "PT", "IE", "AT")),
    Home("DE", "EUR", "^GDAXI"),
    Home("FR", "EUR", "^FCHI"),
]
CURRENCIES = {home.currency for home in _HOMES if home.currency}
WITH_DIVIDENDS = {"^KSE", "^GDAXI"}
"""The indices that count dividends, as a holding's returns do."""


def home_of(market: str | None, currency: str = "") -> Home:
    """For a user who has named no market, it is where their money is."""
    if market:
        return next((home for home in _HOMES if home.country == market), Home(market))
    return next((home for home in _HOMES if home.currency == currency), Home("your market"))


@dataclass(frozen=True)
class Inflation:
    yearly: float
    series: str
    start: date
    end: date


def past_inflation(home: Home) -> Inflation:
    """The average of the last years that the country's own series has."""
    series = next((catalogue()[id_] for id_ in series_named_in("inflation", home.country)), None)
    if not series or len((known := fred.observations(series.id).value).dates) < 2:
        raise NotFoundError(f"There is no inflation series for {home.country}.")
    end = known.dates[-1]
    if series.units == "Percent":
        rates = known.values[-INFLATION_YEARS:]
        return Inflation(sum(rates) / len(rates), series.id, known.dates[-len(rates)], end)
    first = max(len(known.dates) - 1 - 12 * INFLATION_YEARS, 0)
    yearly = annualised(known.values[first], known.values[-1], (end - known.dates[first]).days)
    return Inflation(yearly, series.id, known.dates[first], end)
