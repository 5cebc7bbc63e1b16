"""Long chats in small windows."""

from finsense.agent.window import estimate_tokens
from tests.scripted_model import Refuses, think

FILLER = "It depends on how long you can stay invested, and on what else you own. " * 4


def is_compaction(prompt):
    return prompt.startswith("You keep the running summary")


def test_300_turns_stay_within_8k_and_are_kept_whole(own_server):
    server = own_server(FINSENSE_CONTEXT_TOKENS="8192")
    server.model.will(think(("quote", {"symbols": ["AAPL"]})), "Apple is at {{a1}}.")
    first = server.ask("Question 0")
    summary = "Apple was at {{a1}}."
    server.model.otherwise = lambda prompt: summary if is_compaction(prompt) else FILLER
    for number in range(1, 299):
        server.ask(f"Question {number}", first.chat)
    server.model.will(think(("quote", {"symbols": ["MSFT"]})), "Apple is at {{a1}}.")
    last = server.ask("Question 299", first.chat)

    assert (last.answer, last.done["unverified"]) == (first.answer, [])
    assert last.of("step")[0]["id"] == "b"
    assert max(map(estimate_tokens, server.model.prompts)) < 8192
    asked = [prompt for prompt in server.model.prompts if not is_compaction(prompt)]
    assert "Apple was at" in asked[-1]
    assert "Question 298" in asked[-1]
    assert server.get("chats", first.chat, before=2)["turns"][0][-1]["answer"] == first.answer
    # Folding follows an answer, so no question ever waits for it.
    folds = [span["name"] == "compaction" for span in server.get("runs", last.id, "trace")["spans"]]
    assert not folds[0]


def test_in_4k_the_tool_list_and_old_evidence_shrink(own_server):
    server = own_server(FINSENSE_CONTEXT_TOKENS="4096")
    server.model.otherwise = "The first returned {{a1}}."
    chat = server.ask("Compare AAPL, MSFT and SPY over 2025").chat
    for year in (2024, 2025) * 4:
        assert server.ask(f"Compare AAPL, MSFT and SPY over {year}", chat).done["unverified"] == []
    assert max(map(estimate_tokens, server.model.prompts)) < 4096
    earliest = server.model.requests[-1]["messages"][1]["content"]
    assert "total_return" in earliest
    assert "drawdown" not in earliest

    assert "window is 4,096" in server.ask("A 1 2 3. " * 880, chat).error
    assert server.ask("A short one", chat).done


def test_a_context_length_error_compacts_and_retries(served):
    too_long = Refuses(400, "This model's maximum context length is 100 tokens")
    served.model.will("Buy marzipan.", too_long, "They talked about sweets.", "Fine.")
    first = served.ask("Hello")
    assert served.ask("And now?", first.chat).answer == "Fine."
    assert "talked about sweets" in served.model.prompts[-1]
    assert "marzipan" not in served.model.prompts[-1]

    served.model.will("Hello again.")
    served.ask("Hello, edited", first.chat, replaces=first.id)
    assert "sweets" not in served.model.prompts[-1]
