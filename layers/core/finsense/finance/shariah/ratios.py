"""The screening ratios, from a company's statements and its market value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date

from finsense.cards.shariah import Measure
from finsense.finance.shariah.rules import Rules


@dataclass(frozen=True)
class Figures:
    """All in the statements' currency, but for the price."""

    as_of: date | None = None
    lines: Mapping[str, float] = field(default_factory=dict)
    """The statements' lines, and `cash_and_securities`."""
    market_values: Mapping[int, float] = field(default_factory=dict)
    """By the months that each is averaged over."""
    price: float | None = None

    def total(self, *names: str) -> float | None:
        return sum(self.lines[name] for name in names) if {*names} <= {*self.lines} else None


def ratios(figures: Figures, rules: Rules) -> dict[Measure, float]:
    """Those that the figures allow: in percent, but for net liquid assets per share."""
    total, assets = figures.total, figures.total("total_assets")
    base = assets if rules.months is None else figures.market_values.get(rules.months)
    liquid = total("cash_and_securities", "receivables")
    net_liquid = _less(liquid, total("total_liabilities"))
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


def zakatable_share(figures: Figures) -> float | None:
    """The part of a share's value that is cash, securities, receivables and stock in trade."""
    liquid = figures.total("cash_and_securities", "receivables")
    if liquid is None:
        return None
    share = _share(liquid + figures.lines.get("inventory", 0), figures.market_values.get(0), 1)
    return None if share is None else min(share, 1.0)


def _share(part: float | None, whole: float | None, scale: float | None = 100) -> float | None:
    return scale * part / whole if part is not None and scale and whole and whole > 0 else None


def _less(amount: float | None, deduction: float | None) -> float | None:
    return None if amount is None or deduction is None else amount - deduction
