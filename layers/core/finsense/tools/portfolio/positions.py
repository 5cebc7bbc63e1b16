"""Prices an account's holdings, each in its own currency."""

import math
import re
from dataclasses import dataclass, replace
from datetime import date, timedelta

from finsense.finance.trades import Lot
from finsense.mentions.securities import listing_of
from finsense.providers.cache import Fetched
from finsense.providers.price_data import History
from finsense.providers.security import Security
from finsense.store.portfolios import Account, Holding
from finsense.tools.portfolio.book import Position

OLD_PRICE = timedelta(days=10)
NO_CURRENCY = "XXX"
_FUND = re.compile(r"(?i)\b(?:etfs?|funds?|fds?|ishares|spdr|exchange traded)\b")


@dataclass(frozen=True)
class Held:
    """A position whose figures are still in their own currencies."""

    position: Position
    cost_currency: str
    has_value: bool = True
    remark: str | None = None

    @property
    def currency(self) -> str:
        return self.position.currency

    def converted(self, currency: str, rates: dict[str, float]) -> Position:
        """`rates` are the prices of other currencies in that one."""
        one, rate, cost_rate = self.position, rates[self.currency], rates.get(self.cost_currency)
        return replace(
            one,
            value=one.value * rate,
            day_change=_times(one.day_change, rate),
            cost=_times(one.cost, cost_rate),
            cost_is_converted=one.cost is not None and self.cost_currency != currency,
            lots=tuple(
                replace(lot, unit_cost=_times(lot.unit_cost, cost_rate)) for lot in one.lots
            ),
        )


def held_in(account: Account, fetched: dict[str, Fetched[History]], newest: date) -> list[Held]:
    found = [fetched.get(holding.listing or "") for holding in account.holdings]
    seen = {one.value.security.currency for one in found if one}
    seen |= {*account.cash, *(holding.currency or NO_CURRENCY for holding in account.holdings)}
    seen -= {NO_CURRENCY}
    # A file that names no currency is in the one that all the rest of the account is in.
    usual = seen.pop() if len(seen) == 1 else NO_CURRENCY
    held = [
        _valued(holding, account, one.value if one else None, usual, newest)
        for holding, one in zip(account.holdings, found, strict=True)
    ]
    for stated, amount in account.cash.items():
        code = usual if stated == NO_CURRENCY else stated
        if amount:
            held.append(
                Held(Position(f"{code} cash", f"Cash in {code}", "cash", code, amount), code)
            )
    return held


def _valued(
    holding: Holding, account: Account, history: History | None, usual: str, newest: date
) -> Held:
    security = history.security if history else Security.named(holding.listing or "")
    currency = holding.currency or security.currency or usual
    cost_currency = holding.cost_currency or currency
    # An option or a bond may carry its issuer's ticker, and must not be added to the shares.
    suffix = holding.kind if holding.kind in ("bond", "option") else "unlisted"
    is_short = (holding.quantity or 0) < 0  # its value may be written with either sign
    value = holding.value or 0
    is_known = history or listing_of(security.symbol)
    position = Position(
        label=holding.listing or f"{holding.label} ({suffix})",
        name=security.name if is_known else holding.name or holding.label,
        kind=security.kind if is_known else _stated_kind(holding),
        currency=currency,
        value=-abs(value) if is_short else value,
        quantity=holding.quantity,
        cost=holding.cost,
        tax_type=account.tax_type,
        at_file_value=True,
        counted=account.as_of,
    )
    if not history or holding.quantity is None:
        position = replace(position, lots=_lots(holding, 1))
        return Held(position, cost_currency, has_value=holding.value is not None)
    return _at_market(position, holding, history, newest, cost_currency)


def _stated_kind(holding: Holding) -> str | None:
    """Brokers list ETFs among the stocks, whatever they hold. The PSX lists little but shares."""
    if holding.kind not in (None, "stock"):
        return holding.kind
    listing = holding.listing or ""
    if _FUND.search(holding.name or "") or listing.endswith("ETF.KA"):
        return "fund"
    return "stock" if listing.endswith(".KA") else holding.kind


def _at_market(
    position: Position, holding: Holding, history: History, newest: date, cost_currency: str
) -> Held:
    counted = holding.counted or date.max
    split = math.prod(ratio for day, ratio in history.splits.items() if day > counted)
    quantity, closes, dates = (holding.quantity or 0) * split, history.closes, history.dates
    is_old = newest - dates[-1] > OLD_PRICE
    moved = not is_old and len(dates) > 1 and dates[-1] - dates[-2] <= OLD_PRICE
    unlisted_split = history.unlisted_split() or date.min
    position = replace(
        position,
        currency=history.security.currency,
        value=quantity * closes[-1],
        quantity=quantity,
        day_change=quantity * (closes[-1] - closes[-2])
        if moved and unlisted_split < dates[-1]
        else None,
        lots=_lots(holding, split),
        at_file_value=False,
    )
    remark = f"Last priced on {dates[-1]}" if is_old else None
    if split != 1:
        remark = "Quantity adjusted for a split since the statement"
    if unlisted_split > counted:
        remark = "Check the quantity, as a split or bonus issue seems to have come since"
    return Held(position, cost_currency, remark=remark)


def _lots(holding: Holding, split: float) -> tuple[Lot, ...]:
    """Lots that do not add up to the holding give way to its average cost."""
    lots = [(lot.quantity, lot.cost, lot.acquired) for lot in holding.lots]
    if not math.isclose(sum(lot[0] for lot in lots), holding.quantity or 0, rel_tol=1e-4):
        lots = [(holding.quantity or 0, holding.cost, None)]
    return tuple(
        Lot(count * split, None if cost is None else abs(cost / count / split), day)
        for count, cost, day in lots
        if count
    )


def _times(amount: float | None, rate: float | None) -> float | None:
    return None if amount is None or rate is None else amount * rate
