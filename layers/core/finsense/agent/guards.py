"""Code, not the model, holds every security in a turn against the user's constraints."""

import re
from functools import cache

from finsense.agent.records import Call, Exchange
from finsense.memory.words import securities_mentioned
from finsense.providers.psx_directory import notice_extension
from finsense.tools.registry import all_tools
from finsense.tools.tool import Context, securities_of
from finsense.wording.text import worded

_NISAB = re.compile(r"(?i)nisaa?b|نصاب")
_NISAB_METALS = ("GC=F", "SI=F")
_QUOTATION = re.compile(r"^>.*", re.MULTILINE)
_SYMBOL_OF_A_NAME = re.compile(r"\*\* \((\S+)\):")
_SENTENCE_END = re.compile(r"[.!?۔؟]\s|\n")


def guard_calls(exchange: Exchange, calls: list[Call], text: str, context: Context) -> list[Call]:
    """Checks for the securities that these calls or this text bring into the turn."""
    guards = [tool for tool in all_tools().values() if tool.guards and tool.guards(context)]
    if not guards:
        return []
    earlier = {label: call for step in exchange.steps for label, call in step.calls.items()}
    every = [*earlier.values(), *calls]
    # With no model, a quotation is a page of the user's own file, and suggests nothing.
    named = _named(text if context.reaches_model else _QUOTATION.sub("", text), context)
    symbols = dict.fromkeys([*(one for call in every for one in securities_of(call.args)), *named])
    checks = []
    for guard in guards:
        # A check with other arguments, such as another standard, is not the user's own.
        own = [call for call in every if call.tool == guard.name and set(call.args) == {"symbols"}]
        checked = {symbol for call in own for symbol in securities_of(call.args)}
        # A check of "Baluchistan Glass" answers with its symbol, which needs no second one.
        said = [one.text for label, one in exchange.results.items() if earlier.get(label) in own]
        checked.update(_SYMBOL_OF_A_NAME.findall("\n".join(said)))
        if unchecked := [symbol for symbol in symbols if symbol not in checked]:
            checks.append(Call(tool=guard.name, args={"symbols": unchecked}))
    return checks


def _named(text: str, context: Context) -> list[str]:
    """Where gold or silver measures the nisab, it is no investment."""
    extend = cache(notice_extension)
    named = securities_mentioned(text, context.today, context.market, extend)
    if not _NISAB.search(text):
        return named
    rest = ". ".join(one for one in _SENTENCE_END.split(text) if not _NISAB.search(one))
    elsewhere = securities_mentioned(rest, context.today, context.market, extend)
    return [symbol for symbol in named if symbol in elsewhere or symbol not in _NISAB_METALS]


def warnings(exchange: Exchange, context: Context) -> str:
    """What is added to the answer, whatever the model wrote."""
    lines = [line for result in exchange.results.values() for line in result.warnings]
    for label, call in exchange.calls().items():
        guard, result = all_tools()[call.tool].guards, exchange.result(label)
        if guard and guard(context) and not result.ok and not result.warnings:
            unchecked = f"Not checked against your constraints. {result.text}"
            lines.append(worded(unchecked, context.language))
    return "\n\n".join(f"> {line}" for line in dict.fromkeys(lines))
