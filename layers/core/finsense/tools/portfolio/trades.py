"""Trades on paper: the portfolio before and after, and the gain that the sales realise."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import ConfigDict, Field

from finsense.cards import Amount, TableCard
from finsense.errors import UserFacingError
from finsense.evidence.facts import Fact
from finsense.finance import trades
from finsense.finance.allocation import CASH, allocate
from finsense.mentions.securities import unmistakable
from finsense.model import Model
from finsense.tools.market.lookup import Symbol
from finsense.tools.market.tables import tabulate
from finsense.tools.portfolio.book import MOST_NAMED, WHOLE, Book, Position, listed
from finsense.tools.portfolio.makeup import BONDS, STOCKS, makeups
from finsense.tools.portfolio.prices import holdings_series
from finsense.tools.portfolio.valuation import position_in, priced
from finsense.tools.result import Result, plain

_CLASSES = {"stocks": STOCKS, "equities": STOCKS, "bonds": BONDS, "sukuk": BONDS}
_US_FUNDS = {STOCKS: "SPY", BONDS: "AGG"}
_SHARIAH_FUNDS = {STOCKS: "SPUS", BONDS: "SPSK"}


class Trade(Model):
    """Without `sell` the money is from cash, and without `buy` it goes there."""

    model_config = ConfigDict(extra="forbid")

    sell: Symbol | None = None
    buy: Symbol | None = None
    percent: Annotated[float, Field(gt=0, le=100)] | None = None
    amount: Annotated[float, Field(gt=0, lt=1e15)] | None = None


def describe_trades(
    book: Book, wanted: list[Trade], target: dict[str, float], *, shariah: bool
) -> Result:
    classes = {
        label: made.main_asset or "" for label, made in makeups(book, funds_only=True).items()
    }

    traded = {label: kind for label, kind in classes.items() if kind and label in book.fetched}

    def spread(name: str | None, size: float, among: dict[str, str] = classes) -> dict[str, float]:
        """Over one security, over all that is held of an asset class, or over nothing for cash."""
        if not name or name.title() == CASH:
            return {}
        if not (kind := _CLASSES.get(name.lower())):
            return {book.label_of(name): size}
        if unknown := [s for s, known in among.items() if not known and s not in target]:
            raise UserFacingError(
                f"It is not known whether {listed(unknown)} is stocks or bonds. Name each holding."
            )
        if kind not in among.values() and book.currency == "USD":
            return {(_SHARIAH_FUNDS if shariah or name == "sukuk" else _US_FUNDS)[kind]: size}
        return trades.spread_target(book.values, among, {kind: size})

    if sum(target.values()) > 100.5:  # with cash, which `rebalance` is not told of
        raise UserFacingError("The target adds up to more than 100%.")
    if target:
        shares = _summed(spread(name, share) for name, share in target.items())
        return _describe(book, trades.rebalance(book.values, shares, cash=book.cash))
    orders = []
    for trade in wanted:
        sold = spread(trade.sell, 1)
        amount = _amount(trade, sum(book.values.get(s, 0) for s in sold) if sold else book.cash)
        orders += [spread(trade.sell, -amount), spread(trade.buy, amount, traded)]
    return _describe(book, _summed(orders))


def _summed(parts: Iterable[dict[str, float]]) -> dict[str, float]:
    totals: defaultdict[str, float] = defaultdict(float)
    for part in parts:
        for name, amount in part.items():
            totals[name] += amount
    return {name: amount for name, amount in totals.items() if abs(amount) >= 0.005}


def _amount(trade: Trade, held: float) -> float:
    if trade.amount and trade.percent:
        raise UserFacingError("Give a trade's amount or its percent, not both.")
    if not trade.sell and not (trade.amount or trade.percent):
        raise UserFacingError("Say how much to buy: an amount, or a percent of the cash.")
    if held <= 0 and (trade.sell or trade.percent):
        raise UserFacingError(f"No {trade.sell or 'cash'} is held, so none can be sold.")
    return trade.amount or held * (trade.percent or 100) / 100


def _describe(book: Book, orders: dict[str, float]) -> Result:
    result = Result()
    if not orders:
        return Result(text="That needs no trades.")
    after = _after(book, orders)
    result.say(f"**{plain(book.title)}**, with trades on paper only:\n")
    rows: list[list[Amount | str | None]] = []
    for label, amount in sorted(orders.items(), key=lambda order: -abs(order[1])):
        side, one = "Buy" if amount > 0 else "Sell", book.about(result, label)
        weights = [b.values.get(label, 0) / b.total * 100 for b in (book, after)]
        size = Amount(value=abs(amount), unit=book.currency)
        rows.append([side, label, size, *(Amount(value=weight, unit="%") for weight in weights)])
        if len(rows) <= 2 * MOST_NAMED:
            money = book.money(one, side.lower(), abs(amount))
            old, new = map(one.fact, ("weight_before", "weight_after"), weights, ("%", "%"))
            result.say(f"- {side} {money} of {plain(label)}, taking it from {old} to {new}.")
    if (added := after.total - book.total) > 0.005:
        result.say(f"- It needs {book.money(book.about(result), 'new_money', added)} of new money.")
    columns = ["Trade", "Holding", "Amount", "Weight before", "Weight after"]
    result.cards.append(TableCard(title="Trades", columns=columns, rows=rows, **book.credit))
    sides = {"Before": _figures(result, book, "before"), "After": _figures(result, after, "after")}
    tabulate(result, sides, title="Before and after", **book.credit)
    if book.owned:
        _say_gains(result, book, orders)
    return result


def _after(book: Book, orders: dict[str, float]) -> Book:
    values, cash = trades.after_trades(book.values, orders, cash=book.cash)
    new = priced([unmistakable(s) for s in values if s not in book.values], None, book.since)
    known = {label: group[0] for label, group in book.by_label.items()}
    known |= {label: position_in(one.value.security, 0) for label, one in new.items()}
    positions = [replace(known[label], value=value) for label, value in values.items()]
    # What a purchase overdraws is new money, not a loan.
    cash = max(cash, min(book.cash, 0))
    return replace(book, positions=positions, cash=cash, fetched=book.fetched | new)


def _figures(result: Result, book: Book, when: str) -> dict[str, Fact]:
    from finsense.finance.risk import analyse

    splits = {label: made.assets for label, made in makeups(book, funds_only=True).items()}
    slices = allocate(book.values, splits, cash=book.cash).slices
    figures = {one.name.lower(): one.share for one in slices if abs(one.share) >= 0.005}
    with suppress(UserFacingError):  # all cash, or nothing that has prices
        risk = analyse(book.values, holdings_series(book), cash=book.cash)
        figures |= {
            "volatility": risk.performance.volatility,
            "value_at_risk": risk.value_at_risk,
            "max_drawdown": risk.performance.max_drawdown,
            "share_covered_by_risk": risk.coverage.share,
        }
    whole = result.about(WHOLE, **book.credit)
    return {name: whole.fact(f"{name}_{when}", percent, "%") for name, percent in figures.items()}


def _say_gains(result: Result, book: Book, orders: dict[str, float]) -> None:
    """A holding in several accounts is sold from each in proportion."""
    figures = _summed(
        _realised(book, one, min(-amount / book.values[label], 1))
        for label, amount in orders.items()
        if amount * book.values.get(label, 0) < 0  # a sale, or the closing of a short
        for one in book.by_label[label]
        if one.kind != "cash"
    )
    whole = book.about(result)
    said = [
        f"{title}: {book.money(whole, title.lower().replace(' ', '_'), amount)}."
        for title, amount in figures.items()
    ]
    if said:
        result.say(f"\n{' '.join(said)} Oldest lots go first; tax and costs are not deducted.")


def _realised(book: Book, one: Position, part: float) -> dict[str, float]:
    sold = abs(one.value) * part
    if one.tax_type in ("tax_deferred", "tax_free"):
        return {"Sold in tax-sheltered accounts": sold}
    if not (held := sum(lot.quantity for lot in one.lots)):
        return {"Sold with no known cost": sold}
    gain = trades.realised_gain(one.lots, abs(held) * part, one.value / held, book.today)
    terms = {"Long-term part": gain.long_term, "Short-term part": gain.short_term}
    return {
        "Realised gain" if one.tax_type else "Realised gain if the account is taxable": gain.total,
        **(terms if book.home.country == "US" else {}),
        "Sold with no known cost": sold * (1 - gain.covered / 100),
    }
