"""Growth, margins and ratios from the lines of a company's statements."""

from collections.abc import Mapping

from finsense.finance.returns import percent_change

type Lines = Mapping[str, float]

_MARGINS = {
    "gross_margin": "gross_profit",
    "operating_margin": "operating_income",
    "net_margin": "net_income",
}
_MULTIPLES = {
    "debt_to_equity": ("total_debt", "equity"),
    "current_ratio": ("current_assets", "current_liabilities"),
}


def percentages(lines: Lines, year_before: Lines, *, whole_year: bool) -> dict[str, float]:
    """Those that the lines allow. Growth from a loss, or a share of a deficit, is left out."""
    found = {
        f"{name}_growth": percent_change(year_before[name], lines[name])
        for name in ("revenue", "net_income", "eps")
        if name in lines and year_before.get(name, 0) > 0
    }
    if (revenue := lines.get("revenue", 0)) > 0:
        found |= {
            name: 100 * lines[top] / revenue for name, top in _MARGINS.items() if top in lines
        }
    opening, closing = year_before.get("equity", 0), lines.get("equity", 0)
    if whole_year and "net_income" in lines and opening > 0 and closing > 0:
        found["return_on_equity"] = 100 * lines["net_income"] / ((opening + closing) / 2)
    return found


def multiples(lines: Lines) -> dict[str, float]:
    return {
        name: lines[top] / lines[bottom]
        for name, (top, bottom) in _MULTIPLES.items()
        if top in lines and lines.get(bottom, 0) > 0
    }


def surprise(reported: float, expected: float) -> float | None:
    """In percent, and positive for a beat even when a loss was expected."""
    return 100 * (reported - expected) / abs(expected) if expected else None
