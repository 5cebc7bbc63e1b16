"""One small, real request for each outside service, to tell whether it works."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from finsense.providers.embeddings import embed
from finsense.providers.model_hosts import HOW_TO_SET_UP, Message, host_of, needs_model
from finsense.settings import Settings
from finsense.tools.registry import tool_named
from finsense.tools.result import Result
from finsense.tools.tool import Args, tool

ServiceId = Literal["model", "prices", "macro", "search", "filings", "embeddings", "psx"]


@tool(executor="light", doing="Trying the model", offered=False, missing=needs_model, seconds=25)
def try_model() -> Result:
    """Ask the model for one word."""
    from finsense.providers import chat_model

    list(chat_model.stream([Message("user", "Say OK.")]))
    return Result(text="The model answered.")


def _needs_embeddings(settings: Settings) -> str | None:
    return None if settings.embedding_model else "This is optional. Set FINSENSE_EMBEDDING_MODEL."


@tool(executor="light", doing="Trying the embeddings", offered=False, missing=_needs_embeddings)
def try_embeddings() -> Result:
    """Embed one word."""
    embed(["test"])
    return Result(text="It answered.")


def _needs_portal(settings: Settings) -> str | None:
    how = "This is optional, and needs PSX's permission. Set FINSENSE_PSX_PORTAL to true."
    return None if settings.psx_portal else how


@tool(executor="market", doing="Trying the PSX portal", offered=False, missing=_needs_portal)
def try_psx_portal() -> Result:
    """Fetch the list of symbols."""
    from finsense.providers import psx_portal

    psx_portal.listed()
    return Result(text="It answered.")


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
    if not settings.has_model:
        return "Language model"
    host = host_of(settings)
    return ": ".join(filter(None, [host.name, settings.model or host.model]))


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
    "embeddings": Probe(lambda _: "Embeddings", "Recall by meaning", try_embeddings.name, {}),
    "psx": Probe(lambda _: "PSX portal", "Prices from the exchange", try_psx_portal.name, {}),
}
