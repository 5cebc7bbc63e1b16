import pytest

from finsense.errors import UserFacingError


def titles(server, **params):
    return [chat["title"] for chat in server.get("chats", **params)["chats"]]


def test_chats_are_listed_renamed_searched_and_deleted(keyless):
    older, newer = (keyless.ask(f"Zebra question {n}") for n in (1, 2))
    assert titles(keyless, search="ZEBRA") == ["Zebra question 2", "Zebra question 1"]
    keyless.client.request("PATCH", "chats", older.chat, json={"title": " زیبرا "})
    keyless.client.request("DELETE", "chats", newer.chat)
    assert (titles(keyless, search="زیبرا"), titles(keyless, search="question 2")) == (
        ["زیبرا"],
        [],
    )
    for path in (("chats", newer.chat), ("runs", newer.id, "events")):
        with pytest.raises(UserFacingError, match="deleted"):
            keyless.get(*path)


def test_a_long_chat_and_a_long_list_come_in_pages(keyless):
    chat = keyless.ask("Question 0").chat
    for number in range(1, 22):
        keyless.ask(f"Question {number}", chat)
    latest = keyless.get("chats", chat)
    earlier = keyless.get("chats", chat, before=latest["before"])
    questions = [turn[0]["question"] for turn in earlier["turns"] + latest["turns"]]
    assert (questions, earlier["before"]) == ([f"Question {n}" for n in range(22)], None)

    for number in range(51):
        keyless.ask(f"Paged {number}")
    before = keyless.get("chats", search="paged")["before"]
    assert titles(keyless, search="paged", before=before) == ["Paged 0"]


def test_a_run_replays_from_any_number(keyless):
    run = keyless.ask("/quote AAPL")
    assert keyless.get("runs", run.id, "events", after=2) == run[2:]


def test_setup_says_what_works_and_what_to_set(keyless):
    missing = {service["id"]: service["missing"] for service in keyless.get("setup")["services"]}
    assert "OPENAI_API_KEY" in missing["model"]
    assert "SERPAPI_API_KEY" in missing["search"]
    for service in ("prices", "macro"):
        assert keyless.client.request("POST", "setup", service, "check") == {"problem": None}


def test_the_model_is_checked_with_a_real_call(served):
    served.model.will("OK")
    assert served.client.request("POST", "setup", "model", "check") == {"problem": None}
