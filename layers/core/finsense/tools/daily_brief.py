"""What moved, what is coming and what changed, among the things that a user holds or watches."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from finsense.cards import Link, SourcesCard
from finsense.clock import now
from finsense.deadline import in_parallel
from finsense.errors import NotFoundError
from finsense.evidence.facts import Passage, Source
from finsense.mentions.series import series_named_in
from finsense.providers.prices import latest_quote
from finsense.providers.yahoo.news import news
from finsense.providers.yahoo.profile import profile
from finsense.store import briefs, forecasts, portfolios
from finsense.tools.links import linked
from finsense.tools.macro_series import macro_series
from finsense.tools.market.lookup import Found, fetch_each, heading
from finsense.tools.market.quote import quote, quoted
from finsense.tools.portfolio.home import home_of
from finsense.tools.portfolio.valuation import open_book
from finsense.tools.result import Result, plain
from finsense.tools.shariah.report import WORDS
from finsense.tools.shariah.verdicts import Screener
from finsense.tools.tool import Command, Context, Tool, tool

MOST_FOLLOWED = 40
MOST_MOVERS = 5
MOST_STORIES = 6
EARNINGS_AHEAD = timedelta(days=14)
NEWS_AGE = timedelta(days=3)  # so that Monday's brief has Friday's news
SETTLED_WITHIN = timedelta(days=30)
PART_SECONDS = 40


@tool(
    executor="market",
    doing="Making your brief",
    commands=(Command("brief", "Today's brief on what you hold and watch", "", lambda _: {}),),
    offered=False,
    seconds=PART_SECONDS + 5,
)
def daily_brief(context: Context) -> Result:
    """The user's daily brief."""

    def run(title: str) -> Result:
        """As a tool, so that a part that fails or hangs costs only itself."""
        return Tool(_PARTS[title], "market", "This part", seconds=PART_SECONDS).run({}, context)

    brief = Result()
    for number, (title, part) in enumerate(zip(_PARTS, in_parallel(run, _PARTS), strict=True), 1):
        if isinstance(part, Result) and part.text:
            part = part.labelled(f"f{number}")
            brief.text += f"### {title}\n\n{part.text.strip()}\n\n"
            brief.facts += part.facts
            brief.passages += part.passages
            brief.cards += part.cards
    saved = portfolios.load(context.user)
    if saved.is_empty and not saved.watchlist:
        brief.text += "Add holdings or a watchlist, and the brief will follow them."
    elif len({*saved.symbols, *saved.watchlist}) > MOST_FOLLOWED:
        brief.text += "Earnings and news cover only part of your list, the largest holdings first."
    brief.text = brief.text.strip()
    return brief


def _changed_verdicts(context: Context) -> Result:
    result, wanted = Result(), context.profile
    if not (wanted.shariah_only or wanted.shariah_standard):
        return result
    found = Screener.of(context, wanted.shariah_standard).verdicts(
        portfolios.load(context.user).symbols
    )
    # Under another standard it is another verdict, not a changed one.
    named = {f"{one.symbol} ({one.standard})": one.verdict for one in found.values()}
    for name, change in briefs.changed_verdicts(context.user, named, context.today).items():
        result.say(f"- {plain(name)}: its verdict has changed to **{WORDS[change.verdict]}**.")
    return result


def _holdings(context: Context) -> Result:
    result = Result()
    if portfolios.load(context.user).is_empty:
        return result
    book = open_book(context)
    whole = book.about(result)
    value = book.money(whole, "value", book.total)
    result.say(f"**Your portfolio** is worth {value} on {book.as_of}.\n")
    moves = {
        label: sum(one.day_change or 0 for one in group) for label, group in book.by_label.items()
    }
    if priced := [one for one in book.positions if one.day_change is not None]:
        change = book.money(whole, "day_change", sum(moves.values()))
        covered = whole.fact("share_covered_by_day_change", book.share_of(priced), "%")
        result.say(f"- Day's move: {change}, on {covered} of the value.")
    movers = sorted(filter(moves.get, moves), key=lambda label: -abs(moves[label]))[:MOST_MOVERS]
    for label in movers:
        subject, before = book.about(result, label), book.values[label] - moves[label]
        line = f"- {plain(label)}: {book.money(subject, 'day_change', moves[label])}"
        if before:
            line += (
                f" ({subject.fact('day_change_percent', moves[label] / abs(before) * 100, '%')})"
            )
        result.say(f"{line} on the day.")
    return book.with_caveats(result)


