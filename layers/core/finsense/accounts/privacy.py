"""Whether a turn drew on a user's memory, files or portfolio."""

import re

from finsense.agent.context import user_context
from finsense.agent.records import Call, Exchange
from finsense.events import AnyEvent
from finsense.mentions.reading import read_question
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


class Privacy:
    def __init__(self, user: str) -> None:
        self._context = context = user_context(user)
        guards = {
            name for name, tool in all_tools().items() if tool.guards and tool.guards(context)
        }
        self._unasked = guards | {recall_notes.name}
        self._held = set(portfolios.load(user).symbols)
        self._words = [file.name for file in files.list_files(user)] + _words_of(context.profile)

    def breach(self, exchange: Exchange, events: list[AnyEvent]) -> str | None:
        """What the turn did that keeps it private, as a verb phrase."""
        if exchange.turn.attachments:
            return "has an attachment"
        if any(event.type == "memory" for event in events):
            return "uses your memory"
        calls = {label: call for step in exchange.steps for label, call in step.calls.items()}
        if not all(self._is_harmless(exchange, *labelled) for labelled in calls.items()):
            return "uses your memory, files or portfolio"
        if exchange.usage.model_calls and self._repeats_prompt(list(calls.values()), events):
            return "names one of your holdings, files or constraints"
        return None

    def _is_harmless(self, exchange: Exchange, label: str, call: Call) -> bool:
        if call.tool not in self._unasked:
            is_named = call.tool in PUBLIC_FOR_NAMED_SECURITIES and securities_of(call.args)
            return call.tool in PUBLIC_TOOLS or bool(is_named)
        # These run on every turn, and mostly find nothing. With no model, their text is shown.
        result = exchange.result(label)
        is_quoted = result.text and not exchange.usage.model_calls
        return not (result.passages or result.cards or result.warnings or is_quoted)

    def _repeats_prompt(self, calls: list[Call], events: list[AnyEvent]) -> bool:
        """Every prompt has the user's constraints and the names of their holdings and files."""
        answer = "".join(unescaped(event.answer) for event in events if event.type == "done")
        written = "\n".join(
            [answer, *(str(value) for call in calls for value in call.args.values())]
        )
        named = read_question(written, today=self._context.today, market=self._context.market)
        looked_up = [symbol for call in calls for symbol in securities_of(call.args)]
        return bool(self._held.intersection([*named.symbols, *looked_up])) or any(
            re.search(rf"(?<!\w){re.escape(word)}(?!\w)", written, re.IGNORECASE)
            for word in self._words
        )


def _words_of(profile: Profile) -> list[str]:
    """How an answer is likely to mention each constraint."""
    words: list[str] = [*profile.exclusions, *filter(None, [profile.risk_tolerance])]
    if profile.horizon_years is not None:
        words.append("horizon")
    if profile.shariah_only:
        words += ["shariah", "sharia", "halal", "islamic", "شریعت", "شرعی", "حلال"]
    return words
