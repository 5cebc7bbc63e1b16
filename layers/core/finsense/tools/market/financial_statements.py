import re
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from finsense.cards import BarsCard, BarSeries
from finsense.errors import NotFoundError
from finsense.evidence.facts import Fact
from finsense.finance.statements import Lines, multiples, percentages
from finsense.mentions.question import Question
from finsense.providers.cache import Fetched
from finsense.providers.company_data import FiscalPeriod, Statements
from finsense.providers.yahoo.statements import statements
from finsense.tools.market.cues import companies
from finsense.tools.market.earnings import EARNINGS, QUARTER, REACH, asks_for_results
from finsense.tools.market.lookup import Symbol, about, begin, credit, look_up
from finsense.tools.market.psx import THIN_COVERAGE, in_crore, is_psx
from finsense.tools.market.psx_reports import with_uploaded_reports
from finsense.tools.market.tables import recorded, tabulate
from finsense.tools.reach import how_long_ago, reaching_back
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool

# By then the next period has ended and been reported.
USUAL_AGE = {"year": timedelta(days=365 + 120), "quarter": timedelta(days=92 + 90)}
# Of a quarter before Yahoo's last five, there is only the year that it belongs to.
QUARTERS_KEPT = timedelta(days=5 * 92 + 30)

_ROWS = """revenue revenue_growth gross_margin operating_income operating_margin net_income
net_income_growth net_margin eps eps_growth operating_cash_flow free_cash_flow cash total_debt
total_assets equity return_on_equity debt_to_equity current_ratio"""
_BARS = {"revenue": "Revenue", "net_income": "Net income", "free_cash_flow": "Free cash flow"}
_WORDS = (
    r"revenues?|net (?:income|profit)|(?:gross|operating|profit|net) margins?|margins|cash ?flows?"
    r"|balance sheets?|(?:income|financial) statements?|financials|debt.to.equity|profitable"
    r"|eps (?:in|for) (?:fy ?)?20\d\d|aa?mda?ni|khalis munafa|آمدنی|خالص منافع|بیلنس شیٹ|مالی نتائج"
)


def _command(question: Question) -> Args | None:
    names = [re.sub(r"(?i)\b(?:quarterly|annual)\b", "", name).strip() for name in question.symbols]
    symbols = [name for name in names if name]
    return {"symbols": symbols, "quarterly": question.says(QUARTER)} if symbols else None


def _cue(question: Question) -> Args | None:
    age = how_long_ago(question)
    is_older = question.says(EARNINGS) and age > REACH
    is_asked = is_older or asks_for_results(question) or question.says(_WORDS)
    args = companies(question) if is_asked else None
    return args and args | {"quarterly": question.says(QUARTER) and age <= QUARTERS_KEPT}


@tool(
    executor="market",
    doing="Fetching statements",
    commands=(Command("statements", "Revenue, profit, cash and debt", "AAPL quarterly", _command),),
    cue=reaching_back(timedelta(days=4 * 365), _cue),
)
@with_uploaded_reports
def financial_statements(
    context: Context,
    symbols: Annotated[list[Symbol], Field(min_length=1, max_length=5)],
    quarterly: bool = False,
) -> Result:
    """The last 4 fiscal years or 5 quarters: income, cash flow, balance sheet, growth, ratios."""
    found = look_up(symbols, context.market, lambda symbol: _fetch(symbol, quarterly))
    result, span = Result(), "quarter" if quarterly else "year"
    for company in found.reports:
        _describe(result, company, span)
    return found.with_caveats(result, context.today, USUAL_AGE[span])


def _fetch(symbol: str, quarterly: bool) -> Fetched[Statements]:
    try:
        return statements(symbol, quarterly)
    except NotFoundError as absent:
        raise NotFoundError(f"{absent} {THIN_COVERAGE * is_psx(symbol)}".strip()) from None


def _describe(result: Result, company: Statements, span: str) -> None:
    currency, symbol = company.periods[-1].currency, company.security.symbol
    note = f"Fiscal {span}s by the month they end, in {currency}. Growth is on a year earlier."
    if currency != company.security.currency:
        note += " EPS may be per home share, so do not set it against the listing's price."
    begin(result, company.security, f". {plain(note)}")
    columns = {f"{one.end:%b %Y}": _facts(result, company, one, span) for one in company.periods}
    card = {"note": note, **credit(company)}
    bars = [
        BarSeries(name=name, unit=currency, values=values)
        for line, name in _BARS.items()
        if any(values := [_value(column.get(line), currency) for column in columns.values()])
    ]
    if bars:
        title = f"{symbol} by fiscal {span}"
        result.cards.append(BarsCard(title=title, categories=[*columns], series=bars, **card))
    tabulate(result, columns, title=f"{symbol} statements", **card)
    latest = [*columns.values()][-1]
    if said := in_crore(about(result, company), latest, "revenue", "net_income"):
        result.say(f"\nThe latest {span}, in rupees: {said}.")
    if is_psx(symbol):
        result.say(f"\n{THIN_COVERAGE}")


def _facts(result: Result, company: Statements, period: FiscalPeriod, span: str) -> dict[str, Fact]:
    lines, before = _lines(period), _year_before(company, period)
    rates = percentages(lines, before, whole_year=span == "year")
    figures = {name: (value, period.currency) for name, value in lines.items()}
    figures |= {name: (value, "%") for name, value in rates.items()}
    figures |= {name: (value, "x") for name, value in multiples(lines).items()}
    shown = {name: figures[name] for name in _ROWS.split() if name in figures}
    covers = f"fiscal {span} to {period.end:%b %Y}"
    return recorded(about(result, company), shown, as_of=period.end, period=covers)


def _year_before(company: Statements, period: FiscalPeriod) -> Lines:
    """By date, since Yahoo skips periods, and never across a change of currency."""
    for other in company.periods:
        if 330 <= (period.end - other.end).days <= 400 and other.currency == period.currency:
            return _lines(other)
    return {}


def _lines(period: FiscalPeriod) -> Lines:
    return {str(name): value for name, value in period.lines.items()}


def _value(fact: Fact | None, currency: str) -> float | None:
    return fact.value if fact and fact.unit == currency else None
