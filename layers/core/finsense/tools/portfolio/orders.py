"""From trades or a target, which may name a class such as bonds, to money by holding."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import ConfigDict, Field

from finsense.errors import UserFacingError
from finsense.finance.allocation import CASH
from finsense.finance.coverage import net_value
from finsense.finance.trades import CENT, check_target, in_full, rebalance
from finsense.model import Model
from finsense.tools.market.lookup import Symbol
from finsense.tools.portfolio.book import Book, listed
from finsense.tools.portfolio.makeup import BONDS, COMMODITIES, CRYPTO, STOCKS, makeups
from finsense.tools.portfolio.screening import objections
from finsense.tools.tool import Context

MOST_UNCLASSED = 3
"""Percent of the value. With more of no known class, trades by class would mislead."""


class Trade(Model):
    """Without `sell` the money is from cash, and without `buy` it goes there."""

    model_config = ConfigDict(extra="forbid")

    sell: Symbol | None = None
    buy: Symbol | None = None
    percent: Annotated[float, Field(gt=0, le=100)] | None = None
    amount: Annotated[float, Field(gt=0, lt=1e15)] | None = None


@dataclass(frozen=True)
class _Class:
    asset: str
    fund: str | None = None
    """What a dollar portfolio buys when it has none of the class."""
    named: str = ""
    """A pattern that a member's name must have."""


_CLASSES = {
    "stocks": _Class(STOCKS, "SPY"),
    "equities": _Class(STOCKS, "SPY"),
    "bonds": _Class(BONDS, "AGG"),
    "sukuk": _Class(BONDS, "SPSK", "sukuk|islamic|sharia|participation"),
    "gold": _Class(COMMODITIES, "GLD", "gold"),
    "crypto": _Class(CRYPTO),
}
_SHARIAH_CLASSES = _CLASSES | {
    "stocks": _Class(STOCKS, "SPUS"),
    "equities": _Class(STOCKS, "SPUS"),
    "bonds": _CLASSES["sukuk"],
}


