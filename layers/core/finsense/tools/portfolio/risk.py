from typing import TYPE_CHECKING

from finsense.cards import Amount, BarsCard, BarSeries, ChartCard, Line, TableCard
from finsense.errors import UserFacingError
from finsense.providers.resolution import resolve
from finsense.providers.security import Security
from finsense.tools.market.lookup import Symbol, Symbols
from finsense.tools.portfolio import cues
from finsense.tools.portfolio.book import MOST_NAMED, Book, in_whole_percent
from finsense.tools.portfolio.home import WITH_DIVIDENDS
from finsense.tools.portfolio.prices import holdings_series, series_of
from finsense.tools.portfolio.stand_ins import with_stand_ins
from finsense.tools.portfolio.valuation import open_book
from finsense.tools.reach import only_now
from finsense.tools.result import Result, plain
from finsense.tools.tool import Command, Context, tool

if TYPE_CHECKING:
    from finsense.finance.risk import Comparison, Risk

CONFIDENCE = 95
MOST_DRAWN = 12


@tool(
    executor="market",
    doing="Measuring risk",
    commands=(Command("risk", "Your portfolio's risk, or that of a mix", "", cues.any_symbols),),
    cue=only_now(cues.risk),
    seconds=25,
)
def portfolio_risk(
    context: Context, symbols: Symbols | None = None, benchmark: Symbol | None = None
) -> Result:
    """Volatility, VaR, drawdown, beta, correlations and return against a benchmark, for the
    portfolio or an equal mix of `symbols`."""
    from finsense.finance.risk import analyse

    book, result = with_stand_ins(open_book(context, symbols)), Result()
    against, index, problem = None, "", "It has too few prices for the period."
    try:
        index = resolve(benchmark, context.market) if benchmark else book.home.benchmark
        against = series_of(index, book.since, book.currency)
    except UserFacingError as failure:
        problem = str(failure)
    prices = holdings_series(book)
    risk = analyse(book.values, prices, cash=book.cash, benchmark=against, confidence=CONFIDENCE)
    _describe(result, book, risk)
    if risk.comparison:
        _compare(result, book, risk.comparison, Security.named(index))
    else:
        book.notes.append(f"There is no comparison with a benchmark. {problem}")
    if len(risk.risk_shares) > 1:
        _attribute(result, book, risk)
        _correlate(result, book, risk)
    book.say_coverage(result, risk.coverage.share, risk.coverage.left_out)
    return book.with_caveats(result)


def _describe(result: Result, book: Book, risk: Risk) -> None:
    whole, period = book.about(result), f"{risk.dates[0]} to {risk.dates[-1]}"
    figures = {
        "Volatility, yearly": ("volatility", risk.performance.volatility),
        "Deepest fall": ("max_drawdown", risk.performance.max_drawdown),
        f"One-day value at risk ({CONFIDENCE}%)": ("value_at_risk", risk.value_at_risk),
        "Expected shortfall": ("expected_shortfall", risk.expected_shortfall),
    }
    swing, fall, loss, beyond = (whole.fact(*one, "%", period=period) for one in figures.values())
    rows: list[list[Amount | str | None]] = [
        [name, Amount(value=percent, unit="%")] for name, (_, percent) in figures.items()
    ]
    in_money = ""
    if book.owned:
        amount = risk.value_at_risk / 100 * risk.coverage.value
        in_money = f" ({book.money(whole, 'value_at_risk_amount', amount)})"
    if risk.comparison:
        rows.append(["Beta", Amount(value=round(risk.comparison.beta, 2), unit="")])
    rows.append(["Share of the value covered", Amount(value=risk.coverage.share, unit="%")])
    title = plain(book.title_of(risk.coverage.share))
    result.say(f"**{title}** at today's weights, from {period}, in {book.currency}:\n")
    result.say(f"- Volatility {swing} a year; max drawdown {fall}.")
    confidence = in_whole_percent(whole.fact("confidence", CONFIDENCE, "%"))
    result.say(
        f"- One-day value at risk {loss}{in_money} at {confidence} confidence; "
        f"on worse days the loss averaged {beyond}."
    )
    note = f"Today's holdings at today's weights, {period}: not the account's own past."
    card = TableCard(title="Risk", columns=["", book.title], rows=rows, note=note, **book.credit)
    result.cards.append(card)


def _compare(result: Result, book: Book, found: Comparison, index: Security) -> None:
    ours, period = book.about(result), f"{found.dates[0]} to {found.dates[-1]}"
    theirs = result.about(index.symbol, name=index.name, **book.credit)
    lacks_dividends = index.kind == "index" and index.symbol not in WITH_DIVIDENDS
    note = (
        "The index leaves out dividends, which the holdings include." if lacks_dividends else None
    )

    def both(measure: str) -> str:
        sides = ((ours, found.portfolio), (theirs, found.benchmark))
        facts = (
            who.fact(measure, getattr(side, measure), "%", period=period) for who, side in sides
        )
        return "{} (benchmark {})".format(*facts)

    result.say(
        f"- Against {plain(index.name)}, from {period}: return {both('total_return')}; "
        f"volatility {both('volatility')}; max drawdown {both('max_drawdown')}; "
        f"beta {ours.fact('beta', round(found.beta, 2), '')}; "
        f"tracking error {ours.fact('tracking_error', found.tracking_error, '%')}."
        + (f" {note}" if note else "")
    )
    lines = [
        Line(name=name, unit="points", dates=found.dates, values=[round(v, 3) for v in side.growth])
        for name, side in ((book.title, found.portfolio), (index.name, found.benchmark))
    ]
    title = f"Today's holdings against {index.name}"
    result.cards.append(ChartCard(title=title, lines=lines, rebased=True, note=note, **book.credit))


def _attribute(result: Result, book: Book, risk: Risk) -> None:
    parts = risk.risk_shares
    largest = sorted(parts, key=lambda label: -abs(parts[label]))[:MOST_DRAWN]
    result.say("- Shares of the risk:")
    for label in largest[:MOST_NAMED]:
        share = book.about(result, label).fact("risk_share", parts[label], "%")
        result.say(f"  - {plain(label)} {share}")
    weights = [book.values[label] / risk.coverage.value * 100 for label in largest]
    series = [
        BarSeries(name="Share of risk", unit="%", values=[parts[s] for s in largest]),
        BarSeries(name="Weight", unit="%", values=[*weights]),
    ]
    title = "Where the risk comes from"
    result.cards.append(BarsCard(title=title, categories=largest, series=series, **book.credit))


def _correlate(result: Result, book: Book, risk: Risk) -> None:
    own = [pair for pair in risk.correlations if book.stand_ins.keys().isdisjoint(pair)]
    pairs = {" and ".join(pair): round(risk.correlations[pair], 2) for pair in own[:MOST_NAMED]}
    if not pairs:
        return
    fact = book.about(result).fact
    said = [f"{plain(two)} {fact(f'correlation of {two}', pairs[two], '')}" for two in [*pairs][:3]]
    result.say(f"- Highest correlations: {', '.join(said)}.")
    rows = [[two, Amount(value=level, unit="")] for two, level in pairs.items()]
    title, columns = "Holdings that move most alike", ["Pair", "Correlation"]
    result.cards.append(TableCard(title=title, columns=columns, rows=rows, **book.credit))
