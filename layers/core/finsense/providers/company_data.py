"""What is known about a company or a fund. Percentages are in percent; unknown is None."""

from datetime import date
from typing import Literal

from finsense.model import Model
from finsense.providers.security import Report

StatementLine = Literal[
    "revenue",
    "gross_profit",
    "operating_income",
    "net_income",
    "eps",
    "interest_income",
    "total_assets",
    "total_liabilities",
    "equity",
    "total_debt",
    "cash",
    "cash_and_short_term_investments",
    "short_term_investments",
    "long_term_investments",
    "investments_and_advances",
    "stakes_in_associates",
    "receivables",
    "inventory",
    "current_assets",
    "current_liabilities",
    "fixed_assets",
    "shares",
    "operating_cash_flow",
    "free_cash_flow",
]


class Valuation(Model):
    """In the currency that the listing trades in, and per listed share or receipt."""

    market_cap: float | None = None
    eps: float | None = None
    trailing_pe: float | None = None
    forward_pe: float | None = None
    price_to_book: float | None = None
    price_to_sales: float | None = None
    ev_to_ebitda: float | None = None
    beta: float | None = None


class Accounts(Model):
    """The last twelve months, in the currency that the company reports in."""

    currency: str
    revenue: float | None = None
    free_cash_flow: float | None = None
    cash: float | None = None
    total_debt: float | None = None
    net_margin: float | None = None
    return_on_equity: float | None = None


class Payout(Model):
    yearly_rate: float | None = None
    """Per share, in the currency that the listing trades in."""
    dividend_yield: float | None = None
    payout_ratio: float | None = None
    ex_date: date | None = None


class Estimate(Model):
    """The analysts' consensus. For one company, EPS and revenue can be in two currencies."""

    span: Literal["quarter", "year"]
    ends: date
    eps: float | None = None
    eps_low: float | None = None
    eps_high: float | None = None
    eps_currency: str = ""
    revenue: float | None = None
    revenue_currency: str = ""
    analysts: float | None = None


class Reported(Model):
    quarter_end: date
    eps: float
    estimate: float
    currency: str


class Earnings(Model):
    next_date: date | None = None
    date_is_estimate: bool = False
    estimates: list[Estimate] = []
    reported: list[Reported] = []
    """Oldest first."""


class Targets(Model):
    mean: float
    low: float | None = None
    high: float | None = None
    analysts: float | None = None
    ratings: dict[str, float] = {}
    """How many analysts give each, from strong_buy to strong_sell."""


class Holding(Model):
    symbol: str
    name: str
    weight: float


class Fund(Model):
    family: str | None = None
    category: str | None = None
    expense_ratio: float | None = None
    assets: float | None = None
    holdings: list[Holding] = []
    """The largest, ten at most."""
    sectors: dict[str, float] = {}
    """Shares of its stocks, by the names that a company's profile uses."""
    asset_mix: dict[str, float] = {}


class Profile(Report):
    price: float | None = None
    sector: str | None = None
    industry: str | None = None
    country: str | None = None
    description: str | None = None
    valuation: Valuation
    payout: Payout
    earnings: Earnings
    accounts: Accounts | None = None
    targets: Targets | None = None
    fund: Fund | None = None

    @property
    def reports_in_another_currency(self) -> bool:
        return self.accounts is not None and self.accounts.currency != self.security.currency


class FiscalPeriod(Model):
    end: date
    currency: str
    lines: dict[StatementLine, float]


class Statements(Report):
    periods: list[FiscalPeriod]
    """Oldest first."""


class Story(Model):
    title: str
    url: str
    published: date
    publisher: str | None = None
    summary: str | None = None


class News(Report):
    stories: list[Story]
