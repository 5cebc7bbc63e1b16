"""What analysts expect, from the modules of a quote summary."""

from finsense.providers.company_data import Earnings, Estimate, Reported, Targets
from finsense.providers.yahoo.client import Json, day_of, major_unit
from finsense.providers.yahoo.fields import day_or_none, divided

_RATINGS = {
    "strong_buy": "strongBuy",
    "buy": "buy",
    "hold": "hold",
    "sell": "sell",
    "strong_sell": "strongSell",
}


def earnings_in(modules: Json, only_currency: str) -> Earnings:
    """A figure that names no currency is kept only when the company has just one."""
    calendar = modules.get("calendarEvents", {}).get("earnings", {})
    reported = [
        Reported(
            quarter_end=day_of(row["quarter"]),
            eps=row["epsActual"] / per,
            estimate=row["epsEstimate"] / per,
            currency=currency,
        )
        for row in modules.get("earningsHistory", {}).get("history", [])
        for currency, per in [major_unit(row.get("currency", only_currency))]
        if currency and {"quarter", "epsActual", "epsEstimate"} <= row.keys()
    ]
    estimates = [
        _estimate(row, only_currency)
        for row in modules.get("earningsTrend", {}).get("trend", [])
        if row.get("period") in ("0q", "+1q", "0y", "+1y") and "endDate" in row
    ]
    return Earnings(
        next_date=day_or_none(min(calendar.get("earningsDate", []), default=None)),
        date_is_estimate=calendar.get("isEarningsDateEstimate", True),
        estimates=[one for one in estimates if one.eps is not None or one.revenue],
        reported=sorted(reported, key=lambda row: row.quarter_end),
    )


def _estimate(row: Json, only_currency: str) -> Estimate:
    eps, revenue = row.get("earningsEstimate", {}), row.get("revenueEstimate", {})
    eps_currency, per = major_unit(eps.get("earningsCurrency", only_currency))
    revenue_currency, revenue_per = major_unit(revenue.get("revenueCurrency", only_currency))
    # With no analysts, Yahoo fills the estimates with zeros.
    eps = eps if eps_currency and eps.get("numberOfAnalysts") else {}
    return Estimate(
        span="quarter" if row["period"].endswith("q") else "year",
        ends=row["endDate"],
        eps=divided(eps.get("avg"), per),
        eps_low=divided(eps.get("low"), per),
        eps_high=divided(eps.get("high"), per),
        eps_currency=eps_currency,
        revenue=divided(revenue.get("avg") or None, revenue_per) if revenue_currency else None,
        revenue_currency=revenue_currency,
        analysts=eps.get("numberOfAnalysts"),
    )


def targets_in(info: Json, modules: Json, per: int) -> Targets:
    trend = modules.get("recommendationTrend", {}).get("trend", [])
    now: Json = next((month for month in trend if month.get("period") == "0m"), {})
    return Targets(
        mean=info["targetMeanPrice"] / per,
        low=divided(info.get("targetLowPrice"), per),
        high=divided(info.get("targetHighPrice"), per),
        analysts=info.get("numberOfAnalystOpinions"),
        ratings={name: now[field] for name, field in _RATINGS.items() if field in now},
    )