def _watchlist(context: Context) -> Result:
    found = fetch_each(portfolios.load(context.user).watchlist, latest_quote)
    result = quoted(found.reports, "Watchlist") if found.fetched else Result()
    return found.with_caveats(result, context.today)


def _earnings(context: Context) -> Result:
    found, result = fetch_each(_followed(context), profile), Result()
    coming = [
        (day, company)
        for company in found.reports
        if (day := company.earnings.next_date)
        and timedelta() <= day - context.today <= EARNINGS_AHEAD
    ]
    for day, company in sorted(coming, key=lambda pair: pair[0]):
        sure = "estimated, not confirmed" if company.earnings.date_is_estimate else "confirmed"
        result.say(f"- {heading(company.security)}: {day} ({sure}).")
    return _with_outages(found, result)


def _settled(context: Context) -> Result:
    result, recent = Result(), forecasts.settled_since(context.user, now() - SETTLED_WITHIN)
    untold = briefs.not_told_before(context.user, [one.id for one in recent], context.today)
    for one in recent:
        if one.id in untold and one.settlement:
            came = one.scenarios[one.settlement.scenario]
            source = Source(name="Your forecasts", as_of=one.made)
            result.passages.append(Passage(text=f"{one.question}\n{came.name}", source=source))
            subject = result.about(one.question, source=source.name, as_of=one.made)
            chance = subject.fact("chance", came.chance * 100, "%")
            told = f"The outcome, **{plain(came.name)}**, was given a chance of {chance}."
            result.say(f"- {plain(one.question).rstrip('.?')}. {told}")
    return result


def _news(context: Context) -> Result:
    """The newest story on each security, the largest holdings first."""
    found, result = fetch_each(_followed(context), news), Result()
    fresh = [one for one in found.reports if context.today - one.as_of <= NEWS_AGE]
    recent = {one.stories[0].url: one for one in fresh}
    links = []
    for one in list(recent.values())[:MOST_STORIES]:
        story = one.stories[0]
        links.append(Link(**story.model_dump(exclude={"summary"})))
        source = Source(name=story.publisher or one.source, url=story.url, as_of=story.published)
        result.passages.append(Passage(text=story.title, source=source))
        result.say(f"- {plain(one.security.symbol)}: {linked(links[-1])}")
    if links:
        result.cards.append(SourcesCard(title="News", source=found.reports[0].source, links=links))
    return _with_outages(found, result)


def _market(context: Context) -> Result:
    """An index and a currency, and no single stock, which might break the user's constraints."""
    home = home_of(context.market or "US")
    index = "^GSPC" if home.country == "US" else home.index
    rate = f"{home.currency}=X" if home.currency not in (None, "USD") else None
    symbols = list(filter(None, [index, rate]))
    return quote.function(context, symbols) if symbols else Result()


def _economy(context: Context) -> Result:
    series = series_named_in("inflation and the 10 year yield", context.market or "US")
    report = macro_series.function(context, series) if series else Result()
    return report.model_copy(update={"cards": []})


def _followed(context: Context) -> list[str]:
    saved = portfolios.load(context.user)
    by_size = sorted(saved.holdings, key=lambda held: -abs(held.value or held.cost or 0))
    held = [one.listing for one in by_size if one.listing]
    return list(dict.fromkeys(held + saved.watchlist))[:MOST_FOLLOWED]


def _with_outages(found: Found[Any], result: Result) -> Result:
    """A security with nothing to report is no news, but a source that is down is."""
    outages = [failure for failure in found.failures if not isinstance(failure, NotFoundError)]
    return Found(found.fetched, outages).with_caveats(result)


_PARTS: dict[str, Callable[[Context], Result]] = {
    "Shariah verdicts that changed": _changed_verdicts,
    "Your holdings": _holdings,
    "Your watchlist": _watchlist,
    "Coming earnings": _earnings,
    "Forecasts that settled": _settled,
    "In the news": _news,
    "Your market": _market,
    "The economy": _economy,
}
