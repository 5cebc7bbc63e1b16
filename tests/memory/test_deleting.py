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
