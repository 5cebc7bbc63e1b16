"""A company's or fund's profile, valuation, estimates and holdings, from one request."""

from datetime import UTC, datetime, timedelta

from finsense.errors import NotFoundError
from finsense.providers.cache import cached
from finsense.providers.company_data import (
    Accounts,
    Fund,
    Holding,
    Payout,
    Profile,
    Valuation,
)
from finsense.providers.yahoo.client import (
    YAHOO,
    Json,
    ask,
    major_unit,
    page_of,
    reading,
    security_in,
)
from finsense.providers.yahoo.estimates import earnings_in, targets_in
from finsense.providers.yahoo.fields import day_or_none, divided, percent, unwrapped

# Flattened in this order, so that the later module wins a field that two of them have.
_FLAT = "assetProfile defaultKeyStatistics financialData summaryDetail price"
_NESTED = "calendarEvents earningsHistory earningsTrend recommendationTrend fundProfile topHoldings"
_ASSETS = {"stocks": "stockPosition", "bonds": "bondPosition", "cash": "cashPosition"}


@cached(YAHOO, lifetime=timedelta(hours=1))
def profile(symbol: str) -> Profile:
    with reading(f"company data for {symbol}"):
        wanted = ",".join(f"{_FLAT} {_NESTED}".split())
        reply = ask("/v10/finance/quoteSummary/", symbol, modules=wanted, formatted="false")
        modules = unwrapped(reply["quoteSummary"]["result"][0])
        info = {key: v for name in _FLAT.split() for key, v in modules.get(name, {}).items()}
        if "currency" not in info:
            raise NotFoundError  # the stub of a delisted symbol
        security = security_in(symbol, info)
        # Prices and targets are in pence where a share is; earnings and dividends are in pounds.
        per = major_unit(info["currency"])[1]
        price = divided(info.get("regularMarketPrice"), per)
        same_currency = info.get("financialCurrency") == security.currency
        return Profile(
            security=security,
            source=YAHOO.name,
            as_of=day_or_none(info.get("regularMarketTime")) or datetime.now(UTC).date(),
            url=page_of(symbol),
            price=price,
            sector=info.get("sector"),
            industry=info.get("industry"),
            country=info.get("country"),
            description=info.get("longBusinessSummary"),
            valuation=_valuation(info, price, per, same_currency),
            payout=_payout(modules.get("summaryDetail", {})),
            earnings=earnings_in(modules, security.currency if same_currency else ""),
            accounts=_accounts(info) if "financialCurrency" in info else None,
            targets=targets_in(info, modules, per) if info.get("targetMeanPrice") else None,
            fund=_fund(info, modules) if security.kind == "fund" else None,
        )


def _valuation(info: Json, price: float | None, per: int, same_currency: bool) -> Valuation:
    valuation = Valuation(
        market_cap=info.get("marketCap"),
        eps=info.get("trailingEps"),
        trailing_pe=_multiple(info.get("trailingPE"), 1),
        forward_pe=_multiple(info.get("forwardPE"), 1),
        beta=info.get("beta"),
    )
    # For an ADR, Yahoo divides dollars per receipt by yen per share. There is no safe repair.
    if same_currency:
        book, stated = info.get("bookValue"), info.get("priceToBook") if per == 1 else None
        valuation.price_to_book = _multiple(price, book) if book else _multiple(stated, 1)
        valuation.price_to_sales = _multiple(valuation.market_cap, info.get("totalRevenue"))
        valuation.ev_to_ebitda = _multiple(info.get("enterpriseValue"), info.get("ebitda"))
    return valuation


def _accounts(info: Json) -> Accounts:
    return Accounts(
        currency=major_unit(info["financialCurrency"])[0],
        revenue=info.get("totalRevenue"),
        free_cash_flow=info.get("freeCashflow"),
        cash=info.get("totalCash"),
        total_debt=info.get("totalDebt"),
        # Yahoo writes zero for a margin that it does not have.
        net_margin=percent(info.get("profitMargins") or None),
        return_on_equity=percent(info.get("returnOnEquity")),
    )


def _payout(detail: Json) -> Payout:
    # Here the yield is a fraction. The same field of the v7 quote, and so of `info`, is a percent.
    return Payout(
        yearly_rate=detail.get("dividendRate"),
        dividend_yield=percent(detail.get("dividendYield", detail.get("yield"))),
        payout_ratio=percent(detail.get("payoutRatio") or None),
        ex_date=day_or_none(detail.get("exDividendDate")),
    )


def _fund(info: Json, modules: Json) -> Fund:
    about, held = modules.get("fundProfile", {}), modules.get("topHoldings", {})
    fees = about.get("feesExpensesInvestment", {})
    sectors = {key: share for one in held.get("sectorWeightings", []) for key, share in one.items()}
    return Fund(
        family=about.get("family", info.get("fundFamily")),
        category=about.get("categoryName", info.get("category")),
        # Zero is also what Yahoo writes for a fee that it does not know.
        expense_ratio=percent(fees.get("annualReportExpenseRatio") or None),
        # Yahoo does not say which currency this is in, and abroad it is often not the listing's.
        assets=info.get("totalAssets") if info["currency"] == "USD" else None,
        holdings=[
            Holding(symbol=one.get("symbol", ""), name=one["holdingName"], weight=100 * share)
            for one in held.get("holdings", [])
            if (share := one.get("holdingPercent"))
        ],
        sectors={
            key.replace("realestate", "real_estate").replace("_", " ").title(): 100 * sectors[key]
            for key in sorted(sectors, key=sectors.__getitem__, reverse=True)
            if sectors[key]
        },
        asset_mix={name: 100 * held[key] for name, key in _ASSETS.items() if held.get(key)},
    )


def _multiple(top: float | None, bottom: float | None) -> float | None:
    """A multiple of a loss, or of negative book value, means nothing."""
    return top / bottom if top and bottom and top > 0 and bottom > 0 else None
