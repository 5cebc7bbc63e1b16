from dataclasses import replace
from typing import Annotated

from pydantic import Field

from finsense.cards.shariah import Verdict, VerdictCard
from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.profile import Standard
from finsense.providers.resolution import resolve
from finsense.store import portfolios
from finsense.tools.market.lookup import Symbol
from finsense.tools.portfolio.valuation import NoPortfolioError
from finsense.tools.reach import only_now
from finsense.tools.result import Result, plain
from finsense.tools.shariah import cues, warnings
from finsense.tools.shariah.alternatives import alternatives
from finsense.tools.shariah.report import MOST_DETAILED, describe
from finsense.tools.shariah.verdicts import Screener
from finsense.tools.tool import Command, Context, tool

ManySymbols = Annotated[list[Symbol], Field(max_length=1000)]


@tool(
    executor="market",
    doing="Screening for Shariah compliance",
    commands=(Command("shariah", "Shariah verdicts", "HBL MEBL AAPL", cues.after_command),),
    cue=only_now(cues.in_question),
    guards=lambda context: context.profile.shariah_only,
    seconds=25,
)
def shariah_check(
    context: Context, symbols: ManySymbols | None = None, standard: Standard | None = None
) -> Result:
    """Shariah verdicts with ratios and compliant alternatives. No symbols: the whole portfolio."""
    own = context.profile.shariah_standard
    is_few = len(symbols or ()) in range(1, MOST_DETAILED + 1)
    screener = replace(Screener.of(context, standard or own), compares=is_few)
    verdicts = screened(context, symbols, screener)
    distinct = list({verdict.symbol: verdict for verdict in verdicts}.values())
    flagged = [one for one in distinct if _is_flagged(one, context.profile.shariah_only)]
    first = flagged[: warnings.MOST_EXPLAINED]
    found = in_parallel(lambda one: alternatives(one.symbol, screener, context.profile), first)
    for verdict, offered in zip(first, found, strict=True):
        verdict.alternatives = offered if isinstance(offered, list) else []

    result = Result()
    describe(result, distinct, context.today)
    if context.profile.shariah_only and standard in (None, own):
        result.warnings = warnings.flags(flagged, context.language)
    result.cards.append(
        VerdictCard(
            title="Shariah screening",
            source=", ".join(dict.fromkeys(one.source for one in distinct if one.source)),
            note=_caveats(result, context, distinct, screener),
            verdicts=verdicts,
        )
    )
    return result


def screened(context: Context, names: list[str] | None, screener: Screener) -> list[Verdict]:
    """A verdict for each name or, with none, for each of the user's holdings."""
    symbols = _resolved(names, context.market) if names else _held(context.user)
    found = screener.verdicts({one: None for one in symbols.values() if isinstance(one, str)})
    return [
        (found[one] if isinstance(one, str) else screener.unknown(name, str(one))).model_copy(
            update={"asked": name}
        )
        for name, one in symbols.items()
    ]


def _resolved(names: list[str], market: str | None) -> dict[str, str | UserFacingError]:
    def symbol(name: str) -> str:
        return name.upper() if name.upper().endswith(".KA") else resolve(name, market)

    return dict(zip(names, in_parallel(symbol, names), strict=True))


def _held(user: str) -> dict[str, str | UserFacingError]:
    holdings = portfolios.load(user).holdings
    if not holdings:
        raise NoPortfolioError
    unlisted = UserFacingError("Only listed shares and funds can be screened.")
    return {
        one.listing or f"{one.label} ({one.kind or 'unlisted'})": one.listing or unlisted
        for one in holdings
    }


def _is_flagged(verdict: Verdict, strictly: bool) -> bool:
    """Nobody buys an index or an exchange rate as such, so a mention of one needs no warning."""
    is_a_measure = verdict.symbol.startswith("^") or verdict.symbol.endswith("=X")
    is_doubtful = strictly and verdict.verdict == "unknown" and not is_a_measure
    return verdict.verdict == "non_compliant" or is_doubtful


def _caveats(
    result: Result, context: Context, verdicts: list[Verdict], screener: Screener
) -> str | None:
    """Adds them to the text, and returns them for the card."""
    notice, caveats = screener.notice, []
    if notice and any(verdict.basis == "notice" for verdict in verdicts):
        caveats.append(notice.caveat(context.today))
    unofficial = any(
        one.symbol.endswith(".KA") and one.standard == "KMI" and one.basis != "notice"
        for one in verdicts
    )
    if unofficial:
        caveats.append("PSX verdicts that are not from the official KMI notice may differ from it.")
    if said := " ".join(filter(None, caveats)):
        result.say(f"\n{plain(said)}")
    if unofficial and not notice:
        warnings.say_how_to_load(result, context)
    if any(verdict.basis != "not_screened" for verdict in verdicts):
        warnings.say_no_ruling(result, context)
    return said or None
