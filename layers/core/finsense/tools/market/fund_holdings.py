from finsense.cards import Amount, BarsCard, BarSeries, TableCard
from finsense.mentions.question import Question
from finsense.mentions.securities import listing_of
from finsense.providers.company_data import Fund, Profile
from finsense.tools.market.cues import all_symbols, on_words
from finsense.tools.market.lookup import Symbols, about, begin, credit, profiles_with
from finsense.tools.market.tables import in_words, recorded
from finsense.tools.reach import only_now
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool

_WORDS = r"holdings?|holds?|expenses?|fees?|sectors?|what(?:'s| is) in(?:side)?|فیس|ہولڈنگز?"


def _funds(question: Question) -> Args | None:
    listings = filter(None, map(listing_of, question.symbols))
    funds = [listing.symbol for listing in listings if listing.kind == "fund"]
    return {"symbols": funds} if funds and not question.says("I|my|mer[aei]|میر[اےی]") else None


@tool(
    executor="market",
    doing="Fetching fund data",
    commands=(Command("fund", "A fund's fees, holdings and sectors", "QQQ", all_symbols),),
    cue=only_now(on_words(_WORDS, _funds)),
)
def fund_holdings(context: Context, symbols: Symbols) -> Result:
    """An ETF's or mutual fund's fees, size, top holdings and sectors."""
    found = profiles_with("fund data", lambda one: one.fund, symbols, context.market)
    result = Result()
    for one in found.reports:
        if one.fund:
            _describe(result, one, one.fund)
            _draw(result, one, one.fund)
    return found.with_caveats(result, context.today)


def _describe(result: Result, one: Profile, fund: Fund) -> None:
    subject = about(result, one)
    kind = "".join(f" {plain(part)}." for part in (fund.family, fund.category) if part)
    begin(result, one.security, f", as of {one.as_of}.{kind}\n")
    figures = {
        "expense_ratio": (fund.expense_ratio, "%"),
        "net_assets": (fund.assets, one.security.currency),
        "dividend_yield": (one.payout.dividend_yield, "%"),
    }
    if facts := recorded(subject, figures):
        result.say(f"- {in_words(facts).capitalize()}.")
    weights = {
        "Largest holdings": {holding.name: holding.weight for holding in fund.holdings},
        "Sectors": fund.sectors,
        "Assets": fund.asset_mix,
    }
    for title, shares in weights.items():
        said = [f"{plain(n)} {subject.fact(f'weight of {n}', w, '%')}" for n, w in shares.items()]
        if said:
            result.say(f"- {title}: {', '.join(said)}.")
    known = {"its fee": fund.expense_ratio, "its holdings": fund.holdings}
    if unknown := [name for name, value in known.items() if not value]:
        result.say(f"- {one.source} does not list {' or '.join(unknown)}.")


def _draw(result: Result, one: Profile, fund: Fund) -> None:
    symbol = one.security.symbol
    if fund.holdings:
        rows = [[h.name, h.symbol, Amount(value=h.weight, unit="%")] for h in fund.holdings]
        title, columns = f"{symbol} largest holdings", ["Name", "Symbol", "Weight"]
        note = "Funds publish their holdings with a delay."
        result.cards.append(
            TableCard(title=title, columns=columns, rows=rows, note=note, **credit(one))
        )
    if fund.sectors:
        bars = BarSeries(name="Weight", unit="%", values=[*fund.sectors.values()])
        title, sectors = f"{symbol} sectors", [*fund.sectors]
        result.cards.append(BarsCard(title=title, categories=sectors, series=[bars], **credit(one)))
