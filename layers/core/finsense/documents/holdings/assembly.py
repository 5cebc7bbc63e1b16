"""Entries gathered into one position for each security in each account."""

from collections import defaultdict
from decimal import Decimal
from typing import cast

from finsense.documents.holdings.accounts import AccountLabel, describe
from finsense.documents.holdings.balances import Balance
from finsense.documents.holdings.entries import Entry
from finsense.documents.holdings.locale import Locale
from finsense.documents.holdings.model import UNKNOWN_CURRENCY, Account, Cash, Kind, Lot, Position
from finsense.documents.holdings.report import Report

_NO_CURRENCY = {None, UNKNOWN_CURRENCY}


class Assembly:
    def __init__(self, locale: Locale, layout: str, report: Report) -> None:
        self._locale, self._layout, self._report = locale, layout, report
        self._accounts: dict[AccountLabel, Account] = {}
        self._written = {locale.declared}
        self._used: set[str | None] = set()

    def accounts(self) -> list[Account]:
        return list({account.key: account for account in self._accounts.values()}.values())

    def warn_of_currencies(self) -> None:
        """Names each currency that a figure was given, though the file never writes it."""
        if self._used & _NO_CURRENCY:
            self._report.warn("The file does not say what currency its figures are in")
        for code in sorted(map(str, self._used - self._written - _NO_CURRENCY)):
            self._report.warn("The file names no currency, so check the one that was assumed", code)

    def _key(self, label: AccountLabel) -> str:
        if label not in self._accounts:
            self._accounts[label] = describe(label, self._locale.broker, self._layout)
        return self._accounts[label].key

    def cash(self, balances: list[Balance], positions: list[Position]) -> list[Cash]:
        held_in = {position.currency for position in positions}
        usual = held_in.pop() if len(held_in) == 1 else self._locale.currency
        amounts: defaultdict[tuple[str, str], Decimal] = defaultdict(Decimal)
        for balance in balances:
            written = self._locale.resolve(balance.currency)
            currency = written or usual or UNKNOWN_CURRENCY
            self._written.add(written)
            if currency == UNKNOWN_CURRENCY:
                self._report.warn("The file does not say what currency its cash is in")
            else:
                self._used.add(currency)
            amounts[self._key(balance.account), currency] += balance.amount
        return [
            Cash(account=account, currency=currency, amount=float(amount))
            for (account, currency), amount in amounts.items()
            if amount
        ]

    def positions(self, entries: list[Entry]) -> list[Position]:
        groups: defaultdict[tuple[str, str, str | None], list[Entry]] = defaultdict(list)
        for entry in entries:
            identity = entry.security.code or entry.security.name.upper()
            groups[self._key(entry.account), identity, entry.currency].append(entry)
        merged = (self._merge(self._once(group), key[0]) for key, group in groups.items())
        return [position for position in merged if position.quantity != 0]

    def _once(self, group: list[Entry]) -> list[Entry]:
        """Drops a summary row beside its own lots, and a table that repeats another."""
        if len(group) == 1 or group[0].table.is_history:
            return group
        parts: defaultdict[tuple[int, bool], list[Entry]] = defaultdict(list)
        for entry in group:
            parts[id(entry.table), bool(entry.acquired or entry.is_lot)].append(entry)
        kept: dict[Decimal | None, list[Entry]] = {}
        for _, part in sorted(parts.items(), key=lambda item: not item[0][1]):
            if kept.setdefault(_total(part, "quantity"), part) is not part:
                for entry in part:
                    self._report.leave_out(entry.where, entry.security.label, "it is listed twice")
                if not any(dated for _, dated in parts):
                    self._report.warn(
                        "Listed in two tables, and counted once", group[0].security.label
                    )
        if len({id(part[0].table) for part in kept.values()}) > 1:
            self._report.warn("Listed in two tables, and added up", group[0].security.label)
        return [entry for part in kept.values() for entry in part]

    def _merge(self, group: list[Entry], account: str) -> Position:
        first = group[0]
        security = first.security
        market, currency = self._locale.place(security, first.exchange, first.currency)
        self._written |= {first.currency, first.cost_currency}
        if first.price or first.value or (first.cost and not first.cost_currency):
            self._used.add(currency)
        paid_in = {entry.cost_currency or currency for entry in group}
        cost = _total(group, "cost") if len(paid_in) == 1 else None
        kind = "option" if security.is_option else None if first.kind == "cash" else first.kind
        lots = [
            Lot(quantity=float(e.quantity), cost=_float(e.cost), acquired=e.acquired)
            for e in group
            if e.quantity and (e.is_lot or e.acquired)
        ]
        return Position(
            symbol=security.symbol or None,
            isin=security.isin or None,
            cusip=security.cusip or None,
            name=security.name or None,
            quantity=_float(_total(group, "quantity")),
            kind=cast("Kind | None", kind),
            price=_float(first.price),
            value=_float(_total(group, "value")),
            currency=currency,
            cost=None if cost is None else round(float(cost), 8),
            cost_currency=None if cost is None else paid_in.pop(),
            exchange=first.exchange or None,
            market=market,
            account=account,
            lots=lots,
        )


def _total(entries: list[Entry], field: str) -> Decimal | None:
    """None unless every entry has the figure."""
    total = Decimal(0)
    for entry in entries:
        if (figure := getattr(entry, field)) is None:
            return None
        total += figure
    return total


def _float(figure: Decimal | None) -> float | None:
    return None if figure is None else float(figure)
