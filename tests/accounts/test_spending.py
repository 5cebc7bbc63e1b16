"""Daily quotas, and the public demo's limits on each network address."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest

from finsense.store import quotas
from finsense.store.quotas import NETWORK_LIMITS, QuotaError
from tests.accounts import inside
from tests.scripted_model import Refuses, think
from tests.served import message

SEARCH = {"query": "policy rate"}


def used(person, resource):
    return next(a["used"] for a in person.get("account")["allowances"] if a["resource"] == resource)


def tokens_traced(site, run):
    spans = site.member(operator=True).get("runs", run.id, "trace")["spans"]
    return {span["name"]: span["input_tokens"] + span["output_tokens"] for span in spans}


def test_the_answer_and_its_reflection_are_both_counted(site):
    person = site.member()
    site.model.will("Congratulations.", "{}")
    tokens = tokens_traced(site, person.say("I am retiring soon"))
    assert tokens["reflection"]
    assert used(person, "tokens") == sum(tokens.values())


def test_compaction_is_counted(site):
    person = site.member()
    site.model.otherwise = "Noted."
    chat = person.say("Why do bonds fall?").chat
    person.say("And why do they rise?", chat)
    before = used(person, "tokens")
    site.run(inside.compact_chat, person.user, chat)
    assert used(person, "tokens") > before + len(site.model.prompts[-1]) // 4


def test_a_call_that_the_provider_refuses_costs_nothing(site):
    person = site.member()
    site.model.will(Refuses(401, "No"))
    assert person.say("Why do bonds fall?").error
    assert used(person, "tokens") == 0


def test_with_no_tokens_left_the_model_is_not_called_but_commands_work(site):
    person = site.member()
    assert "tokens: 0 of 50" in site.users("quota", person.email, "--tokens", 50)
    assert "resets at midnight UTC" in person.say("Why do bonds fall?").error
    assert "quota of 50 tokens" in person.request("POST", "setup", "model", "check")["problem"]
    assert "$150.00" in person.say("/quote AAPL").answer
    assert "tokens: 0 of 1,000,000" in site.users("quota", person.email, "--default")


def test_searches_count_in_turns_and_in_direct_calls(site):
    person = site.member()
    site.users("quota", person.email, "--searches", 2)
    site.model.will(think(("web_search", SEARCH)), "Steady.")
    person.say("What of rates?")
    assert person.request("POST", "tools", "web_search", json=SEARCH)["ok"]
    assert (
        "quota of 2 searches" in person.request("POST", "tools", "web_search", json=SEARCH)["text"]
    )
    assert "quota of 2 searches" in person.say("/search policy rate").answer


def test_parallel_searches_cannot_pass_the_quota(site):
    person = site.member()
    site.users("quota", person.email, "--searches", 3)
    with ThreadPoolExecutor(10) as pool:
        search = pool.map(
            lambda _: person.call("POST", "/tools/web_search", json=SEARCH), range(10)
        )
    assert sum(reply.json()["ok"] for reply in search) == 3


def test_the_sites_quota_is_shared_and_resets_at_midnight(storage, monkeypatch):
    monkeypatch.setenv("FINSENSE_USER_DAILY_TOKENS", "100")
    monkeypatch.setenv("FINSENSE_SITE_DAILY_TOKENS", "150")
    monkeypatch.setattr(quotas, "now", lambda: datetime(2027, 1, 2, 21, 15, tzinfo=UTC))
    quotas.spend("sana", "tokens", 100)
    with pytest.raises(QuotaError, match=r"This site's .* 150 tokens .* in 2 h 45 min"):
        quotas.spend("omar", "tokens", 60)
    assert quotas.allowances("omar")[0].used == 0
    monkeypatch.setattr(quotas, "now", lambda: datetime(2027, 1, 3, tzinfo=UTC))
    quotas.spend("sana", "tokens", 100)


@pytest.fixture
def demo(site):
    site.configure(FINSENSE_ACCESS="public")
    return site


def test_each_visitor_has_their_own_chats_and_memory(demo):
    one, two = demo.visitor("192.0.2.1"), demo.visitor("192.0.2.1")
    chat = one.say("/remember I keep bees").chat
    assert one.get("memory")["notes"]
    assert (two.get("chats")["chats"], two.get("memory")["notes"]) == ([], [])
    assert two.call("GET", f"/chats/{chat}").status_code == 404
    assert demo.stranger.call("GET", "/chats").status_code == 401
    assert not demo.holding("192.0.2.1", one.token)


def test_a_new_identity_does_not_reset_its_networks_limits(demo):
    first = demo.visitor("2001:db8:0:1:0:0:0:1")
    demo.model.will("They do.")
    first.say("Why do bonds fall?")
    first.request("POST", "files", json={"name": "a.txt", "size": 1})
    first.request("POST", "tools", "web_search", json=SEARCH)
    spent = first.get("account")["allowances"]
    assert {one["resource"] for one in spent if one["used"]} == {
        "tokens",
        "searches",
        *NETWORK_LIMITS,
    }
    first.request("DELETE", "account")
    assert demo.visitor("2001:db8:0:1:0:0:0:2").get("account")["allowances"] == spent
    assert used(demo.visitor("2001:db8:0:2:0:0:0:1"), "turns") == 0


def test_a_visitor_is_refused_past_their_networks_limits(demo):
    visitor = demo.visitor("192.0.2.2")
    visitor.get("account")
    demo.run(quotas.spend, visitor.user, "turns", NETWORK_LIMITS["turns"] - 1)
    last = message("/help")
    for _ in range(2):  # sent twice, it counts once
        assert list(visitor.ask(last))
    with demo.visitor("192.0.2.2").socket() as socket:
        socket.send(message("/help").model_dump_json())
        assert "Your network's daily quota of 200 turns" in json.loads(socket.recv(20))["message"]


def test_an_address_is_believed_only_from_cloudfront(demo):
    demo.visitor("192.0.2.3", secret="wrong").say("/help")
    assert used(demo.visitor("192.0.2.3"), "turns") == 0
    assert used(demo.visitor("192.0.2.4", secret="wrong"), "turns") == 1


def test_a_refused_message_is_not_a_turn(demo):
    visitor = demo.visitor("192.0.2.5")
    with visitor.socket() as socket:
        socket.send(message("/help", replaces="no-such-run").model_dump_json())
        assert json.loads(socket.recv(20))["type"] == "refused"
    assert used(visitor, "turns") == 0
