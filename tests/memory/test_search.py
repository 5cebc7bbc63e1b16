from datetime import UTC, date, datetime, timedelta

import pytest

from finsense.jobs import temporary_chats
from finsense.memory import history
from finsense.memory.archive import Archive
from finsense.memory.note import Note
from finsense.memory.notes import read_notes, write_notes
from finsense.memory.recall import MOST_RECALLED, recall
from finsense.store import chats
from finsense.store.runs import RunRef
from finsense.store.table import ABSENT, commit
from tests.memory.conftest import by_topic
from tests.memory.embedding_server import EmbeddingServer
from tests.scripted_model import think


@pytest.fixture
def embedder(storage, monkeypatch):
    with EmbeddingServer(by_topic) as server:
        for name, value in server.settings("first").items():
            monkeypatch.setenv(name, value)
        yield server


def say(chat, month, text, user="me"):
    ref = RunRef(user=user, chat=chat, turn=1, run=chat)
    history.add_turn(ref, datetime(2026, month, 28, tzinfo=UTC), [("User", text)])


def found(query, **period):
    return [hit.turn.ref.chat for hit in Archive("me", **period).search(query, 10)]


def test_the_model_and_the_sidebar_find_what_was_said(server):
    server.model.will("Kohat's kilns run at 87% of capacity, and look cheap.")
    first = server.ask("Which builder's supplier looks good?")
    listed = server.get("chats", search="KILN supplier")["chats"]
    assert [chat["id"] for chat in listed] == [first.chat]

    server.model.will(think(("search_chats", {"query": "kilns"})), "I said that they run at 87%.")
    run = server.ask("What did you tell me about kilns?")
    assert "and look cheap" in server.model.prompts[-1]
    assert run.done["unverified"] == ["87%"]  # having been said before is no support


def test_a_search_keeps_to_its_user_and_its_period(embedder):
    say("october", 10, "Is a house a good buy?")
    say("november", 11, "Where do mortgage rates stand?")
    say("other", 11, "What about gold?")
    say("another", 9, "And silver?")
    say("fifth", 9, "And oil?")
    say("strangers", 11, "My house", user="someone else")
    assert found("house") == ["october", "november"]
    assert found("house", start=date(2026, 11, 1), end=date(2026, 11, 28)) == ["november"]


def test_changing_the_embedding_model_loses_nothing(embedder, monkeypatch):
    house = Note(text="Wants a house.")
    write_notes("me", put=[house, Note(text="Pays tuition.")])
    assert recall("me", "mortgage") == [house]
    monkeypatch.setenv("FINSENSE_EMBEDDING_MODEL", "second")
    embedder.embed = lambda texts: [vector[::-1] for vector in by_topic(texts)]
    assert recall("me", "mortgage") == [house]
    monkeypatch.delenv("FINSENSE_EMBEDDING_MODEL")
    assert recall("me", "houses") == [house]


def test_the_chat_key_is_not_sent_to_another_server(embedder, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    write_notes("me", put=[Note(text="Wants a house.")])
    recall("me", "mortgage")
    assert embedder.keys == {None}
    monkeypatch.setenv("OPENAI_BASE_URL", embedder.url)
    recall("me", "mortgage")
    assert "Bearer secret" in embedder.keys


def test_only_a_few_of_many_notes_are_recalled(storage):
    write_notes("me", put=[Note(text=f"Wants house {n}, {'far ' * 20}away.") for n in range(2000)])
    assert len(read_notes("me")) == 2000
    recalled = recall("me", "house 1234")
    assert len(recalled) <= MOST_RECALLED
    assert "1234" in recalled[0].text


def test_a_temporary_chat_is_deleted_after_a_day(storage):
    now = datetime.now(UTC)
    for name, hours, temporary in [("old", 25, True), ("new", 1, True), ("kept", 25, False)]:
        ref = RunRef(user="me", chat=name, turn=1, run=name, temporary=temporary)
        chat = chats.Chat(id=name, title=name, updated=now - timedelta(hours=hours), latest=ref)
        commit(chats.saving(chat, ABSENT))
    assert temporary_chats.run("me") == now + timedelta(hours=23)
    assert [chat.id for chat in chats.recent_chats("me")] == ["new", "kept"]
