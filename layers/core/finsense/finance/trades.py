"""Trades on paper: the portfolio after them, the gain they realise, and those that rebalance."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from finsense.errors import UserFacingError
from finsense.finance.coverage import Values, net_value

type Orders = Mapping[str, float]
"""Money to put into each holding. A sale is negative."""

CENT = 0.005
"""An amount below this rounds to nothing."""


@dataclass(frozen=True)
class Lot:
    """With only an average cost, a position is one lot with no date."""

    quantity: float
    """Negative for a short."""
    unit_cost: float | None
    bought: date | None = None


@dataclass(frozen=True)
class Gain:
    total: float
    """On the shares whose cost is known. The three parts below add up to it."""
    long_term: float
    """Held for more than a year."""
    short_term: float
    undated: float
    covered: float
    """Percent of the shares sold whose cost is known."""


def after_trades(
    values: Values, orders: Orders, *, cash: float = 0
) -> tuple[dict[str, float], float]:
    """The values and the cash afterwards. Cash below zero is money that must be added."""
    after = dict(values)
    for symbol, amount in orders.items():
        held = values.get(symbol, 0)
        if held >= 0 and held + amount < -CENT:
            raise UserFacingError(f"Cannot sell {-amount:,.2f} of {symbol}: {held:,.2f} is held.")
        after[symbol] = held + amount
    kept = {symbol: value for symbol, value in after.items() if abs(value) > CENT}
    return kept, cash - sum(orders.values())


def realised_gain(lots: Sequence[Lot], quantity: float, price: float, today: date) -> Gain:
    """From closing that many shares, oldest first. Price and costs are in one currency."""
    held = sum(abs(lot.quantity) for lot in lots)
    if not 0 < quantity <= held * (1 + 1e-9):
        raise UserFacingError(f"Cannot sell {quantity:,g} shares: {held:,g} are held.")
    long_term = short_term = undated = known = 0.0
    left = quantity
    for lot in sorted(lots, key=lambda lot: lot.bought or date.min):
        taken = min(left, abs(lot.quantity))
        left -= taken
        if lot.unit_cost is None:
            continue
        known += taken
        gain = math.copysign(taken, lot.quantity) * (price - lot.unit_cost)
        if lot.quantity < 0:
            short_term += gain  # However long the short was open.
        elif lot.bought is None:
            undated += gain
        elif (today.year - 1, today.month, today.day) > lot.bought.timetuple()[:3]:
            long_term += gain
        else:
            short_term += gain
    total = long_term + short_term + undated
    return Gain(total, long_term, short_term, undated, known / quantity * 100)


def check_target(target: Mapping[str, float]) -> None:
    total = sum(target.values())
    if min(target.values(), default=0) < 0:
        raise UserFacingError("A target's shares cannot be less than zero.")
    if total > 100.5:
        raise UserFacingError("The target adds up to more than 100%.")
    if 0 < total <= 1:
        raise UserFacingError(f"The target adds up to {total:g}%. Give percentages, such as 60.")


def in_full(target: Mapping[str, float]) -> dict[str, float]:
    """Three times 33.3 means all of it."""
    total = sum(target.values())
    return {name: share * (100 / total if total >= 99.5 else 1) for name, share in target.items()}


def rebalance(values: Values, target: Mapping[str, float], *, cash: float = 0) -> dict[str, float]:
    """The orders, sales first, that reach the target percentages. What is left of 100 is cash."""
    net, target = net_value(cash, *values.values()), in_full(target)
    orders = {s: net * target.get(s, 0) / 100 - values.get(s, 0) for s in {**values, **target}}
    return {s: orders[s] for s in sorted(orders, key=orders.__getitem__) if abs(orders[s]) > CENT}
