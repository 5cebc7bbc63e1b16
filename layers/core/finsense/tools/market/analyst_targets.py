from finsense.evidence.facts import Fact
from finsense.finance.returns import percent_change
from finsense.providers.company_data import Profile, Targets
from finsense.tools.market.cues import all_symbols, companies, on_words
from finsense.tools.market.lookup import Symbols, about, credit, heading, profiles_with
from finsense.tools.market.tables import recorded, tabulate
from finsense.tools.reach import only_now
from finsense.tools.result import Result
from finsense.tools.tool import Command, Context, tool

_WORDS = r"analysts?|price targets?|target prices?|(?:ka|ki) target|ٹارگٹ پرائس|تجزیہ کار\w*"


@tool(
    executor="market",
    doing="Fetching analysts' views",
    commands=(Command("targets", "Analysts' price targets and ratings", "MSFT", all_symbols),),
    cue=only_now(on_words(_WORDS, companies)),
)
def analyst_targets(context: Context, symbols: Symbols) -> Result:
    """Analysts' price targets and ratings."""
    found = profiles_with("analyst targets", lambda one: one.targets, symbols, context.market)
    result = Result()
    for company in found.reports:
        result.say(f"- {heading(company.security)}, as of {company.as_of}.")
    columns = {
        company.security.symbol: _facts(result, company, company.targets)
        for company in found.reports
        if company.targets
    }
    tabulate(result, columns, title="Analysts' targets", **credit(*found.reports))
    return found.with_caveats(result, context.today)


def _facts(result: Result, company: Profile, targets: Targets) -> dict[str, Fact]:
    price, currency = company.price, company.security.currency
    figures = {
        "price": (price, currency),
        "mean_target": (targets.mean, currency),
        "implied_change": (percent_change(price, targets.mean) if price else None, "%"),
        "lowest_target": (targets.low, currency),
        "highest_target": (targets.high, currency),
        "analysts": (targets.analysts, ""),
    }
    figures |= {f"{rating}_ratings": (count, "") for rating, count in targets.ratings.items()}
    return recorded(about(result, company), figures)
