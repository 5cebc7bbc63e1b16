"""Whole turns, through the socket and the state machine, with a scripted model."""

import json
from threading import Event

import pytest

from finsense.errors import UserFacingError
from tests.replay.server import Replay
from tests.scripted_model import Refuses, Says, ScriptedModel, fact_ids, think
from tests.served import Run, Served, message

QUESTION = "Compare AAPL and MSFT over 2025 and tell me how the 10-year yield moved"
QUOTE = ("quote", {"symbols": ["AAPL"]})


def compare(prompt):
    apple, microsoft = fact_ids(prompt, "AAPL")[0], fact_ids(prompt, "MSFT")[0]
    return f"Apple returned {{{{{apple}}}}} and Microsoft {{{{{microsoft}}}}}."


def until_text(events):
    seen = Run()
    while not seen.of("text"):
        seen.append(next(events))
    return seen


def test_the_first_look_lets_one_model_call_answer(served):
    served.model.will(compare)
    run = served.ask(QUESTION)
    finished = {(e["tool"], *e["subjects"]) for e in run.of("step") if e["status"] == "ok"}
    assert finished == {("price_history", "AAPL", "MSFT"), ("macro_series", "DGS10")}
    assert [event["seq"] for event in run] == list(range(1, len(run) + 1))
    assert max(card["seq"] for card in run.of("card")) < run.of("text")[0]["seq"]
    assert "".join(piece["text"] for piece in run.of("text")) == run.answer
    assert [figure["verified"] for figure in run.done["figures"]] == [True, True]
    assert (run.done["usage"]["steps"], run.done["usage"]["model_calls"]) == (1, 1)


def test_the_comparison_on_real_data(shared_data, tmp_path):
    with (
        Replay(shared_data / "market") as replay,
        ScriptedModel() as model,
        Served(tmp_path, replay, model) as server,
    ):
        model.will(compare, compare)
        assert server.ask(QUESTION).answer == "Apple returned 9.05% and Microsoft 15.58%."
        dated = server.ask("Compare AAPL and MSFT from 2025-01-02 to 2025-12-31")
        assert dated.answer == "Apple returned 11.99% and Microsoft 16.39%."


def test_thoughts_go_to_the_trace_only(served):
    looking = think(QUOTE, thought="private plan", say="Checking", then=["answer"])
    served.model.will(Says(looking, reasoning="private musing"), "Fine.")
    run = served.ask("Hello")
    assert "private" not in json.dumps(run)
    assert (run.of("plan")[0]["say"], run.of("plan")[0]["then"]) == ("Checking", ["answer"])
    spans = served.get("runs", run.id, "trace")["spans"]
    assert [span["kind"] for span in spans] == ["model", "tool", "model"]
    assert "private plan" in spans[0]["thought"]
    assert "private musing" in spans[0]["thought"]
    assert run.done["usage"]["input_tokens"] == sum(span["input_tokens"] for span in spans)


def test_calls_run_side_by_side(served):
    served.model.will(think(("quote", {"symbols": ["HUNG"]}), QUOTE))
    served.replay.hang("HUNG")
    events = served.client.ask(message("Hello"))
    ended = next(e for e in events if e["type"] == "step" and e["status"] != "running")
    assert (ended["subjects"], ended["status"]) == (["AAPL"], "ok")
    served.stop(ended["run"])
    assert Run(events).done["stopped"]


def test_the_last_of_25_steps_must_answer(served):
    searches = [think(("series_search", {"query": f"rate {n}"})) for n in range(25)]
    served.model.will(*searches, "This is what I found.")
    run = served.ask("Hello")
    assert (run.answer, run.done["usage"]["steps"]) == ("This is what I found.", 25)
    assert "No more calls can be made" not in served.model.prompts[23]
    assert all(f'"rate {n}"' in served.model.prompts[24] for n in range(24))


@pytest.mark.parametrize(
    ("mistake", "correction"),
    [
        (think(("stock_price", {})), "no tool named 'stock_price'"),
        (think(("quote", {"ticker": "AAPL"})), "symbols: Field required"),
        (think(("web_search", {"query": "news"})), "SERPAPI_API_KEY"),
        ('Let me see. <fs_think>{"calls": [{"tool": </fs_think>', "one JSON object"),
    ],
)
def test_a_mistake_goes_back_to_the_model(served, mistake, correction):
    served.model.will(mistake, "Fine.")
    run = served.ask("Hello")
    assert correction in served.model.requests[1]["messages"][-1]["content"]
    assert (run.answer, run.of("step")) == ("Fine.", [])


def test_a_model_is_corrected_twice_at_most(served):
    served.model.will(*[think(("nonsense", {}))] * 3)
    assert "could not keep to the reply format" in served.ask("Hello").error


