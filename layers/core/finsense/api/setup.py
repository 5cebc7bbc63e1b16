"""What is set up, whether it works, and what to set when it does not."""

import os
from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter

from finsense.api.caller import User
from finsense.api.tools import run_tool
from finsense.deadline import within
from finsense.errors import UserFacingError
from finsense.messages import MOST_CHARACTERS
from finsense.model import Model
from finsense.providers.model_hosts import HOW_TO_SET_UP, Message, host_of
from finsense.settings import settings
from finsense.tools.registry import all_commands, tool_named
from finsense.tools.result import unescaped
from finsense.tools.tool import Args

router = APIRouter()

ServiceId = Literal["model", "prices", "macro", "search", "filings"]
CHECK_SECONDS = 25  # API Gateway gives up at 30


@dataclass(frozen=True)
class _Probe:
    name: str
    gives: str
    tool: str
    args: Args


_PROBES: dict[ServiceId, _Probe] = {
    "prices": _Probe("Yahoo Finance", "Prices and company data", "quote", {"symbols": ["SPY"]}),
    "macro": _Probe("FRED", "Rates and economic data", "macro_series", {"series": ["DGS10"]}),
    "search": _Probe("SerpApi", "Web and news search", "web_search", {"query": "stock market"}),
    "filings": _Probe("SEC EDGAR", "US company filings", "sec_filings", {"symbol": "AAPL"}),
}


class Service(Model):
    id: ServiceId
    name: str
    gives: str
    missing: str | None
    """What to set, in Markdown. None when it is configured."""


class CommandHelp(Model):
    name: str
    summary: str
    example: str
    missing: str | None


class Setup(Model):
    socket_url: str
    most_characters: int
    services: list[Service]
    commands: list[CommandHelp]


class Check(Model):
    problem: str | None


@router.get("/setup")
def read_setup(_: User) -> Setup:
    current = settings()
    host = host_of(current)
    model = Service(
        id="model",
        name=f"{host.name}: {current.model or host.model}"
        if current.has_model
        else "Language model",
        gives="Explanations, advice and follow-up questions",
        missing=None if current.has_model else HOW_TO_SET_UP,
    )
    data = [
        Service(id=key, name=p.name, gives=p.gives, missing=tool_named(p.tool).missing(current))
        for key, p in _PROBES.items()
    ]
    commands = [
        CommandHelp(name=name, summary=c.summary, example=c.example, missing=tool.missing(current))
        for name, (c, tool) in all_commands().items()
    ]
    return Setup(
        socket_url=os.environ["FINSENSE_SOCKET_URL"],
        most_characters=MOST_CHARACTERS,
        services=[model, *data],
        commands=[
            *commands,
            CommandHelp(name="help", summary="List the commands", example="", missing=None),
        ],
    )


@router.post("/setup/{service}/check")
def check_service(user: User, service: ServiceId) -> Check:
    """Make one small, real request. For the model and for search, that has a small cost."""
    if service == "model":
        return Check(problem=_model_problem())
    result = run_tool(user, _PROBES[service].tool, _PROBES[service].args)
    return Check(problem=None if result.ok else unescaped(result.text))


def _model_problem() -> str | None:
    if not settings().has_model:
        return "No model is set up."
    from finsense.providers import chat_model  # the client takes a second to import

    try:
        within(CHECK_SECONDS, lambda: list(chat_model.stream([Message("user", "Say OK.")])))
    except UserFacingError as failure:
        return str(failure)
    except TimeoutError:
        return f"The model did not answer in {CHECK_SECONDS} seconds."
    return None
