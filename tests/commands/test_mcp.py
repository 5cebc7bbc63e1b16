"""`finsense mcp`, through the official SDK's client."""

import anyio
import pytest
from mcp import Client, MCPError, StdioServerParameters

from tests.served import FINSENSE


def talk(server, conversation):
    async def connect():
        command = StdioServerParameters(
            command=str(FINSENSE), args=["mcp"], env=server.env, cwd=server.home
        )
        async with Client(command) as client:
            await conversation(client)

    anyio.run(connect)


def test_the_tools_are_offered_with_their_figures_and_facts(served):
    async def conversation(client):
        tools = {tool.name: tool for tool in (await client.list_tools()).tools}
        assert tools["quote"].input_schema["required"] == ["symbols"]
        assert not {"remember", "web_search", "deep_research", "read_page"} & set(tools)

        quoted = await client.call_tool("quote", {"symbols": ["ایپل"]})
        assert not quoted.is_error
        assert "$150.00 on 2026-12-31" in quoted.content[0].text
        price = quoted.structured_content["facts"][0]
        assert (price["subject"], price["value"], price["unit"]) == ("AAPL", 150, "USD")

        refused = await client.call_tool("quote", {"tickers": ["AAPL"]})
        assert refused.is_error
        assert "symbols" in refused.content[0].text
        with pytest.raises(MCPError, match="no tool"):
            await client.call_tool("remember", {"words": "I like leverage"})

    talk(served, conversation)


def test_it_outlives_its_server_and_never_keeps_the_data_folder(own_server):
    server = own_server(model=False)

    async def conversation(client):
        assert not (await client.call_tool("watchlist", {"add": ["MSFT"]})).is_error
        server.kill()
        assert "MSFT" in (await client.call_tool("watchlist", {})).content[0].text
        assert server.start().get("portfolio")["watchlist"] == ["MSFT"]

    talk(server, conversation)
