from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import Annotated

from pydantic import Field

from finsense.cards.shariah import Verdict
from finsense.deadline import in_parallel
from finsense.errors import UserFacingError
from finsense.evidence.facts import Fact
from finsense.providers.price_data import History
from finsense.providers.prices import daily_history
from finsense.providers.resolution import identify
from finsense.store import portfolios
from finsense.tools.market import lookup
from finsense.tools.market.cues import on_words
from finsense.tools.portfolio.valuation import open_book
from finsense.tools.result import Result, plain
from finsense.tools.shariah import cues
from finsense.tools.shariah.received import received_after_command, received_in_question
from finsense.tools.shariah.report import MOST_LISTED, WORDS, about, heading
from finsense.tools.shariah.shariah_check import ManySymbols, screened
from finsense.tools.shariah.verdicts import Screener
from finsense.tools.shariah.warnings import say_no_ruling
from finsense.tools.tool import Command, Context, tool

YEAR = timedelta(days=365)
METHOD = (
    "Method: dividends, on the shares held today, times impure income as a share of revenue. "
    "Away from the KMI notice, only interest counts as impure. AAOIFI goes further, and purifies "
    "that income whether or not it is paid out."
)


@tool(
    executor="market",
    doing="Working out purification",
    commands=(
        Command("purify", "The part of dividends to give away", "OGDC", received_after_command),
    ),
    cue=on_words(cues.PURIFYING, received_in_question),
    seconds=25,
)
def purification(
    context: Context,
    symbols: ManySymbols | None = None,
    received: Annotated[float, Field(gt=0, lt=1e15)] | None = None,
    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] | None = None,
) -> Result:
    """Dividends to give to charity: of an amount received from one symbol, else of the last
    year's. No symbols: the whole portfolio."""
    if received and len(symbols or ()) != 1:
        raise UserFacingError("Name the one company that paid the amount received.")
    # Every standard measures impure income alike, and the notice measures it best.
    screener = Screener.of(context)
    verdicts = {verdict.symbol: verdict for verdict in screened(context, symbols, screener)}
    rates = {s: one for s, verdict in verdicts.items() if (one := _rate(verdict)) is not None}
    rated = [*rates]
    since, wanted = context.today - YEAR, [] if received else rated
    fetched = in_parallel(lambda symbol: daily_history(symbol, since).value, wanted)
    prices = {one.security.symbol: one for one in fetched if isinstance(one, History)}
    held = _quantities(context, [*prices])

    result, totals = Result(), defaultdict[str, float](float)
    for symbol in rated:
        verdict, history = verdicts[symbol], prices.get(symbol)
        rate = about(result, verdict, context.today).fact("charity_rate", rates[symbol], "%")
        said = f"{rate} of each dividend; no dividends of the past year could be found."
        if received:
            paid: Fact | None = _received(result, context, symbol, received, currency)
        else:
            paid = _past_year(result, context, history, held.get(symbol, 1))
        if paid:
            subject = result.about(symbol, source="FinSense", as_of=paid.as_of, name=verdict.name)
            due = subject.fact("purification", paid.value * rate.value / 100, paid.unit)
            is_per_share = not received and symbol not in held
            said = f"{rate} of each dividend, so {due} of {paid}{' a share' * is_per_share}"
            said += "." if received else f" paid from {since} to {paid.as_of}."
            totals[due.unit] += 0 if is_per_share else due.value
        result.say(" ".join([f"- {heading(verdict)}: {said}", *_cautions(verdict)]))
    is_official = any(verdicts[symbol].basis == "notice" for symbol in rated)
    if screener.notice and is_official and (old := screener.notice.caveat(context.today)):
        result.say(f"\n{old}")
    _conclude(result, context, totals if len(rated) > 1 else {}, [*verdicts.keys() - rated])
    say_no_ruling(result, context)
    return result


def _cautions(verdict: Verdict) -> Iterator[str]:
    if _is_a_ceiling(verdict):
        yield "Its interest is not reported in full, so this is the most that the rate could be."
    if verdict.verdict != "compliant":
        yield f"Its verdict is {WORDS[verdict.verdict]}, and purifying does not change that."


def _conclude(
    result: Result, context: Context, totals: dict[str, float], unrated: list[str]
) -> None:
    fact = result.about("portfolio", source="FinSense", as_of=context.today).fact
    if due := [
        str(fact("purification", amount, code)) for code, amount in totals.items() if amount
    ]:
        result.say(f"\nTo give away in all: {' and '.join(due)}.")
    if unrated:
        names = plain(", ".join(sorted(unrated)[:MOST_LISTED]))
        result.say(
            f"\nNo rate of impure income is available for {names}. Some companies do not "
            "report it, Islamic banks and funds publish their own, and a prohibited business "
            "cannot be purified."
        )
    result.say(f"\n{METHOD}")


def _rate(verdict: Verdict) -> float | None:
    """A ceiling that is within the limit stands for the rate, since giving more does no harm."""
    test = verdict.test("income")
    if not test or verdict.business.passed is False:
        return None
    rate = test.ceiling if _is_a_ceiling(verdict) else test.value
    return None if rate is None else min(max(rate, 0), 100)


def _is_a_ceiling(verdict: Verdict) -> bool:
    test = verdict.test("income")
    return bool(test and test.ceiling is not None and (test.passed or test.value is not None))


def _received(
    result: Result, context: Context, symbol: str, amount: float, currency: str | None
) -> Fact:
    currency = currency or ("PKR" if symbol.endswith(".KA") else identify(symbol).currency)
    subject = result.about(symbol, source="Your own words", as_of=context.today)
    return subject.fact("dividends", amount, currency)


def _past_year(
    result: Result, context: Context, history: History | None, shares: float
) -> Fact | None:
    since = context.today - YEAR
    if history and (paid := sum(one for day, one in history.dividends.items() if day > since)):
        subject = lookup.about(result, history)
        return subject.fact("dividends", paid * shares, history.security.currency)
    return None


def _quantities(context: Context, symbols: list[str]) -> dict[str, float]:
    """From the valued book, which allows for splits since the statement."""
    held: dict[str, float] = {}
    if {*symbols} & {*portfolios.load(context.user).symbols}:
        with suppress(UserFacingError):
            for one in open_book(context).positions:
                if one.quantity and one.quantity > 0:
                    held[one.label] = held.get(one.label, 0) + one.quantity
    return held
