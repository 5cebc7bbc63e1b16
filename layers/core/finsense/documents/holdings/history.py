"""Reads a table of transactions as moves of units, in or out."""

import re
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel
from finsense.documents.holdings.actions import LEVELS, TRADES, UNFILLED, action_of
from finsense.documents.holdings.balances import TOTAL_WORD, is_cash
from finsense.documents.holdings.columns import HEADER_WORDS
from finsense.documents.holdings.entries import Cells, Entry, kind_of
from finsense.documents.holdings.identity import Security
from finsense.documents.holdings.ledger import Move
from finsense.documents.holdings.locale import Locale
from finsense.documents.holdings.pricing import price_trade
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import ROW_WORDS, plain
from finsense.mentions.securities import listings_named

_FILLED = HEADER_WORDS["filled"]
_OUTWARD = {"sell", "short", "deliver", "split_out"}
_CONVERTED = re.compile(r"Converted [\d.,]+ (\w+) to ([\d.,]+) (\w+)")
_RATIO = re.compile(r"\b([1-9]\d{0,2}) ?(?:-?for-?|:) ?([1-9]\d{0,2})\b", re.IGNORECASE)
_CURRENCY_PAIR = re.compile(r"([A-Z]{3})[./]([A-Z]{3})")
_TRADE_IN_NAME = re.compile(r" [\d.,]+ @ [\d.,]+$")


