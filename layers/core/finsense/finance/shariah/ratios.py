"""The screening ratios, from a company's statements and its market value."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date

from finsense.cards.shariah import Measure
from finsense.finance.shariah.rules import Rules

HIGHEST_YIELD = 6
"""In percent. It is applied even to goodwill and trade debts, which earn nothing."""
LOW_RATE_CURRENCIES = {"USD", "EUR", "GBP", "CHF", "JPY", "CAD"}
"""Those whose central banks' rates have stayed under that yield for twenty years."""


@dataclass(frozen=True)
class Figures:
    """All in the statements' currency, but for the price."""

    as_of: date | None = None
    lines: Mapping[str, float] = field(default_factory=dict)
    """The statements' lines, `cash_and_securities`, and `most_interest` where that is known."""
    market_values: Mapping[int, float] = field(default_factory=dict)
    """By the months that each is averaged over."""
    price: float | None = None

    def total(self, *names: str) -> float | None:
        return sum(self.lines[name] for name in names) if {*names} <= {*self.lines} else None


def ratios(figures: Figures, rules: Rules) -> dict[Measure, float]:
    """Those that the figures allow: in percent, but for net liquid assets per share."""
    total, assets = figures.total, figures.total("total_assets")
    base = assets if rules.months is None else figures.market_values.get(rules.months)
    liquid, net_liquid = total("cash_and_securities", "receivables"), _net_liquid(figures)
    found: dict[Measure, float | None] = {
        "debt": _share(total("total_debt"), base),
        "investments": _share(total("cash_and_securities"), base),
        "receivables": _share(total("receivables", "cash"), base),
        "income": _share(total("interest_income"), total("revenue")),
        "illiquid_assets": _share(_less(assets, liquid), assets),
        # Through market value, so that it is per listed share or receipt, in the price's currency.
        "net_liquid_assets": _share(net_liquid, figures.market_values.get(0), figures.price),
    }
    return {measure: value for measure, value in found.items() if value is not None}


def ceilings(figures: Figures) -> dict[Measure, float]:
    """The most that a ratio can be, where the figures do not settle the ratio itself."""
    found: dict[Measure, float] = {}
    if (income := _share(figures.total("most_interest"), figures.total("revenue"))) is not None:
        found["income"] = income
    net_liquid, is_priced = _net_liquid(figures), figures.price and figures.market_values
    if net_liquid is not None and net_liquid <= 0 and not is_priced:
        found["net_liquid_assets"] = 0
    return found


def most_interest(balance_sheets: Iterable[Mapping[str, float]]) -> float:
    """What a year could have earned, if all but plant and inventory bore interest throughout."""
    could_earn = (
        sheet["total_assets"] - sheet.get("fixed_assets", 0) - sheet.get("inventory", 0)
        for sheet in balance_sheets
    )
    return max(could_earn) * HIGHEST_YIELD / 100


def zakatable_share(figures: Figures) -> float | None:
    """The part of a share's value that is cash, securities, receivables and stock in trade."""
    liquid = figures.total("cash_and_securities", "receivables")
    if liquid is None:
        return None
    share = _share(liquid + figures.lines.get("inventory", 0), figures.market_values.get(0), 1)
    return None if share is None else min(share, 1.0)


def _net_liquid(figures: Figures) -> float | None:
    liquid = figures.total("cash_and_securities", "receivables")
    return _less(liquid, figures.total("total_liabilities"))


def _share(part: float | None, whole: float | None, scale: float | None = 100) -> float | None:
    return scale * part / whole if part is not None and scale and whole and whole > 0 else None


def _less(amount: float | None, deduction: float | None) -> float | None:
    return None if amount is None or deduction is None else amount - deduction
