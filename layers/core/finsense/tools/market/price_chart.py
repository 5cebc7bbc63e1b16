"""Prices as lines: one alone, several rebased, or beside a macro series."""

from datetime import timedelta

from finsense.cards import ChartCard, Line
from finsense.providers.price_data import History
from finsense.tools.market.lookup import credit

DRAWN_DAILY = timedelta(days=731)


def price_chart(histories: list[History], label: str, overlay: ChartCard | None) -> ChartCard:
    lines = [_line(history) for history in histories]
    card = ChartCard(
        title=f"{', '.join(line.name for line in lines)}: {label}",
        lines=lines,
        rebased=len(lines) > 1 and not overlay,
        **credit(*histories),
    )
    shares = [history for history in histories if history.security.is_share]
    if shares and all(history.is_restated for history in shares):
        card.note = "Closes are adjusted for dividends and splits."
    if overlay:
        # The card would rebase the macro series too, and a rate must keep its own axis.
        prices = [_from_100(line) for line in lines] if len(lines) > 1 else lines
        card.lines = prices + overlay.lines
        card.title += f", with {overlay.title}"
        card.source += f"; {overlay.source}"
        card.note = " ".join(filter(None, [card.note, overlay.note])) or None
    return card


def _line(history: History) -> Line:
    """The last two years day by day, and before them the last close of each week."""
    dates, recent = history.dates, history.index_on(history.as_of - DRAWN_DAILY) + 1
    weekly = {(dates[at].toordinal() - 1) // 7: at for at in range(recent)}
    kept = sorted({0, *weekly.values(), *range(recent, len(dates))})
    return Line(
        name=history.security.symbol,
        unit=history.security.unit,
        dates=[dates[at] for at in kept],
        values=[history.adjusted[at] for at in kept],
    )


def _from_100(line: Line) -> Line:
    values = [100 * value / line.values[0] for value in line.values]
    return Line(name=f"{line.name} (start = 100)", unit="points", dates=line.dates, values=values)
