"""LangChain and smolagents as bare loops with three tools. Each yields the words of its answer."""

import time

import smolagents
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from rich.console import Console

LOOKUP_SECONDS = 0.3


def price_history(symbols: list[str], period: str) -> str:
    """Total return of stocks over a period.

    Args:
        symbols: Tickers.
        period: Such as 1y.
    """
    time.sleep(LOOKUP_SECONDS)
    return "; ".join(f"{symbol} total return 10% over {period}" for symbol in symbols)


def macro_series(series: list[str], period: str) -> str:
    """Economic series from FRED.

    Args:
        series: Series ids.
        period: Such as 1y.
    """
    time.sleep(LOOKUP_SECONDS)
    return "; ".join(f"{one} Level: 4%, change over {period}: 0.1" for one in series)


def web_search(query: str) -> str:
    """Search the web.

    Args:
        query: What to look for.
    """
    time.sleep(LOOKUP_SECONDS)
    return f"Nothing on {query}"


TOOLS = [price_history, macro_series, web_search]


def langchain(url):
    model = ChatOpenAI(base_url=url, api_key="none", model="scripted", use_responses_api=False)
    agent = create_agent(model, TOOLS, system_prompt="You are a financial assistant.")

    def answer_words(question):
        for piece, origin in agent.stream(
            {"messages": [("user", question)]}, stream_mode="messages"
        ):
            if origin["langgraph_node"] == "model" and piece.content:
                yield piece.content

    return answer_words


def smol(url):
    model = smolagents.OpenAIModel("scripted", api_base=url, api_key="none")
    tools = [smolagents.tool(function) for function in TOOLS]
    silent = smolagents.AgentLogger(smolagents.LogLevel.OFF, Console(quiet=True))
    agent = smolagents.ToolCallingAgent(tools, model, stream_outputs=True, logger=silent)

    def answer_words(question):
        yield agent.run(question)  # its answer is the argument of a last tool call

    return answer_words
