import pytest

from finsense.agent import ending
from finsense.agent.conversation import erase_turn, saving_turn
from finsense.agent.erasing import erase_turns
from finsense.agent.records import Turn
from finsense.clock import now
from finsense.memory import history
from finsense.store.runs import RunRef
from finsense.store.table import TRACES, Key, commit
from tests.memory.speaking import learns, note, notes, set_profile, shown
from tests.scripted_model import think


def test_a_deleted_note_is_gone_from_recall_traces_and_the_disk(server):
    server.client.request("POST", "memory", "notes", json={"text": "Owns a house in Qilla."})
    server.model.will("An answer.", "Another.", "A third.")
    run = server.ask("How big a mortgage is wise?")
    server.ask("And then?", run.chat)
    assert "Qilla" in str(server.get("runs", run.id, "trace"))

    server.client.request("DELETE", "memory", "notes", *notes(server).values())
    assert not server.is_on_disk("Qilla")
    assert shown(server.ask("How big a mortgage is wise?", run.chat)) == []
    assert "Qilla" not in server.model.prompts[-1]


def test_a_forgotten_note_is_gone_from_search_and_traces(server):
    said = server.ask("/remember I breed Kamori goats")
    server.model.will("You breed goats.")
    used = server.ask("Are goats a good business?")
    server.ask("/forget goats")
    assert "Kamori" not in str([server.get("runs", one.id, "trace") for one in (said, used)])
    assert "Kamori" not in str([server.get("chats", used.chat), server.get("memory", "changes")])
    assert "Kamori" not in str(server.ask("/chats goats").of("card"))


def test_a_deleted_chat_takes_its_notes_and_the_copies_in_other_chats(server):
    server.model.will("Congratulations.", learns(note("Has a son, Zarrar.", "my son Zarrar")))
    first = server.ask("My son Zarrar was born today")
    server.model.will(think(("search_chats", {"query": "son"})), "You have one.")
    server.ask("Was a son ever mentioned?")
    assert "User: My son Zarrar" in server.model.prompts[-1]

    server.client.request("DELETE", "chats", first.chat)
    assert not server.is_on_disk("Zarrar")


def test_clearing_leaves_nothing(server):
    set_profile(server, exclusions=["Zorblatt Mills"])
    server.client.request("POST", "memory", "notes", json={"text": "Has a house in Wazirabad."})
    server.model.will("An answer.")
    server.ask("How big a mortgage is wise?")

    server.client.request("DELETE", "memory")
    assert not server.is_on_disk("Zorblatt")
    assert not server.is_on_disk("Wazirabad")
    assert server.get("memory", "changes") == []


def test_an_answer_that_retold_a_deleted_note_leaves_search_and_others_stay(server):
    server.client.request("POST", "memory", "notes", json={"text": "Is buying a house in Ziarat."})
    server.model.will("For your Ziarat house, borrow little.", "Rates in Sibi are high.")
    for question in ("How big a mortgage is wise?", "Is a mortgage dear?"):
        assert shown(server.ask(question))
    server.client.request("DELETE", "memory")
    found = str(server.ask("/chats mortgage").of("card"))
    assert ("Ziarat" in found, "Sibi" in found) == (False, True)


def test_deleting_a_note_of_one_word_leaves_the_chats_on_its_subject(forgetful):
    chat = forgetful.ask("Is palladium scarce?").chat
    forgetful.ask("/remember palladium")
    forgetful.ask("/forget palladium")
    assert "scarce" in str(forgetful.ask("/chats palladium").of("card"))
    forgetful.client.request("DELETE", "chats", chat)
    assert forgetful.ask("/chats palladium").of("card") == []  # a search does not find searches


def test_a_deletion_that_was_cut_short_leaves_nothing_in_search(storage, monkeypatch):
    ref = RunRef(user="sana", chat="chat", turn=1, run="run")
    commit(saving_turn(ref, Turn(run=ref.run, question="I owe Bilal money", asked=now())))
    history.add_turn(ref, now(), [("User", "I owe Bilal money")])

    def timing_out(ref):
        erase_turn(ref)
        raise TimeoutError

    monkeypatch.setattr(ending, "erase", timing_out)
    with pytest.raises(TimeoutError):
        erase_turns("sana", "chat", first=0, last=1)
    assert list(history.turns_of("sana")) == []


def test_a_deletion_that_was_cut_short_still_finds_the_traces(storage, monkeypatch):
    ref = RunRef(user="sana", chat="chat", turn=1, run="run")
    commit(saving_turn(ref, Turn(run=ref.run, question="I owe Bilal money", asked=now())))
    TRACES.put(Key(ref.partition, "span"), "I owe Bilal money")

    def timing_out(ref):
        erase_turn(ref)
        raise TimeoutError

    monkeypatch.setattr(ending, "erase_turn", timing_out)
    with pytest.raises(TimeoutError):
        erase_turns("sana", "chat", first=0, last=1)
    erase_turns("sana", "chat", first=0, last=1)
    assert list(TRACES.query(ref.partition)) == []
