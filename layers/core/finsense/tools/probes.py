"""One small, real request for each outside service, to tell whether it works."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from finsense.providers.model_hosts import HOW_TO_SET_UP, Message, host_of, needs_model
from finsense.settings import Settings
from finsense.tools.registry import tool_named
from finsense.tools.result import Result
from finsense.tools.tool import Args, tool

ServiceId = Literal["model", "prices", "macro", "search", "filings"]


@tool(executor="light", doing="Trying the model", offered=False, missing=needs_model, seconds=25)
def try_model() -> Result:
    """Ask the model for one word."""
    from finsense.providers import chat_model

    list(chat_model.stream([Message("user", "Say OK.")]))
    return Result(text="The model answered.")


@dataclass(frozen=True)
class Probe:
    name: Callable[[Settings], str]
    gives: str
    tool: str
    args: Args

    def missing(self, settings: Settings) -> str | None:
        """What to set, in Markdown."""
        missing = tool_named(self.tool).missing(settings)
        return HOW_TO_SET_UP if missing and self.tool == try_model.name else missing


def _model(settings: Settings) -> str:
    host = host_of(settings)
    return (
        f"{host.name}: {settings.model or host.model}" if settings.has_model else "Language model"
    )


PROBES: dict[ServiceId, Probe] = {
    "model": Probe(_model, "Explanations, advice and follow-up questions", try_model.name, {}),
    "prices": Probe(
        lambda _: "Yahoo Finance", "Prices and company data", "quote", {"symbols": ["SPY"]}
    ),
    "macro": Probe(
        lambda _: "FRED", "Rates and economic data", "macro_series", {"series": ["DGS10"]}
    ),
    "search": Probe(
        lambda _: "SerpApi", "Web and news search", "web_search", {"query": "stock market"}
    ),
    "filings": Probe(
        lambda _: "SEC EDGAR", "US company filings", "sec_filings", {"symbol": "AAPL"}
    ),
}