def test_a_cut_stream_is_replaced_by_the_next_attempt(served):
    served.model.will(Says("Apple is a", cut=True), "Apple is a company.")
    run = served.ask("Hello")
    assert {piece["attempt"] for piece in run.of("text")} == {1, 2}
    assert run.answer == "Apple is a company."


def test_history_and_its_facts_stay_in_context(served):
    served.model.will(think(QUOTE), "It is at {{a1}}.", "Still {{a1}}.")
    first = served.ask("Hello")
    second = served.ask("And now?", first.chat)
    roles = [entry["role"] for entry in served.model.requests[2]["messages"]]
    assert roles == ["system", "user", "assistant", "user"]
    assert second.answer == first.answer.replace("It is at", "Still")


def test_an_invented_figure_is_marked(served):
    served.model.will("Apple trades at $1400.")
    assert served.ask("Hello").done["unverified"] == ["$1400"]


def test_stop_keeps_what_was_said_and_frees_the_chat(served):
    pause = Event()
    served.model.will(Says("Well⏸, and more.", pause=pause), "Hello again.")
    events = served.client.ask(message("Hello"))
    run = until_text(events)
    with pytest.raises(UserFacingError, match="still answering"):
        served.ask("Too soon", run.chat)
    served.stop(run.id)
    run += events
    pause.set()
    assert (run.answer, run.done["stopped"]) == ("Well", True)
    assert served.ask("Now", run.chat).answer == "Hello again."
    assert served.get("runs", run.id, "events") == run


def test_a_message_sent_twice_runs_once(served):
    pause = Event()
    served.model.will(Says("Once⏸ only.", pause=pause))
    sent = message("Hello")
    events = served.client.ask(sent)
    first = until_text(events)
    meanwhile = served.client.ask(sent)
    second = until_text(meanwhile)
    pause.set()
    assert first + list(events) == second + list(meanwhile) == list(served.client.ask(sent))


def test_a_retry_replaces_its_turn_and_the_later_ones(served):
    served.model.will("One.", "Two.", "Three.", "Second try.")
    chat = served.ask("First").chat
    replaced = served.ask("Second", chat)
    served.ask("Third", chat)
    served.ask("Second, edited", chat, replaces=replaced.id)
    turns = served.get("chats", chat)["turns"]
    assert [turn[-1]["answer"] for turn in turns] == ["One.", "Second try."]
    assert "Third" not in served.model.prompts[3]


def test_an_event_too_large_for_a_frame_comes_from_the_log(served):
    long = "طویل جواب " * 3000
    served.model.will(long)
    assert served.ask("Hello").answer == long.strip()


@pytest.mark.parametrize(
    ("refusals", "advice"),
    [
        ([Refuses(401, "Incorrect key")], "Check OPENAI_API_KEY"),
        ([Refuses(404, "No such model")], "Check FINSENSE_MODEL"),
        ([Refuses(429, "Slow down")] * 2, "rate limit"),
        ([Refuses(400, "maximum context length is 8192")], "FINSENSE_CONTEXT_TOKENS"),
    ],
)
def test_a_refusal_from_the_model_names_the_fix(served, refusals, advice):
    served.model.will(*refusals)
    assert advice in served.ask("Hello").error


def test_a_prompt_is_never_cut_to_fit(own_server):
    server = own_server(FINSENSE_CONTEXT_TOKENS="1000")
    assert "FINSENSE_CONTEXT_TOKENS" in server.ask("Hello").error
    assert server.model.requests == []


def test_a_key_is_never_shown_or_stored(own_server):
    server = own_server(OPENAI_API_KEY="sk-very-secret")
    server.model.will(Refuses(400, "The key sk-very-secret has no access"))
    assert "[key] has no access" in server.ask("Hello").error
    assert not server.is_on_disk("sk-very-secret")


def test_a_model_server_that_is_down_is_named(own_server):
    with ScriptedModel() as gone:
        url = gone.url
    assert "cannot be reached" in own_server(OPENAI_BASE_URL=url).ask("Hello").error


def test_a_thought_with_no_opening_tag_is_taken_back(served):
    served.model.will("The user seems naive.\n</think>\n\nHold your fund.")
    run = served.ask("Hello")
    assert (run.answer, run.of("text")[-1]["attempt"]) == ("Hold your fund.", 2)
    assert "naive" not in json.dumps(served.get("chats", run.chat))


def test_a_figure_given_to_a_company_with_no_facts_is_unverified(served):
    served.model.will("Apple trades at {{a1}}. Nvidia trades at {{a1}}.")
    figures = served.ask("Price of AAPL?").done["figures"]
    assert [figure["verified"] for figure in figures] == [True, False]
