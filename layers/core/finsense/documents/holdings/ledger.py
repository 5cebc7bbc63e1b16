"""Nets moves into the lots that remain, first in, first out."""

import re
from collections import defaultdict, deque
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from finsense.documents.holdings.accounts import AccountLabel
from finsense.documents.holdings.actions import TRADES
from finsense.documents.holdings.entries import Entry
from finsense.documents.holdings.pricing import multiplier
from finsense.documents.holdings.report import Report

_DUST = Decimal("1e-12")
_SUFFIXED = re.compile(r"(\w+)[.-][A-Z]{1,2}")
_BY_ISSUER = {"income", "cash", "split", "ratio"}


class Move(NamedTuple):
    action: str
    units: Decimal
    """Signed. For a "ratio", what the holding is multiplied by."""
    entry: Entry


def net(moves: list[Move], report: Report) -> list[Entry]:
    isins = {s.symbol: s.isin for s in {m.entry.security for m in moves} if s.symbol and s.isin}
    ledgers: defaultdict[tuple[AccountLabel, str], list[Move]] = defaultdict(list)
    for move in moves:
        security = move.entry.security
        key = security.isin or isins.get(security.symbol) or security.code or security.name.upper()
        ledgers[move.entry.account, key].append(move)
    _join_split_legs(list(ledgers.values()))
    _join_bare_tickers(ledgers)
    return [lot for ledger in ledgers.values() if ledger for lot in _remaining(ledger, report)]


def _join_split_legs(ledgers: list[list[Move]]) -> None:
    """A reverse split may take the old shares out under a retired CUSIP that nothing bought."""
    arrivals = defaultdict(list)
    for ledger in ledgers:
        for action, units, entry in ledger:
            if action == "split" and units > 0:
                arrivals[entry.account, entry.acquired].append(ledger)
    for ledger in ledgers:
        action, units, entry = ledger[0]
        same_day = arrivals[entry.account, entry.acquired] if action == "split" else []
        if len(ledger) == len(same_day) == 1 and units < 0:
            same_day[0].append(ledger.pop())


def _join_bare_tickers(ledgers: dict[tuple[AccountLabel, str], list[Move]]) -> None:
    """Trades in CM.TO may have their dividends and splits booked under CM."""
    suffixed = defaultdict(list)
    for (account, code), ledger in ledgers.items():
        if found := _SUFFIXED.fullmatch(code):
            suffixed[account, found[1]].append(ledger)
    for (account, code), ledger in ledgers.items():
        owners = suffixed.get((account, code.lstrip(".")), [])
        if len(owners) == 1 and all(move.action in _BY_ISSUER for move in ledger):
            owners[0] += ledger
            ledger.clear()


class _Lots:
    """All long or all short. `held` is exact, though a split may round the lots."""

    def __init__(self) -> None:
        self.open: deque[Entry] = deque()
        self.held = Decimal(0)

    def add(self, units: Decimal, entry: Entry) -> None:
        self.held += units
        rest = units
        while (
            self.open
            and abs(rest) > _DUST
            and (oldest := self.open[0].quantity or Decimal(0)) * rest < 0
        ):
            if abs(oldest) <= abs(rest) + _DUST:
                self.open.popleft()
                rest += oldest
            else:
                _resize(self.open[0], oldest + rest)
                rest = Decimal(0)
        if abs(rest) > _DUST:
            entry.quantity = units
            _resize(entry, rest)
            self.open.append(entry)

    def split(self, held: Decimal) -> None:
        for lot in self.open:
            lot.quantity = (lot.quantity or 0) * held / self.held
        self.held = held


def _resize(lot: Entry, quantity: Decimal) -> None:
    if lot.cost and lot.quantity and quantity != lot.quantity:
        lot.cost = lot.cost * quantity / lot.quantity
    lot.quantity = quantity


def _remaining(moves: list[Move], report: Report) -> list[Entry]:
    # Files run newest first or oldest first, so within a day, units come before they go.
    moves.sort(key=lambda m: (m.entry.acquired or date.min, m.action == "close", m.units < 0))
    last = moves[-1].entry
    # The latest trade has the current ticker, and a cleaner name than a dividend has.
    security = max(
        moves[::-1], key=lambda m: (bool(m.entry.security.symbol), m.action in TRADES)
    ).entry.security
    may_be_short = security.is_option or any(move.action == "short" for move in moves)
    lots = _Lots()
    paid: Decimal | None = None
    for action, units, entry in moves:
        if action in ("income", "cash") and not _paid_in_units(units, entry, paid, report):
            report.leave_out(
                entry.where, f"{action.title()} {security.label}", "it moves only cash"
            )
        elif action in ("ratio", "split", "split_out"):
            _split(lots, Move(action, units, entry), report)
        elif action == "close" and security.is_option:
            lots.add(min(abs(units), abs(lots.held)).copy_sign(-lots.held), entry)
        else:
            paid = abs(entry.cost / units) if entry.cost else paid
            lots.add(units, entry)
            if lots.held < -_DUST and not may_be_short:
                report.warn("The history is partial, as more is sold than bought", security.label)
    if all(move.action == "income" for move in moves):
        report.warn("The history is partial, as income comes with no purchase", security.label)
    if lots.held < 0 and not may_be_short:
        report.leave_out(last.where, security.label, "more was sold than the file shows bought")
        return []
    for lot in lots.open:
        lot.security, lot.is_lot, lot.price = security, True, last.price if _quoted(last) else None
        lot.cost = lot.cost and lot.cost.copy_sign(lots.held)
        lot.value = lot.price and lot.price * (lot.quantity or 0) * multiplier(lot)
    return list(lots.open)


def _quoted(entry: Entry) -> bool:
    return entry.table.columns.has("quote")


def _paid_in_units(units: Decimal, entry: Entry, paid: Decimal | None, report: Report) -> bool:
    """Retirement plans pay dividends and take fees in units, at about the price of a purchase."""
    if units % 1 and paid and entry.price and paid / 2 < entry.price < paid * 2:
        report.warn("Dividends or fees were read as paid in units", entry.security.label)
        return True
    return False


def _split(lots: _Lots, move: Move, report: Report) -> None:
    action, units, entry = move
    held = lots.held * units if action == "ratio" else lots.held + units
    report.warn("A split changed the quantity, so check it", entry.security.label)
    if lots.held * held > 0:
        lots.split(held)
    elif action != "ratio":
        lots.add(units, entry)
