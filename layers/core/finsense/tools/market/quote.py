from finsense.cards import Amount, QuoteCard, QuoteRow
from finsense.clock import now
from finsense.finance.returns import percent_change
from finsense.mentions.question import Question
from finsense.providers.price_data import Quote
from finsense.providers.prices import latest_quote
from finsense.providers.security import Security
from finsense.tools.market.conversions import conversion_in
from finsense.tools.market.cues import all_symbols, is_about_the_past
from finsense.tools.market.lookup import Symbols, about, credit, heading, look_up
from finsense.tools.market.psx import is_psx, trading_hours
from finsense.tools.result import Result
from finsense.tools.tool import Args, Command, Context, tool


def _cue(question: Question) -> Args | None:
    symbols = question.symbols
    if conversion_in(question):  # which gives the rate itself
        symbols = [name for name in symbols if Security.named(name).kind != "currency"]
    return {"symbols": symbols} if symbols and not is_about_the_past(question) else None


@tool(
    executor="market",
    doing="Fetching quotes",
    commands=(Command("quote", "The latest price", "AAPL OGDC gold", all_symbols),),
    cue=_cue,
    cue_is_fallback=True,
)
def quote(context: Context, symbols: Symbols) -> Result:
    """Latest price, day's change and 52-week range of stocks, funds, indices, crypto or
    commodities. Every market tool takes names or Yahoo symbols (OGDC.KA, ^GSPC, BTC-USD, GC=F)."""
    found = look_up(symbols, context.market, latest_quote)
    result = quoted(found.reports, "Quotes")
    if any(is_psx(one.security.symbol) for one in found.reports):
        result.say(f"\n{trading_hours(now())}")
    return found.with_caveats(result, context.today)


def quoted(quotes: list[Quote], title: str) -> Result:
    result = Result()
    rows = [_describe(result, one) for one in quotes]
    result.cards.append(QuoteCard(title=title, quotes=rows, **credit(*quotes)))
    return result


def _describe(result: Result, latest: Quote) -> QuoteRow:
    security, unit, fact = latest.security, latest.security.unit, about(result, latest).fact
    row = QuoteRow(
        symbol=security.symbol,
        name=security.name,
        exchange=security.exchange,
        price=Amount(value=latest.price, unit=unit),
        as_of=latest.as_of,
        year_low=latest.year_low,
        year_high=latest.year_high,
    )
    line = f"- {heading(security)}: {fact('price', latest.price, unit)} on {latest.as_of}"
    if latest.previous_close:
        row.change = latest.price - latest.previous_close
        line += f", a change of {fact('day_change', row.change, 'pp' if unit == '%' else unit)}"
        if unit != "%":
            row.change_percent = percent_change(latest.previous_close, latest.price)
            line += f" ({fact('day_change_percent', row.change_percent, '%')})"
        line += " on the day"
    if latest.year_low and latest.year_high:
        low, high = (
            fact("year_low", latest.year_low, unit),
            fact("year_high", latest.year_high, unit),
        )
        line += f"; 52-week range {low} to {high}"
    result.say(f"{line}.")
    return row
