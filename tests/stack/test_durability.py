from threading import Event

from tests.scripted_model import Says
from tests.served import message


def test_kill_9_loses_nothing_and_the_cut_run_can_be_retried(own_server):
    server = own_server()
    pause = Event()
    server.model.will("Kept.", Says("Half⏸ done.", pause=pause), "Whole.")
    chat = server.ask("What is AAPL at?").chat
    before = server.get("chats", chat)["turns"]
    events = server.client.ask(message("Second", chat))
    cut = next(event for event in events if event["type"] == "text")
    server.kill()
    pause.set()

    server.start()
    first, second = server.get("chats", chat)["turns"]
    assert [first] == before
    assert (second[0]["question"], second[-1]["interrupted"]) == ("Second", True)
    assert server.ask("Second", chat, replaces=cut["run"]).answer == "Whole."


def test_a_deleted_chat_leaves_the_disk(served):
    served.model.will("The reply about marzipan.")
    chat = served.ask("A question about marzipan").chat
    assert served.is_on_disk("marzipan")
    served.client.request("DELETE", "chats", chat)
    assert not served.is_on_disk("marzipan")


def test_a_second_server_is_refused_the_data_folder(keyless):
    second = keyless.command("serve", "--port", "0")
    assert second.returncode == 1
    assert keyless.url in second.stderr
