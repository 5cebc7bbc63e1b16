"""The chat's facts, this turn's cards and the user's spreadsheets, as inputs to code."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import zip_longest

from finsense.cards import Amount, BarsCard, Card, ChartCard, TableCard
from finsense.documents.holdings import values
from finsense.documents.sheet import Sheet
from finsense.sandbox.inputs import Cell, Columns, Inputs, spacing
from finsense.store.files import File
from finsense.tools.files.lookup import attached, once_read
from finsense.tools.files.tables import table_files, tables_of
from finsense.tools.tool import Context, Gathered

SOURCE = "Python code"
_LISTED = 12
_FUNCTIONS = """\
Reading: fact(id) gives a number. series(name, ..., every="day"|"week"|"month"|"quarter"|"year", \
start=date) gives {"dates": [date], name: [number]} on shared dates. columns(table, sheet="") \
gives {header: [cell]}.
Statistics: returns(prices) as fractions, correlation(x, y), covariance(x, y), \
linear_regression(x, y) as (slope, intercept), percentile(values, percent), normal_cdf(z), \
normal_inv_cdf(p).
Reporting: result(name, value, unit), chart(title, {"dates" or labels: [...], name: [...]}, unit), \
table(title, {header: [...]}, {header: unit}). A unit is a currency code, "%" (in percent), "x" or \
a noun.
Modules: math, statistics, random, datetime, json, re, itertools, collections. There is no numpy, \
pandas, yield or del."""


def inputs_for(context: Context, gathered: Gathered) -> Inputs:
    for file in attached(context):
        if file.is_pending:
            once_read(context.user, file.id)
    # Code's own cards may hold unverified cells, which a second run must not turn into data.
    cards = [card for card in reversed(gathered.cards) if not card.source.startswith(SOURCE)]
    ids = {fact.name: fact.subject for fact in gathered.facts}
    lines = [line for card in cards if isinstance(card, ChartCard) for line in card.lines]
    uploads = [(file.name, _sheets(context.user, file)) for file in table_files(context.user)]
    return Inputs(
        facts={fact.id: fact for fact in gathered.facts},
        lines=_by_name((ids.get(line.name, line.name), line) for line in lines if line.dates),
        tables=_by_name([*_tables_in(cards), *uploads]),
    )


def guide(inputs: Inputs) -> list[str]:
    """What there is to work with. It follows an error, so the tool's description can be short."""
    facts = [f"{fact.id} ({fact.subject} {fact.measure})" for fact in inputs.facts.values()]
    series = [f"{name!r} ({spacing(line)})" for name, line in inputs.lines.items()]
    return [
        f"Latest facts: {'; '.join(facts[-_LISTED:]) or 'none'}.",
        f"Series: {'; '.join(series) or 'none; fetch prices or macro series first, in this turn'}.",
        f"Tables: {'; '.join(map(repr, [*inputs.tables][:_LISTED])) or 'none'}.",
        *_FUNCTIONS.splitlines(),
    ]


def _by_name[Value](named: Iterable[tuple[str, Value]]) -> dict[str, Value]:
    """The first keeps a name that several share."""
    found: dict[str, Value] = {}
    for name, value in named:
        unique, count = name, 1
        while unique in found:
            unique = f"{name} #{(count := count + 1)}"
        found[unique] = value
    return found


def _tables_in(cards: Sequence[Card]) -> Iterator[tuple[str, Callable[[str], Columns]]]:
    for card in cards:
        if isinstance(card, TableCard | BarsCard):
            yield card.title, partial(_columns_of_card, card)


def _columns_of_card(card: TableCard | BarsCard, _sheet: str) -> Columns:
    if isinstance(card, BarsCard):
        return {"labels": [*card.categories], **{one.name: [*one.values] for one in card.series}}
    rows = [[c.value if isinstance(c, Amount) else c for c in row] for row in card.rows]
    return _by_name((str(name), [*cells]) for name, *cells in zip_longest(card.columns, *rows))


def _sheets(user: str, file: File) -> Callable[[str], Columns]:
    load = cache(lambda: tables_of(user, file))

    @cache
    def read(name: str) -> Columns:
        sheets = [sheet for sheet in load() if any(map(any, sheet.rows))]
        for sheet in sheets:
            if name in ("", sheet.name):
                return _columns_of_sheet(sheet)
        raise KeyError(f"The sheets of {file.name} are {[sheet.name for sheet in sheets]}.")

    return read


def _columns_of_sheet(sheet: Sheet) -> Columns:
    """The header is the first row that is nearly as full as any, so a title above it is skipped."""
    rows = [row for row in sheet.rows if any(row)]
    filled = [sum(map(bool, row)) for row in rows]
    enough = min(max(filled), max(2, max(filled) * 0.6))
    header = next(at for at, count in enumerate(filled) if count >= enough)
    comma = values.has_decimal_comma(cell for row in rows[header + 1 :] for cell in row)
    return _by_name(
        (name, _typed(cells, decimal_comma=sheet.separator == ";" if comma is None else comma))
        for name, *cells in zip_longest(*rows[header:], fillvalue="")
        if name or any(cells)
    )


def _typed(texts: list[str], *, decimal_comma: bool) -> list[Cell]:
    """Dates that could be read either way, as 03/04/2025 can, stay text."""
    day_first = values.is_day_first(texts)

    def typed(text: str) -> Cell:
        if values.is_blank(text):
            return None
        if values.ANY_DATE.match(text):
            return text if day_first is None else values.day(text, day_first) or text
        number = values.number(
            text.removesuffix("%").strip() if "%" in text else text, decimal_comma
        )
        return text if number is None else float(number)

    return list(map(typed, texts))
