from finsense.mentions.question import Question
from finsense.providers.prices import latest_quote
from finsense.providers.resolution import resolve
from finsense.store import portfolios
from finsense.tools.market.lookup import Found, Symbols, fetch_each, look_up
from finsense.tools.market.quote import quoted
from finsense.tools.portfolio import cues
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Command, Context, tool


def _watch(question: Question) -> Args:
    return {"add": question.symbols} if question.symbols else {}


def _unwatch(question: Question) -> Args | None:
    return {"remove": question.symbols} if question.symbols else None


@tool(
    executor="market",
    doing="Checking your watchlist",
    commands=(
        Command("watch", "Show your watchlist, or add to it", "NVDA MEBL", _watch),
        Command("unwatch", "Take something off your watchlist", "NVDA", _unwatch),
    ),
    cue=cues.watchlist,
)
def watchlist(
    context: Context, add: Symbols | None = None, remove: Symbols | None = None
) -> Result:
    """Quote the user's watchlist. Change it only when they ask."""
    watched, failures, changes = portfolios.load(context.user).watchlist, [], []
    if add or remove:
        # Only what has a price is added, so a typing slip does not stay on the list.
        new = look_up(add, context.market, latest_quote) if add else Found([], [])
        added, failures = [one.security.symbol for one in new.reports], new.failures
        gone = [name if name in watched else resolve(name, context.market) for name in remove or []]
        changes += [f"Added {symbol}." for symbol in added]
        changes += [f"Removed {s}." if s in watched else f"{s} was not on the list." for s in gone]
        watched = portfolios.update(context.user, lambda own: own.watch(added, gone)).watchlist
    found = fetch_each(watched, latest_quote)
    result = quoted(found.reports, "Watchlist") if found.fetched else Result()
    if not watched:
        changes.append("Your watchlist is empty. Add to it with /watch and a name.")
    result.text = "\n\n".join(filter(None, [plain(" ".join(changes)), result.text]))
    return Found(found.fetched, failures + found.failures).with_caveats(result, context.today)
