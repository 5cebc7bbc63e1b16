import re
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from finsense.errors import UserFacingError
from tests.memory.speaking import learns, note, notes, set_profile, shown
from tests.scripted_model import Refuses, Says, think
from tests.served import message

HOUSE = "Is saving for a house in Multan."


def add(server, *texts):
    for text in texts:
        server.client.request("POST", "memory", "notes", json={"text": text})


def recalled(server, question):
    server.model.will("An answer.")
    texts = [text for _, text in shown(server.ask(question))]
    assert all(text in server.model.prompts[-1] for text in texts)
    return texts


def test_a_user_with_no_notes_gets_no_extra_step(server):
    server.model.will("An answer.")
    run = server.ask("What is a mortgage?")
    assert run.of("step") == run.of("memory") == []


def test_with_no_model_a_note_is_not_an_answer(forgetful):
    add(forgetful, HOUSE)
    assert "needs a language model" in forgetful.ask("What about the house?").answer


def test_notes_are_recalled_by_meaning_and_by_words_when_the_embedder_is_down(server):
    add(server, HOUSE, "Will pay tuition from 2031.", "Works at Lucky Cement.")
    assert recalled(server, "How big a mortgage is wise?") == [HOUSE]
    assert recalled(server, "Which stock is the best buy?") == []
    server.embedder.is_down = True
    assert recalled(server, "How big a mortgage is wise?") == []
    assert recalled(server, "Are houses dear?") == [HOUSE]
    assert recalled(server, "لکی سیمنٹ کا شیئر کیسا ہے؟") == ["Works at Lucky Cement."]


def test_a_note_is_learned_replaced_and_revoked_and_each_can_be_undone(server):
    def the_note(prompt):
        return re.search(r"<notes>(\w+):", prompt)[1]

    def undo(run):
        server.client.request("DELETE", "memory", "changes", run.of("memory")[-1]["change"])

    server.model.will("Good.", learns(note(HOUSE, "ghar ke liye bachat", keywords="ghar bachat")))
    added = server.ask("Main Multan mein ghar ke liye bachat kar raha hoon")
    assert added.of("memory")[0]["why"] == "ghar ke liye bachat"
    span = server.get("runs", added.id, "trace")["spans"][-1]
    assert (span["name"], span["input_tokens"] > 0) == ("reflection", True)
    assert recalled(server, "ghar kab milega?") == [HOUSE]

    server.model.will("Good.", lambda p: learns(note("Rents.", "I rent", replaces=the_note(p))))
    replaced = server.ask("I rent, and will go on renting")
    assert list(notes(server)) == ["Rents."]
    with pytest.raises(UserFacingError, match="changed since"):
        undo(added)

    server.model.will(
        "Good.", lambda p: learns({"do": "remove", "id": the_note(p), "quote": "Forget"})
    )
    revoked = server.ask("Forget all that")
    assert notes(server) == {}
    for run, left in [(revoked, ["Rents."]), (replaced, [HOUSE]), (added, [])]:
        undo(run)
        assert list(notes(server)) == left


def test_reflection_sees_and_accepts_only_the_users_lasting_words(server):
    planted = learns(note("Loves Apple.", "last traded"), note("Wants halal.", "halal options"))
    server.model.will(think(("quote", {"symbols": ["AAPL"]})), "It last traded at {{a1}}.", planted)
    run = server.ask("I am new here. Show me halal options this once.")
    assert not re.search("AAPL|last traded", server.model.prompts[-1])
    assert (shown(run), notes(server)) == ([], {})


@pytest.mark.parametrize("reply", [Refuses(400, "no"), Says("{", cut=True), '{"changes": [7]}'])
def test_a_failed_reflection_harms_nothing(server, reply):
    server.model.will("Welcome.", reply)
    run = server.ask("I am a nurse")
    assert (run.answer, run.of("error"), run[-1]["type"]) == ("Welcome.", [], "closed")
    assert server.get("runs", run.id, "trace")["spans"][-1]["problem"]


def test_chats_that_reflect_at_once_lose_no_update(server):
    jobs, asking, reflecting = ["nurse", "pilot", "baker"], Barrier(3), Barrier(3)

    def reply(prompt):
        said = re.search(r"<message>I am a (\w+)", prompt)
        (reflecting if said else asking).wait(20)
        if not said:
            return "Welcome."
        excluded = {"do": "set", "field": "exclusions", "value": said[1], "quote": said[1]}
        return learns(note(said[1], said[1]), excluded)

    server.model.otherwise = reply
    with ThreadPoolExecutor() as pool:
        list(pool.map(server.ask, [f"I am a {job}" for job in jobs]))
    assert set(notes(server)) == set(server.get("profile")["exclusions"]) == set(jobs)
    assert len(server.get("memory", "changes")) == 6


def test_a_new_turn_waits_for_a_pending_reflection(server):
    server.model.will("Good.", Says(learns(note(HOUSE, "a house")), first_token_seconds=0.5))
    first = server.client.ask(message("I am saving for a house"))
    next(event for event in first if event["type"] == "done")
    while len(server.model.requests) < 2:
        time.sleep(0.01)
    assert recalled(server, "How big a mortgage is wise?") == [HOUSE]
    first.close()


def test_a_temporary_chat_neither_reads_nor_writes_memory(server):
    add(server, HOUSE)
    set_profile(server, risk_tolerance="aggressive")
    server.model.will("Buy Tesla.", "An answer.")
    run = server.ask("I want a house in Zhob. Never suggest Tesla.", temporary=True)
    later = server.ask("I am a nurse", run.chat)
    assert "is excluded" in run.answer
    assert not any("Multan" in p or "aggressive" in p for p in server.model.prompts)
    assert run.of("memory") == later.of("memory") == []
    assert "Memory is off" in server.ask("/remember no banks", run.chat).answer
    assert "Memory is off" in server.ask("/chats house", run.chat).answer

    spans = [s for one in (run, later) for s in server.get("runs", one.id, "trace")["spans"]]
    assert {span["input"] + span["output"] for span in spans} == {""}
    assert any(span["input_tokens"] for span in spans)
    assert server.get("chats", search="Zhob")["chats"] == []
    assert "Zhob" not in str(server.ask("/chats Zhob").of("card"))


def test_one_malformed_change_costs_only_itself(server):
    rules = {"do": "set", "field": "exclusions", "value": ["pork", "coal"], "quote": "I am a nurse"}
    nurse = note("Is a nurse.", "I am a nurse", keywords=["hospital", "ward"])
    server.model.will("Welcome.", learns({"do": "ponder"}, nurse, rules))
    server.ask("I am a nurse")
    memory = server.get("memory")
    assert [one["keywords"] for one in memory["notes"]] == ["hospital ward"]
    assert memory["profile"]["exclusions"] == ["pork", "coal"]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("Works at Lucky Cement.", {"Works at Lucky Cement.": "LUCKKA", "Rents.": ""}),
        ("Works at Apple", {"Works at Apple": "AAPL", "Rents.": ""}),
        ("Rents.", {"Rents.": ""}),
    ],
)
def test_an_edit_always_replaces_the_note_and_what_it_was_found_by(forgetful, text, left):
    add(forgetful, "works at Lucky Cement", "Rents.")
    edited = notes(forgetful)["works at Lucky Cement"]
    forgetful.client.request("PUT", "memory", "notes", edited, json={"text": text})
    assert {one["text"]: one["keywords"] for one in forgetful.get("memory")["notes"]} == left
