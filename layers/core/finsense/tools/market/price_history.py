from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

from finsense.cards import ChartCard
from finsense.errors import UserFacingError
from finsense.finance.periods import DEFAULT_PERIOD, EARLIEST, Period, Window, window
from finsense.finance.returns import (
    DAYS_A_YEAR,
    TRADING_DAYS,
    annualised,
    max_drawdown,
    percent_change,
    volatility,
)
from finsense.mentions.question import Question
from finsense.providers.cache import Fetched
from finsense.providers.price_data import History
from finsense.providers.prices import daily_history
from finsense.tools.macro_series import macro_series
from finsense.tools.market.cues import is_about_the_past, require_clear_period, symbols_and_period
from finsense.tools.market.lookup import Symbols, about, heading, look_up
from finsense.tools.market.price_chart import price_chart
from finsense.tools.market.tables import in_words, recorded
from finsense.tools.result import Result
from finsense.tools.tool import Args, Command, Context, tool

LONGEST_CLOSURE = timedelta(days=7)
LONGEST_GAP = timedelta(days=31)
FEWEST_CLOSES_FOR_VOLATILITY = 15
THINLY_TRADED = 0.8
"""With closes on a smaller share of the usual days, they no longer count as daily."""


def _command(question: Question) -> Args | None:
    require_clear_period(question)
    args = symbols_and_period(question)
    return args | {"series": question.series[0]} if args and question.series else args


def _cue(question: Question) -> Args | None:
    return symbols_and_period(question) if is_about_the_past(question) else None


@tool(
    executor="market",
    doing="Fetching prices",
    commands=(
        Command("chart", "A price chart, with return and risk", "AAPL 5y", _command),
        Command("compare", "Returns side by side", "AAPL MSFT 2025", _command),
    ),
    cue=_cue,
    cue_is_fallback=True,
)
def price_history(
    context: Context,
    symbols: Symbols,
    start: date | None = None,
    end: date | None = None,
    period: Period | None = None,
    series: str | None = None,
) -> Result:
    """Total return, drawdown, volatility and a chart, over two dates or a period (default 1y).
    `series` overlays a FRED series."""
    asked = window(start, end, period, context.today)
    found = look_up(symbols, context.market, lambda symbol: _within(symbol, asked))
    result, overlaid = Result(), ""
    if series:
        dates = {
            "start": start,
            "end": end,
            "period": period or (None if start else DEFAULT_PERIOD),
        }
        macro = macro_series.run({"series": [series], **dates}, context)
        result, overlaid = Result(facts=macro.facts, cards=macro.cards), macro.text
    for history in found.reports:
        _describe(result, history, asked)
    if len({history.security.currency for history in found.reports}) > 1:
        result.say("\nEach return is in the listing's own currency.")
    starts = [history.dates[0] for history in found.reports]
    if max(starts) - min(starts) > LONGEST_CLOSURE:
        result.say("\nThese returns start on different dates, so they do not compare directly.")
    if overlaid:
        result.say(f"\n{overlaid}")
    overlay = next((card for card in result.cards if isinstance(card, ChartCard)), None)
    result.cards = [price_chart(found.reports, asked.label, overlay)]
    return found.with_caveats(result)


def _within(symbol: str, asked: Window) -> Fetched[History]:
    """From the close that the return is measured from to the last close of the period."""
    fetched = daily_history(symbol, asked.base)
    whole = fetched.value
    first, last = whole.index_on(asked.base), whole.index_on(asked.end)
    if first < 0 or asked.base - whole.dates[first] > LONGEST_CLOSURE:
        first += 1
    if first > last or whole.dates[last] < asked.start - LONGEST_CLOSURE:
        ended = whole.as_of < asked.start
        edge = f"they end on {whole.as_of}" if ended else "there are none for those days"
        raise UserFacingError(f"The prices of {symbol} do not cover {asked.label}: {edge}.")
    if whole.dates[last] < asked.start and asked.base < asked.start:
        last_close = whole.dates[last]
        raise UserFacingError(f"{symbol} has no close in {asked.label}; its last was {last_close}.")
    kept = {
        name: getattr(whole, name)[first : last + 1] for name in ("dates", "closes", "adjusted")
    }
    return replace(fetched, value=whole.model_copy(update=kept | {"as_of": whole.dates[last]}))


def _describe(result: Result, history: History, asked: Window) -> None:
    first, last = history.dates[0], history.dates[-1]
    parts = [_performance(result, history)] if first < last else []
    parts.append(_closes(result, history))
    gaps = []
    if asked.start != EARLIEST and first - asked.base > LONGEST_CLOSURE:
        gaps.append(f"start on {first}")
    if asked.end - last > LONGEST_CLOSURE:
        gaps.append(f"end on {last}")
    if gaps:
        parts.append(f"**This is only part of {asked.label}:** the prices {' and '.join(gaps)}.")
    when = f"{first} to {last}" if first < last else last
    result.say(f"- {heading(history.security)}, {when}: {' '.join(parts)}")


def _performance(result: Result, history: History) -> str:
    closes, kind, subject = history.adjusted, history.security.kind, about(result, history)
    period, days = f"{history.dates[0]} to {history.as_of}", (history.as_of - history.dates[0]).days
    if history.security.unit == "%":
        return f"changed by {subject.fact('change', closes[-1] - closes[0], 'pp', period=period)}."
    if split_day := history.unlisted_split():
        return (
            f"The price fell on {split_day} by more than the PSX allows in a day. A split or bonus "
            "issue seems to be missing from the data, so no return is given."
        )
    is_total = kind in ("stock", "fund", "crypto") and history.has_dividends
    earned = "total_return" if is_total else "price_return"
    figures = {earned: percent_change(closes[0], closes[-1])}
    if days > 400:
        figures["annualised_return"] = annualised(closes[0], closes[-1], days)
    unbroken = all(after - before <= LONGEST_GAP for before, after in pairwise(history.dates))
    if unbroken:
        figures["max_drawdown"] = max_drawdown(closes)
    if unbroken and len(closes) >= FEWEST_CLOSES_FOR_VOLATILITY:
        figures["volatility"] = volatility(closes, _closes_a_year(history))
    in_percent = {measure: (value, "%") for measure, value in figures.items()}
    said = f"{in_words(recorded(subject, in_percent, period=period))}."
    return said if unbroken else f"{said} The prices have a long gap, so risk is not measured."


def _closes_a_year(history: History) -> int:
    """A share that trades once a week moves a week's worth between two closes."""
    usual = 365 if history.security.kind == "crypto" else TRADING_DAYS
    seen = DAYS_A_YEAR * (len(history.dates) - 1) / (history.as_of - history.dates[0]).days
    return round(seen) if seen < THINLY_TRADED * usual else usual


def _closes(result: Result, history: History) -> str:
    fact, ends = about(result, history).fact, sorted({0, len(history.dates) - 1})

    def told(measure: str, values: list[float]) -> str:
        return " to ".join(
            str(fact(measure, value, history.security.unit, as_of=history.dates[index]))
            for index, value in zip(ends, values, strict=True)
        )

    adjusted = [history.adjusted[index] for index in ends]
    traded = [history.traded_close(index) for index in ends]
    if not history.is_restated:
        return f"Close {told('close', traded)}."
    said = f"Close adjusted for dividends and splits {told('adjusted_close', adjusted)}"
    return f"{said}." if traded == adjusted else f"{said}; as traded, {told('close', traded)}."
