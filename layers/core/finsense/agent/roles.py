"""Who is taking a step: the copilot, the research orchestrator or a sub-agent."""

from dataclasses import dataclass

from finsense.agent.records import ROOT, Exchange
from finsense.tools.registry import usable_tools
from finsense.tools.research import data_scientist, deep_research, web_researcher
from finsense.tools.tool import Tool

_SUB_AGENT_TOOLS = {
    web_researcher.name: {
        "company_news",
        "read_page",
        "search_files",
        "sec_figures",
        "sec_filings",
        "web_search",
    },
    data_scientist.name: {
        "dividends",
        "earnings",
        "financial_statements",
        "macro_series",
        "price_history",
        "run_python",
        "search_files",
    },
}


@dataclass(frozen=True)
class Role:
    preamble: str
    tools: list[Tool]
    most_steps: int = 25
    budget_share: float = 1
    """How much of the turn's tokens and time may be gone before it has to answer."""
    task: str | None = None
    """For a sub-agent."""
    sees_root_evidence: bool = True


def role_of(exchange: Exchange, agent: str, number: int) -> Role:
    tools = [tool for tool in usable_tools() if tool.offered]
    if agent != ROOT:
        call = exchange.calls()[agent]
        return Role(
            preamble=call.tool,
            tools=[tool for tool in tools if tool.name in _SUB_AGENT_TOOLS[call.tool]],
            most_steps=8,
            budget_share=0.7,  # the rest is kept for the report
            task=call.args["task"],
            sees_root_evidence=call.tool == data_scientist.name,
        )
    if is_research(exchange):
        return Role("orchestrator", [tool for tool in tools if tool is not deep_research])
    own = [tool for tool in tools if tool.executor != "agent"]
    return Role("later_steps" if number else "first_step", own)


def is_research(exchange: Exchange) -> bool:
    called = {call.tool for call in exchange.calls().values()}
    return exchange.turn.research or deep_research.name in called
