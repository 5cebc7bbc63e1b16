from textwrap import shorten

from finsense.evidence.facts import Fact, Passage, Source
from finsense.providers.company_data import Profile
from finsense.providers.yahoo.profile import profile
from finsense.tools.market.cues import all_symbols, companies, on_words
from finsense.tools.market.lookup import Symbols, about, credit, heading, look_up
from finsense.tools.market.psx import in_crore
from finsense.tools.market.tables import recorded, tabulate
from finsense.tools.reach import only_now
from finsense.tools.result import Result, plain
from finsense.tools.tool import Command, Context, tool

LONGEST_DESCRIPTION = 320
_WORDS = (
    r"valuations?|(?:over|under)valued|p/?e|p/b|price.to.(?:earnings|book|sales)|beta"
    r"|market (?:cap\w*|value)|fundamentals|company profile|what does [\w .&'-]{1,40} do|kya karti"
    r"|ویلیوایشن|مارکیٹ کیپ|کیا کرتی"
)


@tool(
    executor="market",
    doing="Fetching company data",
    commands=(Command("profile", "Business and valuation, side by side", "KO PEP", all_symbols),),
    cue=only_now(on_words(_WORDS, companies)),
)
def company_profile(context: Context, symbols: Symbols) -> Result:
    """Business, market cap, valuation multiples, margins and debt; several side by side."""
    found = look_up(symbols, context.market, profile)
    result = Result()
    for company in found.reports:
        _introduce(result, company, describe=len(found.reports) == 1)
    columns = {company.security.symbol: _facts(result, company) for company in found.reports}
    note = "EPS, revenue, cash flow and net margin cover the last twelve months reported."
    tabulate(result, columns, title="Valuation", note=note, **credit(*found.reports))
    result.say(f"\n{note}")
    for company, facts in zip(found.reports, columns.values(), strict=True):
        if said := in_crore(about(result, company), facts, "market_cap", "revenue"):
            result.say(f"{plain(company.security.symbol)}, in rupees: {said}.")
    return found.with_caveats(result, context.today)


def _introduce(result: Result, company: Profile, describe: bool) -> None:
    line = f"- {heading(company.security)}, as of {company.as_of}."
    if business := ", ".join(filter(None, [company.sector, company.industry, company.country])):
        line += f" {plain(business)}."
    if company.accounts and company.reports_in_another_currency:
        line += (
            f" It reports in {plain(company.accounts.currency)}, and a listed share may stand for"
            " several at home, so multiples that would mix the two are left out."
        )
    if describe and company.description:
        text = shorten(company.description, LONGEST_DESCRIPTION, placeholder="…")
        source = Source(name=company.source, url=company.url, as_of=company.as_of)
        result.passages.append(Passage(text=text, source=source))
        line += f" {plain(text)}"
    result.say(line)


def _facts(result: Result, company: Profile) -> dict[str, Fact]:
    valuation, accounts, currency = company.valuation, company.accounts, company.security.currency
    figures = {
        "price": (company.price, company.security.unit),
        "market_cap": (valuation.market_cap, currency),
        "eps": (valuation.eps, currency),
        "trailing_pe": (valuation.trailing_pe, "x"),
        "forward_pe": (valuation.forward_pe, "x"),
        "price_to_book": (valuation.price_to_book, "x"),
        "price_to_sales": (valuation.price_to_sales, "x"),
        "ev_to_ebitda": (valuation.ev_to_ebitda, "x"),
        "dividend_yield": (company.payout.dividend_yield, "%"),
        "beta": (valuation.beta, ""),
    }
    if accounts:
        figures |= {
            "revenue": (accounts.revenue, accounts.currency),
            "net_margin": (accounts.net_margin, "%"),
            "return_on_equity": (accounts.return_on_equity, "%"),
            "free_cash_flow": (accounts.free_cash_flow, accounts.currency),
            "cash": (accounts.cash, accounts.currency),
            "total_debt": (accounts.total_debt, accounts.currency),
        }
    return recorded(about(result, company), figures)
