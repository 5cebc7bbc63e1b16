"""Where a portfolio's money is, and what it costs and pays."""

from finsense.cards import Amount, BarsCard, BarSeries, TableCard
from finsense.finance import allocation
from finsense.finance.allocation import Split
from finsense.tools.portfolio.book import MOST_NAMED, Book
from finsense.tools.portfolio.makeup import Makeup, makeups
from finsense.tools.result import Result, plain


def describe_allocation(result: Result, book: Book) -> None:
    made = makeups(book)
    result.say("")
    _split(result, book, "Asset class", {label: one.assets for label, one in made.items()})
    _split(result, book, "Sector", {label: one.sectors for label, one in made.items()})
    _split(result, book, "Country", {label: one.countries for label, one in made.items()})
    currencies: dict[str, Split] = {one.label: {one.currency: 100} for one in book.positions}
    _split(result, book, "Currency", currencies, cash_as=book.currency)
    _concentration(result, book)
    _through_funds(result, book, made)
    if any(one.kind == "fund" for one in book.positions):
        _yearly(result, book, "Fund fees", {label: one.fee for label, one in made.items()})
    _yearly(result, book, "Dividend income", {label: one.income for label, one in made.items()})


def _split(
    result: Result, book: Book, title: str, splits: dict[str, Split], cash_as: str = allocation.CASH
) -> None:
    found = allocation.allocate({**book.values, "": book.cash}, {**splits, "": {cash_as: 100}})
    slices = [one for one in found.slices if abs(one.share) >= 0.005]
    fact = book.about(result).fact
    parts = [
        f"{fact(f'weight of {one.name}', one.share, '%')} in {plain(one.name)}"
        for one in slices[:MOST_NAMED]
    ]
    covered = fact(f"share with a known {title.lower()}", found.covered, "%")
    result.say(f"- {title} (known for {covered}): {', '.join(parts)}.")
    if len(slices) > 1:
        bars = BarSeries(name="Weight", unit="%", values=[one.share for one in slices])
        names = [one.name for one in slices]
        result.cards.append(BarsCard(title=title, categories=names, series=[bars], **book.credit))


def _concentration(result: Result, book: Book) -> None:
    if len(book.values) > 1 and (found := allocation.concentration(book.values, cash=book.cash)):
        fact = book.about(result).fact
        line = f"- Concentration: {plain(found.largest)} is "
        line += f"{fact('largest_holding_weight', found.largest_share, '%')}"
        if len(book.values) > 5:
            line += f" and the largest five {fact('top_five_weight', found.top_five_share, '%')}"
        equal = fact("effective_holdings", round(found.effective_holdings, 1), "")
        shorts = " Shorts count by their size here." if min(book.values.values()) < 0 else ""
        like = f"{equal} equal holdings" if equal.value > 1 else "a single holding"
        result.say(f"{line}, which is like {like}.{shorts}")


def _through_funds(result: Result, book: Book, made: dict[str, Makeup]) -> None:
    funds = {label: one.companies for label, one in made.items() if one.companies}
    owned = allocation.exposures(book.values, funds, cash=book.cash)
    if twice := [one for one in owned if len(one.through) > 1]:
        parts = [
            f"{plain(one.symbol)} {book.about(result, one.symbol).fact('exposure', one.share, '%')}"
            for one in twice[:5]
        ]
        result.say(
            f"- Held more than once, counting funds' top holdings: at least {', '.join(parts)}."
        )
        result.cards.append(
            TableCard(
                title="Held more than once",
                columns=["Company", "At least", "Through"],
                rows=[
                    [e.symbol, Amount(value=e.share, unit="%"), ", ".join(e.through)] for e in twice
                ],
                note="A lower bound: funds list only their largest holdings.",
                **book.credit,
            )
        )
    for pair in allocation.overlaps(funds)[:3]:
        names = " and ".join(pair.funds)
        share = book.about(result).fact(f"overlap of {names}", pair.share, "%")
        result.say(f"- {plain(names)} overlap by at least {share}.")


def _yearly(result: Result, book: Book, title: str, given: dict[str, float | None]) -> None:
    if not (rates := {label: rate for label, rate in given.items() if rate is not None}):
        result.say(f"- {title}: not known for these holdings.")
        return
    found, whole = allocation.yearly(book.values, rates), book.about(result)
    measure = title.lower().replace(" ", "_")
    amount = book.money(whole, measure, found.amount)
    rate = whole.fact(f"{measure}_rate", found.rate, "%")
    share = book.share_of([one for one in book.positions if one.label in rates])
    covered = whole.fact(f"share_covered_by_{measure}", share, "%")
    result.say(
        f"- {title}: {amount} a year ({rate}), on the {covered} of the value that has a figure."
    )
