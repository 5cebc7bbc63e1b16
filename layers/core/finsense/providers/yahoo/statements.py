"""The main lines of all three statements, from one request."""

from collections import defaultdict
from datetime import UTC, date, datetime, timedelta

from finsense.errors import NotFoundError
from finsense.providers.cache import cached
from finsense.providers.company_data import FiscalPeriod, StatementLine, Statements
from finsense.providers.resolution import identify
from finsense.providers.yahoo.client import YAHOO, Json, ask, page_of, reading, timestamp_of

_LINES: dict[str, StatementLine] = {
    "TotalRevenue": "revenue",
    "GrossProfit": "gross_profit",
    "OperatingIncome": "operating_income",
    "NetIncome": "net_income",
    "DilutedEPS": "eps",
    "InterestIncome": "interest_income",
    "TotalAssets": "total_assets",
    "TotalLiabilitiesNetMinorityInterest": "total_liabilities",
    "StockholdersEquity": "equity",
    "TotalDebt": "total_debt",
    "CashAndCashEquivalents": "cash",
    "CashCashEquivalentsAndShortTermInvestments": "cash_and_short_term_investments",
    "OtherShortTermInvestments": "short_term_investments",
    "InvestmentinFinancialAssets": "long_term_investments",
    "InvestmentsAndAdvances": "investments_and_advances",
    "LongTermEquityInvestment": "stakes_in_associates",
    "AccountsReceivable": "receivables",
    "Inventory": "inventory",
    "CurrentAssets": "current_assets",
    "CurrentLiabilities": "current_liabilities",
    "NetPPE": "fixed_assets",
    "OrdinarySharesNumber": "shares",
    "OperatingCashFlow": "operating_cash_flow",
    "FreeCashFlow": "free_cash_flow",
}
# Yahoo sometimes leaves these two empty under their names (yfinance.const has the codes).
_CODES: dict[str, StatementLine] = {"EQ2CG": "revenue", "EQ4P8": "eps"}
_ANCHORS = {"revenue", "net_income", "total_assets", "operating_cash_flow"}


@cached(YAHOO, lifetime=timedelta(hours=12))
def statements(symbol: str, quarterly: bool = False) -> Statements:
    """Yahoo keeps about four years and five quarters, each dated by the end of its last month."""
    prefix, suffix = ("quarterly", "3M") if quarterly else ("annual", "12M")
    types = {prefix + name: line for name, line in _LINES.items()}
    types |= {f"{code}_{suffix}": line for code, line in _CODES.items()}
    with reading(f"{prefix} statements for {symbol}"):
        reply = ask(
            "/ws/fundamentals-timeseries/v1/finance/timeseries/",
            symbol,
            type=",".join(types),
            period1=timestamp_of(date(2016, 12, 31)),
            period2=int(datetime.now(UTC).timestamp()),
        )
        series = {name: one[name] for one in reply["timeseries"]["result"] for name in one}
        columns: dict[str, dict[StatementLine, Json]] = defaultdict(dict)
        for name, line in types.items():
            for point in filter(None, series.get(name) or []):
                if "raw" in (value := point.get("reportedValue") or point.get("restatedValue", {})):
                    columns[point["asOfDate"]].setdefault(line, point | value)
        # The oldest column often holds only a stray line or two.
        periods = [
            _period(end, columns[end]) for end in sorted(columns) if _ANCHORS & {*columns[end]}
        ]
        if not periods:
            raise NotFoundError
    return Statements(
        security=identify(symbol),
        source=YAHOO.name,
        as_of=periods[-1].end,
        url=f"{page_of(symbol)}financials/",
        periods=periods,
    )


def _period(end: str, points: dict[StatementLine, Json]) -> FiscalPeriod:
    currencies = {line: point.get("currencyCode") for line, point in points.items()}
    currency = next(filter(None, currencies.values()), "")
    lines = {line: points[line]["raw"] for line in points if currencies[line] in (currency, None)}
    return FiscalPeriod(end=date.fromisoformat(end), currency=currency, lines=lines)