class History:
    def __init__(self, table: Table, locale: Locale, report: Report) -> None:
        self._table, self._report = table, report
        self._cells = Cells(table, locale, report)
        self._is_signed = self._has_negatives("quantity")
        levels = {plain(level) for level in set(table.column("level"))}
        self._level = next((level for level in LEVELS if level in levels), None)
        quantity = table.columns.at.get("quantity")
        self._counts_fills = quantity is not None and _FILLED.find(table.headers[quantity])
        self._has_payments = self._has_negatives("amount") or table.columns.has_debits

    def _has_negatives(self, role: str) -> bool:
        cells = self._table.column(role)
        return any((values.number(c) or 0) < 0 for c in cells if "-" in c or "(" in c)

    def moves(self, account: AccountLabel) -> Iterator[Move]:
        cells = self._cells
        cells.headings = account
        seen = set()
        for row in cells.rows():
            security = self._security()
            entry = Entry(self._table, row, cells.account(), security, self._quantity())
            entry.acquired = cells.day("traded", "date", "acquired")
            entry.kind = kind_of(cells.text("kind"))
            if entry.quantity and cells.text("reference"):
                if (line := tuple(cells.cells)) in seen:
                    self._report.warn("Identical transactions were both counted", security.label)
                seen.add(line)
            yield from self._read(entry)

    def _security(self) -> Security:
        security = self._cells.security()
        if "@" in security.name:
            return security._replace(name=_TRADE_IN_NAME.sub("", security.name))
        if not security.label and not self._table.columns.has("symbol", "name"):
            # The action may be all that names it, as in "Sell Tesla".
            names = (text.partition(" ")[2] for text in self._said())
            return Security(name=next(filter(listings_named, names), ""))
        return security

    def _quantity(self) -> Decimal | None:
        if self._table.columns.has("quantity"):
            return self._cells.number("quantity")
        bought, sold = (self._cells.number(role) or Decimal(0) for role in ("bought", "sold"))
        return bought - abs(sold)

    def _read(self, entry: Entry) -> Iterator[Move]:
        cells, units = self._cells, entry.quantity
        price = price_trade(entry, cells)
        action = self._action(is_unpriced=bool(units) and not price)
        if UNFILLED.find(cells.text("status")) and not (units and self._counts_fills):
            self._leave_out(entry, "the order was not filled")
        elif self._level and plain(cells.text("level")) != self._level:
            self._leave_out(entry, "it repeats a trade in more or less detail")
        elif not units:
            yield from self._without_units(entry, action)
        elif not entry.security.label:
            self._leave_out(entry, "it names no security", doubtful=self._moves_units(action))
        elif self._is_money(entry, price):
            self._leave_out(entry, "it moves only cash")
        elif action in ("income", "cash"):
            entry.price = price
            yield Move(action, units, entry)
        elif converted := action == "signed" and _CONVERTED.search(self._notes()):
            yield from self._conversion(entry, units, converted)
        elif action := self._direction(entry, action, units):
            yield Move(action, -abs(units) if action in _OUTWARD else units, entry)
        elif not entry.acquired and TOTAL_WORD.find(" ".join(cells.cells)):
            self._leave_out(entry, "it is a total")
        else:
            self._leave_out(entry, "it does not say whether units came or went", doubtful=True)

    def _action(self, *, is_unpriced: bool) -> str | None:
        cells, action = self._cells, self._stated_action()
        if action == "sell" and plain(cells.text("side")) == "short":
            return "short"
        if action in (None, "income") and is_unpriced and cells.number("amount") == 0:
            # Units with no money are no cash dividend, whatever their type. The description tells.
            described = (action_of(cells.cells[index]) for index in self._table.columns.notes)
            return next((one for one in described if one in ("split", "receive")), None)
        return action

    def _stated_action(self) -> str | None:
        vague = None
        for index in self._table.columns.actions:
            action = action_of(self._cells.cells[index])
            if action not in (None, "signed"):
                return action
            vague = vague or action
        if vague or not self._table.columns.actions:
            return vague
        noted = action_of(self._notes())
        return noted if noted in TRADES or (noted == "receive" and not self._said()) else None

    def _said(self) -> list[str]:
        return [text for index in self._table.columns.actions if (text := self._cells.cells[index])]

    def _notes(self) -> str:
        columns = self._table.columns
        return " ".join(self._cells.cells[index] for index in columns.actions + columns.notes)

    def _direction(self, entry: Entry, action: str | None, units: Decimal) -> str | None:
        if action not in (None, "signed"):
            return action
        if self._is_signed or not self._table.columns.has("quantity"):
            if action is None and (said := self._said()):
                self._report.warn(
                    "Unknown actions were read by their quantity's sign", said[0][:40]
                )
            return "sell" if units < 0 else "buy"
        if self._table.columns.actions:
            if action and not self._cells.number("amount"):
                self._report.warn("Transfers were read as coming in", entry.security.label)
                return "receive"
            return None
        if not entry.acquired and TOTAL_WORD.find(" ".join(self._cells.cells)):
            return None
        if self._has_payments:
            amount = self._payment()
            return ("buy" if amount < 0 else "sell") if amount else None
        self._report.warn("No column says buy or sell, so every row was read as a purchase")
        return "buy"

    def _payment(self) -> Decimal | None:
        """Negative where money left the account."""
        if not self._table.columns.has_debits:
            return self._cells.number("amount")
        debit, credit = (self._cells.number(role) or Decimal(0) for role in ("debit", "credit"))
        return abs(credit) - abs(debit)

    def _is_money(self, entry: Entry, price: Decimal | None) -> bool:
        pair = _CURRENCY_PAIR.fullmatch(entry.security.symbol)
        if pair and values.CURRENCIES.issuperset(pair.groups()):
            return True
        return is_cash(entry.security, None, price)

    def _without_units(self, entry: Entry, action: str | None) -> Iterator[Move]:
        written = self._cells.text("quantity")
        if action == "split" and (ratio := _RATIO.search(self._notes())):
            yield Move("ratio", Decimal(ratio[1]) / Decimal(ratio[2]), entry)
        elif action == "income" and entry.security.code:
            yield Move(action, Decimal(0), entry)
        elif sum(map(bool, self._cells.cells)) > 1:
            security, has = entry.security, self._table.columns.has
            label = security.code if has("symbol") else security.label
            named = label or ROW_WORDS["company"].find(security.name)
            unreadable = entry.quantity is None and not values.is_blank(written)
            if named and (self._moves_units(action) or (unreadable and entry.acquired)):
                self._leave_out(entry, "it has no readable quantity", doubtful=True)
            else:
                self._leave_out(entry, "it moves only cash")

    def _moves_units(self, action: str | None) -> bool:
        """Whether the action needs both a security and a quantity."""
        if action in ("receive", "deliver"):
            return not self._payment()  # Cash is deposited and withdrawn too.
        if action == "buy":
            # A dividend's cash leg, or money paid in "for investment".
            return bool(self._quantity()) or "invest" not in self._notes().lower()
        return action in ("sell", "short", "split", "split_out")

    def _conversion(self, entry: Entry, units: Decimal, found: re.Match[str]) -> Iterator[Move]:
        """An exchange of coins, which older exports write as one unsigned row."""
        if units < 0 or entry.security.symbol != found[1]:
            yield Move("sell" if units < 0 else "buy", units, entry)
        elif received := values.number(found[2]):
            yield Move("sell", -units, entry)
            yield Move("buy", received, replace(entry, security=Security(found[3])))

    def _leave_out(self, entry: Entry, reason: str, *, doubtful: bool = False) -> None:
        text = " ".join([*self._said()[:2], entry.security.label]).strip() or self._cells.label()
        self._report.leave_out(entry.where, text, reason, doubtful=doubtful)
