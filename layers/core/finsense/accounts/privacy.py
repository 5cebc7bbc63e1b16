"""Whether a turn drew on a user's memory, files or portfolio."""

import re
from pathlib import PurePath

from finsense.agent.context import user_context
from finsense.agent.records import Call, Exchange
from finsense.events import AnyEvent
from finsense.memory.businesses import business_called
from finsense.memory.words import securities_mentioned
from finsense.mentions.securities import listings_named
from finsense.mentions.spelling import fold
from finsense.profile import Profile
from finsense.store import files, portfolios
from finsense.tools.memory.recall_notes import recall_notes
from finsense.tools.registry import all_tools
from finsense.tools.result import unescaped
from finsense.tools.tool import securities_of

PUBLIC_TOOLS = {
    "analyst_targets",
    "company_news",
    "company_profile",
    "convert_currency",
    "deep_research",
    "dividends",
    "earnings",
    "financial_statements",
    "forecast",
    "fund_holdings",
    "macro_series",
    "market_overview",
    "price_history",
    "quote",
    "read_page",
    "sec_figures",
    "sec_filings",
    "series_search",
    "web_researcher",
    "web_search",
}
"""They read nothing of the user's. Any other tool is private until it is listed."""
PUBLIC_FOR_NAMED_SECURITIES = {"shariah_check"}
"""Given none, they take the user's holdings."""

_RISK_WORDS = {
    "conservative": ["cautious", "risk-averse", "risk averse", "mohtat", "محتاط"],
    "moderate": ["motadil", "معتدل"],
    "aggressive": ["جارحانہ"],
    "any": ["your risk", "your low risk", "your high risk"],
}
_SHARIAH_WORDS = ["shariah", "sharia", "shariat", "halal", "haram", "islamic", "riba", "muslim"]
_SHARIAH_WORDS += ["شریعت", "شریعہ", "شرعی", "حلال", "حرام", "اسلامی"]


class Privacy:
    def __init__(self, user: str) -> None:
        self._context = context = user_context(user)
        guards = {
            name for name, tool in all_tools().items() if tool.guards and tool.guards(context)
        }
        self._unasked = guards | {recall_notes.name}
        exclusions = context.profile.exclusions
        excluded = [listing.symbol for name in exclusions for listing in listings_named(name)]
        self._securities = set(map(_ticker, [*portfolios.load(user).symbols, *excluded]))
        names = [name for file in files.list_files(user) for name in _names_of(file.name)]
        self._words = names + _words_of(context.profile)

    def breach(self, exchange: Exchange, events: list[AnyEvent]) -> str | None:
        """What the turn did that keeps it private, as a verb phrase."""
        if exchange.turn.attachments:
            return "has an attachment"
        if any(event.type == "memory" for event in events):
            return "uses your memory"
        calls = {label: call for step in exchange.steps for label, call in step.calls.items()}
        if not all(self._is_harmless(exchange, events, *one) for one in calls.items()):
            return "uses your memory, files or portfolio"
        if exchange.usage.model_calls and self._repeats_prompt(list(calls.values()), events):
            return "names one of your holdings, files or constraints"
        return None

    def _is_harmless(
        self, exchange: Exchange, events: list[AnyEvent], label: str, call: Call
    ) -> bool:
        if call.tool not in self._unasked:
            is_named = call.tool in PUBLIC_FOR_NAMED_SECURITIES and securities_of(call.args)
            return call.tool in PUBLIC_TOOLS or bool(is_named)
        # These run on every turn, and mostly find nothing. With no model, their text is shown.
        result = exchange.result(label)
        is_quoted = result.text and not exchange.usage.model_calls
        has_card = any(one.type == "card" and one.id.startswith(f"{label}-") for one in events)
        return not (result.passages or has_card or result.warnings or is_quoted)

    def _repeats_prompt(self, calls: list[Call], events: list[AnyEvent]) -> bool:
        """Every prompt has the user's constraints and the names of their holdings and files."""
        answer = "".join(unescaped(event.answer) for event in events if event.type == "done")
        written = "\n".join(
            [answer, *(str(value) for call in calls for value in call.args.values())]
        )
        named = securities_mentioned(written, self._context.today, self._context.market)
        looked_up = [symbol for call in calls for symbol in securities_of(call.args)]
        if self._securities.intersection(map(_ticker, [*named, *looked_up])):
            return True
        folded = fold(written)
        return any(
            re.search(rf"(?<!\w){re.escape(fold(word))}(?!\w)", folded, re.IGNORECASE)
            for word in self._words
        )


def _ticker(symbol: str) -> str:
    """An answer writes LUCK for LUCK.KA."""
    return symbol.upper().partition(".")[0]


def _names_of(file: str) -> list[str]:
    """An answer may call divorce_settlement.pdf "your divorce settlement"."""
    stem = PurePath(file).stem
    words = re.findall(r"[^\W_]+", stem)
    return [file, stem, " ".join(words)] if len(words) > 1 else [file]


def _words_of(profile: Profile) -> list[str]:
    """How an answer is likely to mention each constraint."""
    words = list(profile.exclusions)
    for business in filter(None, map(business_called, profile.exclusions)):
        words += [business.name, *business.said.split("|")]
    if profile.risk_tolerance:
        words += [profile.risk_tolerance, *_RISK_WORDS[profile.risk_tolerance], *_RISK_WORDS["any"]]
    if profile.horizon_years is not None:
        years = profile.horizon_years
        words += [
            "horizon",
            f"your {years}-year",
            f"your {years} years",
            f"{years} saal",
            f"{years} سال",
        ]
    if profile.shariah_only:
        words += _SHARIAH_WORDS
    return words