class Orders:
    """Its answers are the money to put into each holding. A sale is negative."""

    def __init__(self, book: Book, context: Context) -> None:
        self._book, self._context = book, context
        self._buyable = _SHARIAH_CLASSES if context.profile.shariah_only else _CLASSES
        self._assets = {s: made.main_asset for s, made in makeups(book, funds_only=True).items()}

    def to_reach(self, target: dict[str, float]) -> dict[str, float]:
        """A holding that the target names is no part of any class in it."""
        check_target(target)
        target = in_full(target)
        book, invested = self._book, {n: share for n, share in target.items() if not _is_cash(n)}
        named = {book.label_of(name) for name in invested if not self._is_class(name)}
        others = [label for label in book.values if label not in named]
        if left := self._left_alone(invested, others):
            rest = [one for one in book.positions if one.label not in left]
            return Orders(replace(book, positions=rest), self._context).to_reach(target)
        shares = summed(self._weights(name, share, others) for name, share in invested.items())
        cash_like = {
            s: value / book.total * 100
            for s, value in self._held(_Class(CASH), others).items()
            if book.total > 0
        }
        # Other currencies and money market funds are cash, and stay as far as cash is wanted.
        if (spare := 100 - sum(invested.values())) > 0.5:
            shares |= _spread(min(spare, sum(cash_like.values())), cash_like)
        return self._permitted(rebalance(book.values, shares, cash=book.cash))

    def to_make(self, trades: list[Trade]) -> dict[str, float]:
        book, orders = self._book, []
        priced = [label for label in book.values if label in book.fetched]
        cash = book.cash + sum(self._foreign_cash().values())
        names = [name for trade in trades for name in (trade.sell, trade.buy) if name]
        sells_a_class = any(self._is_class(trade.sell or "") for trade in trades)
        self._left_alone(names, book.values if sells_a_class else priced)
        for trade in trades:
            if _is_cash(trade.sell):
                amount = _amount(trade, cash)
            else:
                held = self._to_sell(str(trade.sell))
                amount = _amount(trade, sum(held.values()))
                orders.append(_spread(-amount, held))
                cash += amount if _is_cash(trade.buy) else 0
            if not _is_cash(trade.buy):
                orders.append(self._buy(str(trade.buy), amount, priced))
        return self._funded(self._permitted(summed(orders)))

    def _weights(self, name: str, share: float, among: Collection[str]) -> dict[str, float]:
        """A class shrinks in proportion, and grows only by what may be bought."""
        if not self._is_class(name):
            return {self._book.label_of(name): share}
        held = self._held(self._buyable[name.lower()], among)
        now = sum(held.values()) / net_value(self._book.total) * 100
        if share <= now:
            return _spread(share, held)
        return summed([_spread(now, held), self._buy(name, share - now, among)])

    def _permitted(self, orders: dict[str, float]) -> dict[str, float]:
        """One that was named and is only in doubt goes through, and the turn's guards flag it."""
        values, cash = self._book.values, self._foreign_cash()
        # To close a short is to own less of it.
        bought = [
            s for s, amount in orders.items() if min(amount, values.get(s, 0) + amount) > CENT
        ]
        found = objections([s for s in bought if s not in cash], self._book, self._context)
        if barred := [label for label, why in found.items() if why == "breaks"]:
            raise UserFacingError(f"Your constraints rule out buying {listed(barred)}.")
        return orders

    def _to_sell(self, name: str) -> dict[str, float]:
        if self._is_class(name):
            return self._held(_CLASSES[name.lower()], self._book.values)
        label = self._book.label_of(name)
        if (value := self._book.values.get(label, 0)) < 0:
            raise UserFacingError(f"{label} is held short. To close it, buy it back.")
        return {label: value}

    def _buy(self, name: str, size: float, among: Collection[str]) -> dict[str, float]:
        """One security, or more of what is held of a class and meets the user's constraints."""
        if not self._is_class(name):
            return {self._book.label_of(name): size}
        wanted = self._buyable[name.lower()]
        held = self._held(wanted, among)
        if barred := objections(held, self._book, self._context):
            note = f"Not added to, as not known to meet your constraints: {listed([*barred])}."
            self._book.notes.append(note)
        if buyable := {label: value for label, value in held.items() if label not in barred}:
            return _spread(size, buyable)
        fund = wanted.fund if self._book.currency == "USD" else None
        if fund and not objections([fund], self._book, self._context):
            return {fund: size}
        why = f"Nothing is held in {name}."
        if held:
            why = f"Nothing held in {name} is known to meet your constraints."
        if fund:
            why += f" The usual fund, {fund}, is not known to meet your constraints."
        raise UserFacingError(f"{why} Name a fund to buy for it.")

    def _funded(self, orders: dict[str, float]) -> dict[str, float]:
        """Cash in other currencies is spent before any new money is."""
        lacking = sum(orders.values()) - max(self._book.cash, 0)
        spare = {s: value for s, value in self._foreign_cash().items() if s not in orders}
        spent = min(max(lacking, 0), sum(spare.values()))
        return summed([orders, _spread(-spent, spare)])

    def _foreign_cash(self) -> dict[str, float]:
        values = self._book.values
        labels = {one.label for one in self._book.positions if one.kind == "cash"}
        return {s: value for s, value in values.items() if s in labels and value > 0}

    def _held(self, wanted: _Class, among: Collection[str]) -> dict[str, float]:
        book = self._book
        return {
            label: book.values[label]
            for label in among
            if self._assets[label] == wanted.asset
            and book.values[label] > 0
            and re.search(wanted.named, book.by_label[label][0].name, re.IGNORECASE)
        }

    def _is_class(self, name: str) -> bool:
        """GOLD is a ticker too."""
        return name.lower() in _CLASSES and name not in self._book.values

    def _left_alone(self, names: Collection[str], among: Collection[str]) -> list[str]:
        """The holdings of no known class, if any of the names is a class."""
        book = self._book
        unknown = [label for label in among if not self._assets[label] and label not in names]
        if not (unknown and any(map(self._is_class, names))):
            return []
        if book.share_of([one for s in unknown for one in book.by_label[s]]) > MOST_UNCLASSED:
            raise UserFacingError(
                f"It is not known whether {listed(unknown)} is stocks or bonds. Name each holding."
            )
        book.notes.append(f"Left unchanged, being of no known class: {listed(unknown)}.")
        return unknown


def summed(parts: Iterable[dict[str, float]]) -> dict[str, float]:
    """Without the names that come to nothing."""
    totals: defaultdict[str, float] = defaultdict(float)
    for part in parts:
        for name, amount in part.items():
            totals[name] += amount
    return {name: amount for name, amount in totals.items() if abs(amount) >= CENT}


def _spread(size: float, held: dict[str, float]) -> dict[str, float]:
    """In proportion to what is held."""
    whole = sum(held.values())
    return {label: size * value / whole for label, value in held.items()}


def _is_cash(name: str | None) -> bool:
    return not name or name.title() == CASH


def _amount(trade: Trade, held: float) -> float:
    if trade.amount and trade.percent:
        raise UserFacingError("Give a trade's amount or its percent, not both.")
    if not trade.sell and not (trade.amount or trade.percent):
        raise UserFacingError("Say how much to buy: an amount, or a percent of the cash.")
    if held <= 0 and (trade.sell or trade.percent):
        raise UserFacingError(f"No {trade.sell or 'cash'} is held, so none can be sold.")
    return trade.amount or held * (trade.percent or 100) / 100
