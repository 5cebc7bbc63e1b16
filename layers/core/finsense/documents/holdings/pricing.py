"""A position's or a trade's price, value and cost, in units that agree with one another."""

from decimal import Decimal

from finsense.documents.holdings import values
from finsense.documents.holdings.entries import Cells, Entry, Money

_PER_HUNDRED = Decimal("0.01")
_CONTRACT = Decimal(100)


def multiplier(entry: Entry) -> Decimal:
    """Bonds are priced per 100 of face value, and an option contract covers 100 shares."""
    if entry.security.is_option or entry.kind == "option":
        return _CONTRACT
    return _PER_HUNDRED if entry.kind == "bond" else Decimal(1)


def price_entry(entry: Entry, cells: Cells, worth: Money) -> bool:
    """Fills in the entry's money. False if the row contradicts itself."""
    has = entry.table.columns.has
    entry.exchange = cells.text("exchange")
    entry.acquired = cells.day("acquired", "traded") if has("acquired", "traded") else None
    # A plain "Price" is what was paid, if it stands beside a current price or a purchase date.
    paid = has("quote") or (has("acquired") and not has("value", "amount"))
    paid = paid and not has("unit_cost", "cost")
    entry.price, currency = cells.money("quote") if paid else cells.money("quote", "price")
    unit_cost, cost_currency = cells.money("price" if paid else "unit_cost")
    value, value_currency = worth
    entry.currency = currency or cells.currency()
    if value is not None and entry.price is None:
        entry.currency = value_currency or entry.currency
    entry.currency = entry.currency or value_currency or cost_currency
    if value_currency not in (None, entry.currency):
        value = None
    if entry.quantity and entry.quantity < 0 and value:
        value = -abs(value)
    scale, is_consistent = _scale(entry, value)
    if scale == _PER_HUNDRED and entry.price and _is_in_hundredths(entry, entry.price):
        entry.price, scale = entry.price / 100, Decimal(1)
        unit_cost = unit_cost and unit_cost / 100
    elif scale == _PER_HUNDRED:
        entry.kind = "bond"
    if value is None and entry.quantity and entry.price:  # A price of zero stands for none.
        value = entry.quantity * entry.price * scale
    entry.value = value
    entry.cost, entry.cost_currency = cells.money("cost")
    if entry.cost is None and unit_cost and entry.quantity:
        entry.cost, entry.cost_currency = entry.quantity * unit_cost * scale, cost_currency
    if entry.cost and entry.quantity:
        entry.cost = entry.cost.copy_sign(entry.quantity)
    return is_consistent


def price_trade(entry: Entry, cells: Cells) -> Decimal | None:
    """Fills in what the units cost, with fees where the row has them. Gives the price."""
    price, currency = cells.money("unit_cost", "price")
    amount, paid_in = cells.money("cost", "amount")
    if not amount and entry.table.columns.has_debits:
        amount, paid_in = cells.money("debit")
    amount = amount and abs(amount)
    entry.currency = currency or cells.currency() or paid_in
    entry.exchange = cells.text("exchange")
    entry.price = cells.money("quote")[0]
    entry.cost, entry.cost_currency = (amount, paid_in) if amount else (None, None)
    if price and entry.quantity:
        gross = abs(entry.quantity * price)
        is_per_hundred = amount and amount < gross and values.close(gross / 100, amount, 0.1)
        if is_per_hundred and entry.currency != "GBP":
            entry.kind = "bond"
        gross *= multiplier(entry)
        if (
            not amount
            or paid_in not in (None, entry.currency)
            # With no currency named, an amount far from quantity times price is in another.
            or not (paid_in or values.close(gross, amount, 0.05))
            or _is_converted(amount, gross, cells.number("fx_rate"))
        ):
            entry.cost, entry.cost_currency = gross, entry.currency
    return price or (abs(amount / entry.quantity) if amount and entry.quantity else None)


def _is_converted(amount: Decimal, gross: Decimal, rate: Decimal | None) -> bool:
    """Whether the row's exchange rate, quoted either way, explains the amount better than none."""
    if not rate:
        return False
    return min(abs(amount - gross * rate), abs(amount - gross / rate)) < abs(amount - gross)


def _is_in_hundredths(entry: Entry, price: Decimal) -> bool:
    """Pence or cents, though the header is silent. A bond's price is never far above 100."""
    return entry.kind != "bond" and (entry.currency == "GBP" or price > 250)


def _scale(entry: Entry, value: Decimal | None) -> tuple[Decimal, bool]:
    """What quantity times price must be multiplied by, and whether the row's value bears it out."""
    if not (entry.quantity and entry.price and value):
        return multiplier(entry), True
    product = entry.quantity * entry.price
    for scale in (Decimal(1), _PER_HUNDRED, multiplier(entry)):
        if values.close(product * scale, value, 0.03):
            return scale, True
    # A CUSIP alone, priced near par, is a bond even where the figures are off.
    near_par = entry.security.cusip and not entry.security.symbol and 50 < entry.price < 150
    return _PER_HUNDRED if near_par else multiplier(entry), False
