"""Cash and totals: the figures in a file that are not positions."""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from finsense.documents.holdings import values
from finsense.documents.holdings.accounts import AccountLabel
from finsense.documents.holdings.identity import Security
from finsense.documents.holdings.locale import SWEEP_FUNDS
from finsense.documents.holdings.model import Total
from finsense.documents.holdings.vocabulary import TERMS, Phrases, ranks, squashed

_CASH = ranks(TERMS["words"]["cash"])
_LOANS = ranks(TERMS["words"]["loans"])
_TOTALS = ranks(TERMS["words"]["totals"])
_SWEEP = Phrases(TERMS["words"]["sweep_names"])
TOTAL_WORD = Phrases(TERMS["words"]["total_words"])
SUBTOTAL = len(_TOTALS)
"""The rank of "Total Stocks" and its like."""
_WHOLE_FILE = _TOTALS["totalportfolio"]
"""The last rank whose label speaks of everything that is held."""
_REMARK = re.compile(r"\([^()]*\)")


class Balance(NamedTuple):
    """Of two that compete, the lower `rank` is the surer."""

    account: AccountLabel
    amount: Decimal
    currency: str | None = None
    rank: int = 0
    in_table: bool = False


def _core(label: str) -> str:
    return squashed(values.CURRENCY.sub("", _REMARK.sub("", label[:80])))


def total_rank(label: str) -> int | None:
    return _TOTALS.get(_core(label))


def names_cash(label: str) -> bool:
    return _core(label) in _CASH


def names_loan(label: str) -> bool:
    return _core(label) in _LOANS


def is_cash(security: Security, kind: str | None, price: Decimal | None) -> bool:
    """A balance or a sweep fund. A money fund that the user chose to buy is a position."""
    symbol, name = security.symbol, security.name
    if symbol.endswith("**") or symbol in SWEEP_FUNDS:
        return True
    is_priced = price not in (None, 0, 1)
    if is_priced and (symbol or security.isin) and kind != "cash":
        return False  # CASH and USD are tickers too.
    if symbol in values.CURRENCIES:
        return price == 1 or _core(name) in ("", *_CASH) or (kind == "cash" and len(name) < 16)
    if _core(symbol) in _CASH:
        return True
    if is_priced:
        return not security.code and _core(name) in _CASH
    return _core(name) in _CASH or bool(_SWEEP.find(name))


@dataclass
class Balances:
    decimal_comma: bool
    cash: list[Balance] = field(default_factory=list)
    loose_cash: list[Balance] = field(default_factory=list)
    loans: list[Balance] = field(default_factory=list)
    totals: list[Balance] = field(default_factory=list)
    securities_value: Decimal = Decimal(0)
    cash_value: Decimal = Decimal(0)
    """What the rows of `cash`, and any unsettled ones, count for in the file's total."""
    currencies: set[str | None] = field(default_factory=set)

    def read_line(self, cells: list[str], account: AccountLabel) -> None:
        """Takes "Total cash: 250.00" and its like from a line outside the positions."""
        cells = [part.strip() for cell in cells for part in cell.split(":", 1) if part.strip()]
        if len(cells) == 2 and values.is_number(cells[0]):
            cells.reverse()  # A sheet laid out from right to left.
        figures = [cell for cell in cells[1:] if values.is_number(cell)]
        amount = values.number(figures[0], self.decimal_comma) if figures else None
        if amount is None:
            return
        label = _core(cells[0])
        named = [cell for cell in cells if cell in values.CURRENCIES]
        currency = values.currency_in(" ".join([*named, figures[0], cells[0]]))
        if label in _CASH and (len(figures) == 1 or _CASH[label] == 0):
            self.loose_cash.append(Balance(account, amount, currency, _CASH[label]))
        elif label in _LOANS and len(figures) == 1:
            # A "margin balance" with no minus may be in the client's favour.
            is_owed = amount < 0 or label != "marginbalance"
            self.loans += [Balance(account, -abs(amount), currency)] if is_owed else []
        elif _TOTALS.get(label, SUBTOTAL) < _TOTALS["total"] and len(figures) == 1:
            self.totals.append(Balance(account, amount, currency, _TOTALS[label]))

    def all_cash(self) -> list[Balance]:
        """A margin loan is negative cash, unless the cash is that very loan."""
        cash = self.cash or self._summary_cash()
        owing = {balance.account for balance in cash if balance.amount < 0}
        return cash + [loan for loan in dict.fromkeys(self.loans) if loan.account not in owing]

    def _summary_cash(self) -> list[Balance]:
        """Lines outside the tables, each counted once."""
        best = min((balance.rank for balance in self.loose_cash), default=0)
        lines = [balance for balance in self.loose_cash if balance.rank == best]
        # A line with no currency beside lines with one is their sum.
        lines = [balance for balance in lines if balance.currency] or lines
        return list({(b.account, b.currency): b for b in lines}.values())

    def check(self) -> Total | None:
        """The whole may be one total, or the sum of a label's or of each account's."""
        if not self.totals or len(self.currencies - {None}) > 1:
            return None
        cash = sum(balance.amount for balance in self.all_cash())
        if self.cash:
            cash += self.cash_value - sum(balance.amount for balance in self.cash)
        whole = self.securities_value + cash
        # Accounts that each add up do not excuse a headline figure that does not.
        totals = [total for total in self.totals if total.rank <= _WHOLE_FILE] or self.totals
        by_label: dict[int, dict[tuple[AccountLabel, Decimal], Decimal]] = {}
        for total in sorted(totals, key=lambda total: total.rank):
            by_label.setdefault(total.rank, {})[total.account, total.amount] = total.amount
        sums = [sum(group.values(), Decimal(0)) for group in by_label.values()]
        by_size = sorted(totals, key=lambda total: total.amount)
        largest = {total.account: total.amount for total in by_size if total.in_table}
        sums += [sum(largest.values(), Decimal(0))] if largest else []
        for read in (whole, self.securities_value):
            for stated in (*sums, *(total.amount for total in totals)):
                if values.close(stated, read, 0.0002):
                    return Total(stated=float(stated), read=round(float(read), 2), agrees=True)
        if min(by_label) == SUBTOTAL:
            return None  # Subtotals may overlap, or leave a part out.
        return Total(stated=float(sums[0]), read=round(float(whole), 2), agrees=False)
