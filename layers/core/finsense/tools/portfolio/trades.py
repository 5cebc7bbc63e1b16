"""Trades on paper: the portfolio before and after, and the gain that the sales realise."""

from contextlib import suppress
from dataclasses import replace

from finsense.cards import Amount, TableCard
from finsense.errors import UserFacingError
from finsense.finance.allocation import allocate
from finsense.finance.coverage import net_value
from finsense.finance.trades import CENT, after_trades, realised_gain
from finsense.mentions.securities import unmistakable
from finsense.tools.market.tables import tabulate
from finsense.tools.portfolio.book import AT_TODAYS_RATE, MOST_NAMED, WHOLE, Book, Position
from finsense.tools.portfolio.makeup import makeups
from finsense.tools.portfolio.orders import summed
from finsense.tools.portfolio.prices import holdings_series
from finsense.tools.portfolio.valuation import position_in, priced
from finsense.tools.result import Result, plain

LEAST_COMPARED = 90
"""Percent of the value. With less, a trade seems to change the risk by changing what is counted."""


def describe_trades(book: Book, orders: dict[str, float]) -> Result:
    if not orders:
        return Result(text="That needs no trades.")
    net_value(book.total)  # refuses a portfolio that has no weights
    result, after = Result(), _after(book, orders)
    _say_orders(result, book, after, orders)
    _compare(result, book, after)
    if book.owned:
        _say_gains(result, book, orders)
    return result


def _say_orders(result: Result, before: Book, after: Book, orders: dict[str, float]) -> None:
    result.say(f"**{plain(before.heading)}**, with trades on paper only:\n")
    rows: list[list[Amount | str | None]] = []
    for label, amount in sorted(orders.items(), key=lambda order: -abs(order[1])):
        side = "Buy" if amount > 0 else "Sell"
        old, new = (book.values.get(label, 0) / book.total * 100 for book in (before, after))
        size = Amount(value=abs(amount), unit=before.currency)
        rows.append([side, label, size, Amount(value=old, unit="%"), Amount(value=new, unit="%")])
        if len(rows) <= 2 * MOST_NAMED:
            fact = before.about(result, label).fact
            money = fact(side.lower(), size.value, size.unit)
            was, will_be = fact("weight_before", old, "%"), fact("weight_after", new, "%")
            result.say(f"- {side} {money} of {plain(label)}, taking it from {was} to {will_be}.")
    if (added := after.total - before.total) > CENT:
        needed = before.money(before.about(result), "new_money", added)
        result.say(f"- It needs {needed} of new money.")
    columns = ["Trade", "Holding", "Amount", "Weight before", "Weight after"]
    result.cards.append(TableCard(title="Trades", columns=columns, rows=rows, **before.credit))


def _after(book: Book, orders: dict[str, float]) -> Book:
    values, cash = after_trades(book.values, orders, cash=book.cash)
    new = priced([unmistakable(s) for s in values if s not in book.values], None, book.since)
    known = {label: group[0] for label, group in book.by_label.items()}
    known |= {label: position_in(one.value.security, 0) for label, one in new.items()}
    positions = [replace(known[label], value=value) for label, value in values.items()]
    # What a purchase overdraws is new money, not a loan.
    cash = max(cash, min(book.cash, 0))
    return replace(book, positions=positions, cash=cash, fetched=book.fetched | new)


def _compare(result: Result, before: Book, after: Book) -> None:
    books = {"before": before, "after": after}
    mixes = {when: _mix(book) for when, book in books.items()}
    none_of_any = dict.fromkeys(mixes["before"] | mixes["after"], 0.0)
    risks = {when: _risk(book) for when, book in books.items()}
    # A side that is all cash has no risk figures, and lacks nothing.
    is_measured = all(risks[when] or not book.positions for when, book in books.items())
    columns = {}
    for when, book in books.items():
        fact = result.about(WHOLE, **book.credit).fact
        figures = none_of_any | mixes[when] | (risks[when] if is_measured else {})
        columns[when.title()] = {
            name: fact(f"{name}_{when}", v, "%") for name, v in figures.items()
        }
    tabulate(result, columns, title="Before and after", **before.credit)
    if not is_measured:
        result.say("\nRisk is not compared, as too much of the portfolio has no price history.")


def _mix(book: Book) -> dict[str, float]:
    splits = {label: made.assets for label, made in makeups(book, funds_only=True).items()}
    slices = allocate(book.values, splits, cash=book.cash).slices
    return {one.name.lower(): one.share for one in slices if abs(one.share) >= 0.005}


def _risk(book: Book) -> dict[str, float]:
    from finsense.finance.risk import analyse

    with suppress(UserFacingError):  # all cash, or too little that has prices
        risk = analyse(book.values, holdings_series(book), cash=book.cash)
        if risk.coverage.share >= LEAST_COMPARED:
            return {
                "volatility": risk.performance.volatility,
                "value_at_risk": risk.value_at_risk,
                "max_drawdown": risk.performance.max_drawdown,
                "share_covered_by_risk": risk.coverage.share,
            }
    return {}


def _say_gains(result: Result, book: Book, orders: dict[str, float]) -> None:
    """A holding in several accounts is sold from each in proportion."""
    parts = []
    for label, amount in orders.items():
        # What a sale reduces, or the shorts that a purchase closes.
        closing = [one for one in book.by_label.get(label, []) if one.value * amount < 0]
        held = sum(one.value for one in closing)
        parts += [(one, min(-amount / held, 1)) for one in closing if one.kind != "cash"]
    if any(one.cost_is_converted for one, _ in parts):
        book.notes.append(AT_TODAYS_RATE)
    figures = summed(_realised(book, one, part) for one, part in parts)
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
    gain = realised_gain(one.lots, abs(held) * part, one.value / held, book.today)
    terms = {"Long-term part": gain.long_term, "Short-term part": gain.short_term}
    return {
        "Realised gain" if one.tax_type else "Realised gain if the account is taxable": gain.total,
        **(terms if book.home.country == "US" else {}),
        "Sold with no known cost": sold * (1 - gain.covered / 100),
    }
