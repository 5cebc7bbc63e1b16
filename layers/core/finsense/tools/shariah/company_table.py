"""The table of PSX companies that `screen` queries, cut down to what the user may hold."""

from contextlib import suppress
from typing import Any

from finsense.errors import UserFacingError
from finsense.memory.exclusions import allowed_on_psx
from finsense.mentions.securities import Listing
from finsense.profile import Profile
from finsense.providers import psx_portal
from finsense.providers.cache import Fetched
from finsense.settings import settings
from finsense.store.notices import Notice

PORTAL_UNITS = {"price": "PKR", "market_cap": "PKR", "pe": "x", "dividend_yield": "%"}
UNITS = dict.fromkeys(["debt", "investments", "income", "illiquid_assets"], "%") | PORTAL_UNITS
COLUMNS = ("symbol", "name", "sector", "verdict", "exception", *UNITS, "indices")

type Market = dict[str, psx_portal.Traded]


def market_data() -> Fetched[Market] | None:
    if settings().psx_portal:
        with suppress(UserFacingError):
            return psx_portal.traded()
    return None


def company_table(notice: Notice | None, market: Market, profile: Profile) -> list[dict[str, Any]]:
    kept = allowed_on_psx(notice, profile)
    rows = (_row(listing, notice, market.get(listing.symbol)) for listing in kept)
    return [row for row in rows if row["verdict"] == "compliant" or not profile.shariah_only]


def _row(
    listing: Listing, notice: Notice | None, traded: psx_portal.Traded | None
) -> dict[str, Any]:
    row: dict[str, Any] = {"symbol": listing.symbol, "name": listing.name, "verdict": "unknown"}
    row["sector"] = listing.sector or None
    if notice and (company := notice.by_symbol.get(listing.symbol)):
        excepted = company.verdict == "compliant" and notice.exception_for(company)
        row |= {"verdict": company.verdict, "exception": "yes" if excepted else None}
        row |= {str(measure): value for measure, value in company.ratios.items()}
    if traded:
        row |= traded.model_dump() | {"indices": ",".join(traded.indices)}
    return row
