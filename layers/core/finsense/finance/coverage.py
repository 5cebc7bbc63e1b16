"""How much of a portfolio a figure speaks for."""

from collections.abc import Mapping
from dataclasses import dataclass

from finsense.errors import UserFacingError

type Values = Mapping[str, float]
"""Market value by holding, all in one currency. A short is negative."""

NO_PRICES = "no price history"
TOO_SHORT = "too little price history"


@dataclass(frozen=True)
class Coverage:
    share: float
    """Percent of the portfolio, counting a short by its size."""
    value: float
    """The net value covered, with cash. Percentages are of this."""
    left_out: dict[str, str]
    """The reason, by holding."""


def coverage(values: Values, cash: float, left_out: Mapping[str, str]) -> Coverage:
    kept = [cash, *(value for symbol, value in values.items() if symbol not in left_out)]
    size = sum(map(abs, kept))
    if left_out and len(left_out) == len(values):
        raise UserFacingError(f"None of the holdings can be measured ({_reasons(left_out)}).")
    missing = sum(abs(values[symbol]) for symbol in left_out)
    if missing > size - abs(cash):  # most of what is invested
        raise too_little(left_out)
    return Coverage(size / (size + missing or 1) * 100, net_value(*kept), dict(left_out))


def too_little(left_out: Mapping[str, str]) -> UserFacingError:
    return UserFacingError(
        f"Too little of the portfolio can be measured to speak for it ({_reasons(left_out)})."
    )


def _reasons(left_out: Mapping[str, str]) -> str:
    return "; ".join(f"{symbol}: {why}" for symbol, why in list(left_out.items())[:10])


def net_value(*amounts: float) -> float:
    net = sum(amounts)
    if not net > 0:
        raise UserFacingError(
            "The holdings and cash add up to zero or less, so they have no percentages. "
            "If there are shorts, include the cash that they raised."
        )
    return net
