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
from finsense.documents.holdings.pricing import multiplier
from finsense.documents.holdings.report import Report
from finsense.documents.holdings.tables import Table
from finsense.documents.holdings.vocabulary import plain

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
        self._has_payments = self._has_negatives("amount")

    def _has_negatives(self, role: str) -> bool:
        cells = self._table.column(role)
        return any((values.number(c) or 0) < 0 for c in cells if "-" in c or "(" in c)

    def moves(self, account: AccountLabel) -> Iterator[Move]:
        cells = self._cells
        cells.headings = account
        seen = set()
        for row in cells.rows():
            security = cells.security()
            if "@" in security.name:
                security = security._replace(name=_TRADE_IN_NAME.sub("", security.name))
            entry = Entry(self._table, row, cells.account(), security, self._quantity())
            entry.acquired = cells.day("traded", "date", "acquired")
            entry.kind = kind_of(cells.text("kind"))
            if entry.quantity and cells.text("reference"):
                if (line := tuple(cells.cells)) in seen:
                    self._report.warn("Identical transactions were both counted", security.label)
                seen.add(line)
            yield from self._read(entry)

    def _quantity(self) -> Decimal | None:
        if self._table.columns.has("quantity"):
            return self._cells.number("quantity")
        bought, sold = (self._cells.number(role) or Decimal(0) for role in ("bought", "sold"))
        return bought - abs(sold)

    def _read(self, entry: Entry) -> Iterator[Move]:
        cells, units, action = self._cells, entry.quantity, self._action()
        price = self._cost(entry)
        if UNFILLED.find(cells.text("status")) and not (units and self._counts_fills):
            self._leave_out(entry, "the order was not filled")
        elif self._level and plain(cells.text("level")) != self._level:
            self._leave_out(entry, "it repeats a trade in more or less detail")
        elif not units:
            yield from self._without_units(entry, action)
        elif not entry.security.label:
            doubtful = action in TRADES and not self._table.columns.has("isin")
            self._leave_out(entry, "it names no security", doubtful=doubtful)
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

    def _action(self) -> str | None:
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
            amount = self._cells.number("amount")
            return ("buy" if amount < 0 else "sell") if amount else None
        self._report.warn("No column says buy or sell, so every row was read as a purchase")
        return "buy"

    def _cost(self, entry: Entry) -> Decimal | None:
        """Fills in what the units cost, with fees where the row has them. Gives the price."""
        cells = self._cells
        price, currency = cells.money("unit_cost", "price")
        amount, paid_in = cells.money("cost", "amount")
        entry.currency = currency or cells.currency() or paid_in
        entry.exchange = cells.text("exchange")
        entry.price = cells.money("quote")[0]
        entry.cost, entry.cost_currency = (abs(amount), paid_in) if amount else (None, None)
        if price and entry.quantity:
            gross = abs(entry.quantity * price)
            if amount and values.close(gross / 100, abs(amount), 0.1) and entry.currency != "GBP":
                entry.kind = "bond"
            gross *= multiplier(entry)
            # An amount far from quantity times price is in another currency.
            foreign = paid_in not in (None, entry.currency)
            if not amount or foreign or not (paid_in or values.close(gross, abs(amount), 0.05)):
                entry.cost, entry.cost_currency = gross, entry.currency
        return price or (abs(amount / entry.quantity) if amount and entry.quantity else None)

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
            unreadable = entry.quantity is None and not values.is_blank(written)
            traded = action in ("sell", "split", "split_out") or (
                action == "buy" and "invest" not in self._notes().lower()
            )
            named = (
                entry.security.code if self._table.columns.has("symbol") else entry.security.label
            )
            if named and (traded or (unreadable and entry.acquired)):
                self._leave_out(entry, "it has no readable quantity", doubtful=True)
            else:
                self._leave_out(entry, "it moves only cash")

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
