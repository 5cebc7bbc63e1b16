from math import copysign
from typing import NamedTuple

from finsense.cards import Amount, TableCard
from finsense.store import portfolios
from finsense.tools.portfolio import cues
from finsense.tools.portfolio.allocation import describe_allocation
from finsense.tools.portfolio.book import AT_TODAYS_RATE, MOST_NAMED, Book, Position, listed
from finsense.tools.portfolio.valuation import open_book
from finsense.tools.reach import only_now
from finsense.tools.result import Result, plain
from finsense.tools.tool import Command, Context, tool

MOST_LISTED = 60


def _standing(context: Context) -> str | None:
    stored = portfolios.load(context.user)
    if stored.is_empty:
        return None
    by_size = sorted(stored.holdings, key=lambda held: -abs(held.value or held.cost or 0))
    # Only listings are named: the rest is a file's own text, which belongs in quoted evidence.
    symbols = list(dict.fromkeys(held.listing for held in by_size if held.listing))
    holds = f" with {listed(symbols)}" if symbols else ""
    return f"The user has a saved portfolio{holds}. Call `portfolio` and weigh it before advising."


@tool(
    executor="market",
    doing="Valuing your portfolio",
    commands=(Command("portfolio", "Your holdings, allocation and fees", "", lambda _: {}),),
    cue=only_now(cues.overview),
    standing=_standing,
    seconds=25,
)
def portfolio(context: Context) -> Result:
    """The user's holdings: value, day's move, gain, allocation, overlap, fees and income."""
    book, result = open_book(context), Result()
    _describe_whole(result, book)
    _describe_holdings(result, book)
    if book.total > 0 and book.positions:
        describe_allocation(result, book)
    return book.with_caveats(result)


def _describe_whole(result: Result, book: Book) -> None:
    whole = book.about(result)
    line = f"**Your portfolio** is worth {book.money(whole, 'value', book.total)} on {book.as_of}"
    cash = f", with {book.money(whole, 'cash', book.cash)} in cash" if book.cash else ""
    result.say(f"{line}{cash}.\n")
    if book.unvalued:
        result.say("- That leaves out what could not be valued, and percentages are of the rest.")
    if stated := [one for one in book.positions if one.at_file_value]:
        share = whole.fact("share_at_statement_value", book.share_of(stated), "%")
        result.say(f"- {share} of it is at a statement's value (†), which may be out of date.")
    for title, measure, change in (
        ("Day's move", "day_change", _day_change(book.positions)),
        ("Gain against cost", "gain", _gain(book.positions)),
    ):
        if change:
            amount = book.money(whole, measure, change.amount)
            percent = whole.fact(f"{measure}_percent", change.percent, "%")
            covered = whole.fact(f"share_covered_by_{measure}", book.share_of(change.known), "%")
            result.say(f"- {title}: {amount} ({percent}), on {covered} of the value.")
    if any(one.cost_is_converted for one in book.positions):
        book.notes.append(AT_TODAYS_RATE)


class _Change(NamedTuple):
    amount: float
    percent: float
    known: list[Position]


def _since(starts: list[tuple[Position, float]]) -> _Change | None:
    """From what each of these positions was worth before."""
    amount = sum(one.value - start for one, start in starts)
    base = sum(abs(start) for _, start in starts)
    return _Change(amount, amount / base * 100, [one for one, _ in starts]) if base else None


def _day_change(positions: list[Position]) -> _Change | None:
    return _since([(p, p.value - p.day_change) for p in positions if p.day_change is not None])


def _gain(positions: list[Position]) -> _Change | None:
    # Files give what a short raised with either sign.
    return _since([(p, copysign(p.cost, p.value)) for p in positions if p.cost is not None])


def _describe_holdings(result: Result, book: Book) -> None:
    def weight(value: float) -> Amount | None:
        return Amount(value=value / book.total * 100, unit="%") if book.total > 0 else None

    rows: list[list[Amount | str | None]] = []
    if book.positions:
        result.say("\n|Holding|Quantity|Value|Weight|Day|Gain|Gain on cost|\n|-|" + "-:|" * 6)
    for label, group in book.by_label.items():
        value, day, gain = book.values[label], _day_change(group), _gain(group)
        counts = [one.quantity for one in group if one.quantity is not None]
        figures = {
            "quantity": Amount(value=sum(counts), unit="") if len(counts) == len(group) else None,
            "value": Amount(value=value, unit=book.currency),
            "weight": weight(value),
            "day_change_percent": Amount(value=day.percent, unit="%") if day else None,
            "gain": Amount(value=gain.amount, unit=book.currency) if gain else None,
            "gain_percent": Amount(value=gain.percent, unit="%") if gain else None,
        }
        marked = label + (" †" if any(one.at_file_value for one in group) else "")
        rows.append([marked, *figures.values()])
        if len(rows) <= 2 * MOST_NAMED:
            fact = book.about(result, label).fact
            cells = [fact(name, a.value, a.unit) if a else "–" for name, a in figures.items()]
            result.say(f"|{plain(marked)}|{'|'.join(map(str, cells))}|")
    if smaller := [*book.values][2 * MOST_NAMED :]:
        more = "" if smaller[MOST_LISTED:] else f": {plain(', '.join(smaller))}"
        result.say(f"\nThe table on screen also has the smaller holdings{more}.")
    if book.cash:
        cash = Amount(value=book.cash, unit=book.currency)
        rows.append(["Cash", None, cash, weight(book.cash), None, None, None])
    columns = ["Holding", "Quantity", "Value", "Weight", "Day", "Gain", "Gain %"]
    result.cards.append(TableCard(title="Holdings", columns=columns, rows=rows, **book.credit))
