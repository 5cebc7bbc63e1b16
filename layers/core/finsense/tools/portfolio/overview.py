from finsense.cards import Amount, TableCard
from finsense.store import portfolios
from finsense.tools.portfolio import cues
from finsense.tools.portfolio.allocation import describe_allocation
from finsense.tools.portfolio.book import MOST_NAMED, Book, Position, listed
from finsense.tools.portfolio.valuation import open_book
from finsense.tools.result import Result, plain
from finsense.tools.tool import Command, Context, tool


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
    cue=cues.overview,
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
    for title, measure, known, (change, base) in (
        ("Day's move", "day_change", *_day_change(book.positions)),
        ("Gain against cost", "gain", *_gain(book.positions)),
    ):
        if base:
            amount = book.money(whole, measure, change)
            percent = whole.fact(f"{measure}_percent", change / base * 100, "%")
            covered = whole.fact(f"share_covered_by_{measure}", book.share_of(known), "%")
            result.say(f"- {title}: {amount} ({percent}), on {covered} of the value.")


def _day_change(positions: list[Position]) -> tuple[list[Position], tuple[float, float]]:
    """The positions for which it is known; then the change, and what it is a change of."""
    changes = [(one, one.day_change) for one in positions if one.day_change is not None]
    base = sum(abs(one.value - change) for one, change in changes)
    return [one for one, _ in changes], (sum(change for _, change in changes), base)


def _gain(positions: list[Position]) -> tuple[list[Position], tuple[float, float]]:
    # Files give what a short raised with either sign.
    costs = [(p, abs(p.cost) * (-1 if p.value < 0 else 1)) for p in positions if p.cost is not None]
    gain = sum(one.value - cost for one, cost in costs)
    return [one for one, _ in costs], (gain, sum(abs(cost) for _, cost in costs))


def _describe_holdings(result: Result, book: Book) -> None:
    def weight(value: float) -> Amount | None:
        return Amount(value=value / book.total * 100, unit="%") if book.total > 0 else None

    rows: list[list[Amount | str | None]] = []
    if book.positions:
        result.say("\n|Holding|Quantity|Value|Weight|Day|Gain|Gain on cost|\n|-|" + "-:|" * 6)
    for label, group in book.by_label.items():
        value, (_, (moved, before)), (_, (gain, cost)) = (
            book.values[label],
            _day_change(group),
            _gain(group),
        )
        counts = [one.quantity for one in group if one.quantity is not None]
        figures = {
            "quantity": Amount(value=sum(counts), unit="") if len(counts) == len(group) else None,
            "value": Amount(value=value, unit=book.currency),
            "weight": weight(value),
            "day_change_percent": Amount(value=moved / before * 100, unit="%") if before else None,
            "gain": Amount(value=gain, unit=book.currency) if cost else None,
            "gain_percent": Amount(value=gain / cost * 100, unit="%") if cost else None,
        }
        marked = label + (" †" if any(one.at_file_value for one in group) else "")
        rows.append([marked, group[0].name, *figures.values()])
        if len(rows) <= 2 * MOST_NAMED:
            fact = book.about(result, label).fact
            cells = [fact(name, a.value, a.unit) if a else "–" for name, a in figures.items()]
            result.say(f"|{plain(marked)}|{'|'.join(map(str, cells))}|")
    if smaller := [*book.values][2 * MOST_NAMED :]:
        more = "" if smaller[60:] else f": {plain(', '.join(smaller))}"
        result.say(f"\nThe table on screen also has the smaller holdings{more}.")
    if book.cash:
        cash = Amount(value=book.cash, unit=book.currency)
        rows.append(["Cash", None, None, cash, weight(book.cash), None, None, None])
    columns = ["Holding", "Name", "Quantity", "Value", "Weight", "Day", "Gain", "Gain %"]
    result.cards.append(TableCard(title="Holdings", columns=columns, rows=rows, **book.credit))
