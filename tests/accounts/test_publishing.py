"""Snapshots: what they carry, and how they are revoked."""

import pytest

from finsense.accounts.privacy import PUBLIC_FOR_NAMED_SECURITIES, PUBLIC_TOOLS
from finsense.tools.registry import all_tools
from tests.scripted_model import think

HOLDING = {"key": "own", "name": "Own", "holdings": [{"symbol": "MSFT", "quantity": 7}]}


def status_of(site, link):
    return site.stranger.call("GET", f"/published/{link}").status_code


def test_the_public_tools_exist():
    assert set(all_tools()) >= PUBLIC_TOOLS | PUBLIC_FOR_NAMED_SECURITIES


def test_a_snapshot_has_the_answer_and_nothing_about_its_owner(site):
    person = site.member()
    person.request("PUT", "profile", json={"exclusions": ["tobacco"]})
    person.request("PUT", "portfolio", "accounts", json=HOLDING)
    calls = think(("quote", {"symbols": ["AAPL"]}), thought="Plum", say="Pear", then=["Peach"])
    site.model.will(calls, "It closed at $150.00.")
    run = person.say("How is the iPhone maker doing?")
    person.request("PATCH", "chats", run.chat, json={"title": "Damson"})

    reply = site.stranger.call("GET", f"/published/{person.publish(run.chat)}")
    [turn] = reply.json()["turns"]
    assert (turn["answer"], turn["figures"]) == (run.answer, run.done["figures"])
    assert [card["kind"] for card in turn["cards"]] == ["quote"]
    private = [person.user, run.id, run.chat, "Plum", "Pear", "Peach", "Damson", "xclu", "MSFT"]
    assert [word for word in private if word in reply.text] == []


def test_later_turns_are_published_only_when_asked(site):
    person = site.member()
    chat = person.say("/quote AAPL").chat
    person.say("/quote MSFT", chat)
    link = person.request("PUT", "chats", chat, "published", json={"last_turn": 1})["id"]
    assert len(site.stranger.get("published", link)["turns"]) == 1
    assert person.publish(chat) == link
    assert len(site.stranger.get("published", link)["turns"]) == 2


def attaching(person, chat):
    person.say("/quote AAPL", chat, attachments=[person.upload("will.txt", b"I leave it all.")])


def searching_files(person, chat):
    person.upload("will.txt", b"I leave it all.")
    person.say("/files leave", chat)


def valuing_holdings(person, chat):
    person.request("PUT", "portfolio", "accounts", json=HOLDING)
    person.say("/portfolio", chat)


def screening_holdings(person, chat):
    person.request("PUT", "portfolio", "accounts", json=HOLDING)
    person.say("/shariah", chat)


def being_warned(person, chat):
    person.request("PUT", "profile", json={"exclusions": ["AAPL"]})
    assert "is excluded" in person.say("/quote AAPL", chat).answer


def recalling_a_note_since_deleted(person, chat):
    person.request("POST", "memory", "notes", json={"text": "Saving for a wedding"})
    person.site.model.will("With a wedding ahead, keep cash.")
    person.say("What suits a wedding fund?", chat)
    person.request("DELETE", "memory")


def naming_a_holding(person, chat):
    person.request("PUT", "portfolio", "accounts", json=HOLDING)
    person.site.model.will("You already own Microsoft.")
    person.say("Is tech dear?", chat)


def looking_up_a_holding(person, chat):
    person.request("PUT", "portfolio", "accounts", json=HOLDING)
    person.site.model.will(think(("quote", {"symbols": ["MSFT"]})), "A little.")
    person.say("Is tech dear?", chat)


def naming_a_file(person, chat):
    person.upload("last_will.txt", b"I leave it all.")
    person.site.model.will(r"See last\_will.txt.")
    person.say("What is probate?", chat)


def naming_a_constraint(person, chat):
    person.request("PUT", "profile", json={"risk_tolerance": "conservative"})
    person.site.model.will("For a Conservative investor, yes.")
    person.say("Are bonds any good?", chat)


@pytest.mark.parametrize(
    "answer",
    [
        "Your divorce settlement covers that.",
        "I left out cigarettes for you.",
        "آپ محتاط سرمایہ کار ہیں۔",
        "Given your risk tolerance, no.",
    ],
)
def test_an_answer_is_screened_for_other_names_of_what_is_private(site, answer):
    person = site.member()
    profile = {"exclusions": ["tobacco"], "risk_tolerance": "conservative"}
    person.request("PUT", "profile", json=profile)
    person.upload("divorce_settlement.txt", b"Half each.")
    site.model.will(answer)
    assert person.get("chats", person.say("What is probate?").chat, "draft")["left_out"]


@pytest.mark.parametrize(
    "private_turn",
    [
        attaching,
        searching_files,
        valuing_holdings,
        screening_holdings,
        being_warned,
        recalling_a_note_since_deleted,
        naming_a_holding,
        looking_up_a_holding,
        naming_a_file,
        naming_a_constraint,
    ],
)
def test_a_snapshot_stops_before_the_first_private_turn(site, private_turn):
    person = site.member()
    chat = person.say("/help").chat
    private_turn(person, chat)
    person.say("/help", chat)
    assert person.get("chats", chat, "draft")["left_out"].startswith("Turn 2 ")
    link = person.request("PUT", "chats", chat, "published", json={"last_turn": 3})["id"]
    assert [turn["number"] for turn in site.stranger.get("published", link)["turns"]] == [1]


def test_a_chat_that_begins_in_private_cannot_be_published(site):
    person = site.member()
    chat = person.say("/remember I keep bees").chat
    reply = person.call("PUT", f"/chats/{chat}/published", json={"last_turn": 1})
    assert reply.json()["detail"].startswith("There is nothing to publish. Turn 1 uses your memory")


def test_revoking_or_deleting_the_chat_ends_the_link_for_good(site):
    person = site.member()
    chat = person.say("/help").chat
    first = person.publish(chat)
    assert person.get("published")[chat]["id"] == first
    person.request("DELETE", "chats", chat, "published")
    second = person.publish(chat)
    assert (status_of(site, first), status_of(site, second)) == (404, 200)
    person.request("DELETE", "chats", chat)
    assert status_of(site, second) == 404
    assert not site.holding(first, second)


def test_the_gallery_lists_what_was_published_on_the_demo(site):
    member = site.member()
    unlisted = member.publish(member.say("/help").chat)
    site.configure(FINSENSE_ACCESS="public")
    visitor = site.visitor("192.0.2.9")
    link = visitor.publish(visitor.say("/quote AAPL").chat)
    gallery = site.stranger.get("gallery")
    assert (gallery[0]["id"], gallery[0]["title"]) == (link, "/quote AAPL")
    assert unlisted not in str(gallery)
    site.member(operator=True).request("DELETE", "published", link)
    assert link not in str(site.stranger.get("gallery"))
    assert visitor.get("published") == {}
