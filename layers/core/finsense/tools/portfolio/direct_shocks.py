"""A shock to a holding with no usable prices: its value times the move, and nothing more."""

from finsense.cards import Amount, TableCard
from finsense.finance.returns import TRADING_DAYS
from finsense.mentions.securities import listings_named
from finsense.tools.portfolio.book import Book, Position, listed
from finsense.tools.portfolio.factors import Cause
from finsense.tools.result import Result, plain

_NO_RANGE = (
    "This is the value held times the move, with no range, as there is too little price history."
)
_OTHERS = "Other holdings may move too, so the whole effect may be larger or smaller."


def describe_direct(book: Book, sizes: dict[Cause, float]) -> Result | None:
    """None unless prices are lacking, and each shock is to a holding whose value is known."""
    hit = {cause: [one for one in book.positions if _is_hit(one, cause)] for cause in sizes}
    if not (book.owned and all(hit.values()) and _lacks_prices(book)):
        return None
    values = {cause: sum(one.value for one in held) for cause, held in hit.items()}
    changes = {cause: values[cause] * size / 100 for cause, size in sizes.items()}
    result = Result()
    _say_whole(result, book, sizes, sum(changes.values()))

    result.say("\n|Holding|Value|Effect|Amount|\n|-|-:|-:|-:|")
    rows: list[list[Amount | str | None]] = []
    for cause, size in sizes.items():
        label = hit[cause][0].label
        one = book.about(result, label)
        facts = [
            book.money(one, "value", values[cause]),
            one.fact("expected_return", size, "%"),
            book.money(one, "expected_change", changes[cause]),
        ]
        result.say(f"|{plain(label)}|{'|'.join(map(str, facts))}|")
        rows.append([label, *(Amount(value=fact.value, unit=fact.unit) for fact in facts)])
    title, columns = f"{book.title}: what if", ["Holding", "Value", "Effect", "Amount"]
    result.cards.append(TableCard(title=title, columns=columns, rows=rows, **book.credit))

    book.notes.append(_NO_RANGE)
    others = [one.label for one in book.positions if not any(_is_hit(one, c) for c in sizes)]
    if others:
        book.notes.append(f"{_OTHERS} Left out: {listed([*dict.fromkeys(others)])}.")
    return result


def _is_hit(position: Position, cause: Cause) -> bool:
    """A file may list a bond or an option under its issuer's ticker. It is not the share."""
    if position.label != cause.security:
        return False
    return position.kind not in ("bond", "option") or not listings_named(position.label)


def _lacks_prices(book: Book) -> bool:
    days = {label: len(one.value.dates) for label, one in book.fetched.items()}
    return any(
        days.get(one.label, 0) < TRADING_DAYS for one in book.positions if one.kind != "cash"
    )


def _say_whole(result: Result, book: Book, sizes: dict[Cause, float], change: float) -> None:
    shocks = []
    for cause, size in sizes.items():
        given = result.about(str(cause.security), source="The question", as_of=book.today)
        shocks.append(f"{plain(cause.name)} {given.fact('assumed_move', size, cause.unit)}")
    whole = book.about(result)
    amount = book.money(whole, "direct_change", change)
    line = f"**{' and '.join(shocks)}:** The direct effect is {amount}."
    if book.total > 0 and not book.unvalued:
        share = whole.fact("direct_return", change / book.total * 100, "%")
        line += f" That alone moves your portfolio by {share}."
    result.say(line)
