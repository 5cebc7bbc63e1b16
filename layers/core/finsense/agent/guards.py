"""Code, not the model, holds every security in a turn against the user's constraints."""

import re
from functools import cache

from finsense.agent.records import Call, Exchange
from finsense.memory.words import securities_mentioned
from finsense.mentions.citations import only_cited_in
from finsense.mentions.lookalikes import is_a_lookalike, lookalikes_in
from finsense.mentions.offers import offered_in
from finsense.mentions.securities import Kind, listings_named, unmistakable
from finsense.providers.psx_directory import notice_extension
from finsense.store import portfolios
from finsense.tools.registry import all_tools
from finsense.tools.tool import Context, securities_of
from finsense.wording.text import worded

_QUOTATION = re.compile(r"^>.*", re.MULTILINE)
_SYMBOL_OF_A_NAME = re.compile(r"\*\* \((\S+)\):")
_ALTERNATIVES = re.compile(r"^- Compliant in the same sector: (.+)\.$", re.MULTILINE)


def guard_calls(exchange: Exchange, calls: list[Call], text: str, context: Context) -> list[Call]:
    """Checks for the securities that these calls or this text bring into the turn."""
    guards = [tool for tool in all_tools().values() if tool.guards and tool.guards(context)]
    if not guards:
        return []
    earlier = {label: call for step in exchange.steps for label, call in step.calls.items()}
    every = [*earlier.values(), *calls]
    # With no model, a quotation is a page of the user's own file, and suggests nothing.
    named = _named(text if context.reaches_model else _QUOTATION.sub("", text), context)
    brought = dict.fromkeys([*(one for call in every for one in securities_of(call.args)), *named])
    symbols = [one for one in brought if not _is_a(one, "index")]  # which cannot be bought
    checks = []
    for guard in guards:
        # A check with other arguments, such as another standard, is not the user's own.
        own = [call for call in every if call.tool == guard.name and set(call.args) == {"symbols"}]
        checked = {symbol for call in own for symbol in securities_of(call.args)}
        if context.market == "PK":
            checked |= {f"{symbol}.KA" for symbol in checked if is_a_lookalike(symbol)}
        # A check of "Baluchistan Glass" answers with its symbol, and with alternatives that passed.
        said = [one.text for label, one in exchange.results.items() if earlier.get(label) in own]
        checked.update(_SYMBOL_OF_A_NAME.findall("\n".join(said)))
        checked.update(*(one.split(", ") for one in _ALTERNATIVES.findall("\n".join(said))))
        if unchecked := [symbol for symbol in symbols if symbol not in checked]:
            checks.append(Call(tool=guard.name, args={"symbols": unchecked}))
    return checks


def _named(text: str, context: Context) -> list[str]:
    """Less a commodity or currency that is not put forward, and a firm that is only cited."""
    market, extend = context.market, cache(notice_extension)
    plain = securities_mentioned(text, context.today, market, extend)
    named = [*plain, *lookalikes_in(text, market, extend)]
    measures = {symbol for symbol in named if _is_a(symbol, "commodity", "currency")}
    in_passing = measures and measures.difference(offered_in(text))
    cited = only_cited_in(text, market, extend) if named else set()
    if cited:
        held = portfolios.load(context.user).holdings
        cited -= {unmistakable(one.listing) for one in held if one.listing}
    return [symbol for symbol in named if symbol not in in_passing and symbol not in cited]


def _is_a(name: str, *kinds: Kind) -> bool:
    listings = listings_named(name)
    return bool(listings) and all(listing.kind in kinds for listing in listings)


def warnings(exchange: Exchange, context: Context) -> str:
    """What is added to the answer, whatever the model wrote."""
    lines = [line for result in exchange.results.values() for line in result.warnings]
    for label, call in exchange.calls().items():
        guard, result = all_tools()[call.tool].guards, exchange.result(label)
        if guard and guard(context) and not result.ok and not result.warnings:
            unchecked = f"Not checked against your constraints. {result.text}"
            lines.append(worded(unchecked, context.language))
    return "\n\n".join(f"> {line}" for line in dict.fromkeys(lines))
