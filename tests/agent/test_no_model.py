"""The product with no key at all."""

import json

import pytest

from finsense.tools.registry import all_commands, all_tools


@pytest.mark.parametrize(
    ("text", "tool", "subjects"),
    [
        ("/quote aapl", "quote", ["AAPL"]),
        ("/chart MSFT 2025", "price_history", ["MSFT"]),
        ("/Compare AAPL vs MSFT 2025", "price_history", ["AAPL", "MSFT"]),
        ("/macro DGS10 2025", "macro_series", ["DGS10"]),
        ("How much is Apple stock?", "quote", ["AAPL"]),
        ("Where is the 10-year yield?", "macro_series", ["DGS10"]),
    ],
)
def test_the_tools_own_summary_is_the_answer(keyless, text, tool, subjects):
    run = keyless.ask(text)
    ended = run.of("step")[-1]
    assert (ended["tool"], ended["subjects"], ended["status"]) == (tool, subjects, "ok")
    assert run.of("card")
    assert run.done["figures"]
    assert run.done["unverified"] == []
    assert "no model is set up" in run.answer


def test_a_command_costs_no_model_call(served):
    assert served.ask("/quote AAPL").done["usage"]["model_calls"] == 0


def test_what_needs_a_model_says_how_to_get_one(keyless):
    run = keyless.ask("Should I be worried?")
    for part in ("OpenAI", "DashScope", "Ollama", "FINSENSE_MODEL", "FINSENSE_CONTEXT_TOKENS"):
        assert part in run.answer
    assert run.done["unverified"] == []


def test_help_lists_every_command(keyless):
    run = keyless.ask("/help")
    assert all(f"/{name}" in run.answer for name in all_commands())
    assert run.done["unverified"] == []


def test_every_tool_has_a_command():
    own = [tool for tool in all_tools().values() if tool.offered and tool.executor != "agent"]
    assert [tool.name for tool in own if not (tool.commands or tool.at_first_look)] == []


@pytest.mark.parametrize(
    ("text", "advice"),
    [("/qoute AAPL", "Did you mean /quote?"), ("/quote", "For example"), ("/search x", "SERPAPI")],
)
def test_a_bad_command_says_what_to_do(keyless, text, advice):
    assert advice in keyless.ask(text).error


def test_an_unknown_ticker_is_named(keyless):
    run = keyless.ask("/quote ZZZZ")
    assert run.of("step")[-1]["status"] == "failed"
    assert "ZZZZ" in run.answer


def test_a_dead_provider_is_named(own_server):
    server = own_server(model=False)
    server.replay.fail(503)
    assert "Yahoo" in server.ask("/quote AAPL").answer


@pytest.mark.parametrize(
    ("frame", "cause"),
    [
        ({"action": "send", "id": "1", "chat": "c", "text": " \n"}, "empty"),
        ({"action": "send", "id": "1", "chat": "c", "text": "x" * 8001}, "8,000 characters"),
        ({"action": "send", "id": "1", "chat": "a#b", "text": "Hello"}, "chat"),
        ({"action": "stop", "run": "unknown"}, "no run"),
        ({"action": "dance"}, "not a valid request"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(keyless, frame, cause):
    with keyless.client.socket() as socket:
        socket.send(json.dumps(frame))
        refusal = json.loads(socket.recv(10))
    assert refusal["type"] == "refused"
    assert cause in refusal["message"]


def test_the_numbers_in_a_failure_are_not_marked_as_unverified(keyless):
    done = keyless.ask("/quote 4417.KA").done
    assert "4417" in done["answer"]
    assert done["figures"] == []
