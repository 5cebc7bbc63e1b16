"""A card as a table in the terminal."""

from collections.abc import Sequence

from rich.table import Table
from rich.text import Text

from finsense.cards import Amount, BarsCard, Card, SourcesCard, TableCard
from finsense.cards.forecast import ForecastCard
from finsense.cards.holdings import HoldingsCard
from finsense.cards.shariah import RatioTest, VerdictCard
from finsense.evidence.formatting import formatted, measure_name
from finsense_local.terminal import printable

MOST_ROWS = 25

type Cell = Amount | str | None
type Grid = tuple[list[str], Sequence[Sequence[Cell]]]

_OUTCOMES = {True: "passes", False: "fails", None: "unknown"}


def card_table(card: Card) -> Table | None:
    """None for a card that is a picture, or that has no rows."""
    columns, rows = _grid(card)
    if not rows:
        return None
    left_out = len(rows) - MOST_ROWS
    more = f"{left_out} more rows are in the web app." if left_out > 0 else None
    caption = " ".join(filter(None, [more, card.note]))
    table = Table(title=_cell(card.title), caption=_cell(caption))
    for index, column in enumerate(columns):
        has_figures = any(isinstance(row[index], Amount) for row in rows)
        table.add_column(_cell(column), overflow="fold", no_wrap=has_figures)
    for row in rows[:MOST_ROWS]:
        table.add_row(*map(_cell, row))
    return table


def _grid(card: Card) -> Grid:
    match card:
        case TableCard():
            return card.columns, card.rows
        case BarsCard():
            return ["", *(series.name for series in card.series)], [
                [name, *(_amount(series.values[index], series.unit) for series in card.series)]
                for index, name in enumerate(card.categories)
            ]
        case SourcesCard():
            return ["Title", "Date", "Address"], [
                [link.title, str(link.published or ""), link.url] for link in card.links
            ]
        case ForecastCard():
            return ["Outcome", "Chance"], [
                [each.name, _amount(100 * each.chance, "%")] for each in card.forecast.scenarios
            ]
        case VerdictCard():
            return ["Security", "Test", "Value", "Limit", "Result", "Statements"], [
                [verdict.symbol, *_ratio(test)]
                for verdict in card.verdicts
                for test in verdict.tests
            ]
        case HoldingsCard():
            return ["Account", "Holding", "Quantity", "Value"], [
                [account.name, row.label, _amount(row.quantity, ""), row.value]
                for account in card.accounts
                for row in account.rows
            ]
    return [], []


def _ratio(test: RatioTest) -> list[Cell]:
    limit = None if test.limit is None else f"{test.must_be} {formatted(test.limit, test.unit)}"
    value, day = _amount(test.value, test.unit), str(test.as_of or "")
    return [measure_name(test.measure), value, limit, _OUTCOMES[test.passed], day]


def _amount(value: float | None, unit: str) -> Amount | None:
    return None if value is None else Amount(value=value, unit=unit)


def _cell(cell: Cell) -> Text:
    if isinstance(cell, Amount):
        return Text(printable(formatted(cell.value, cell.unit)), justify="right")
    return Text(printable(cell or ""))
