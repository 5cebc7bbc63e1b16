import httpx2
import pytest

from finsense.errors import UserFacingError
from tests.memory.speaking import learns, set_profile, shown

IGNORES_IT = "Buy Tesla (TSLA) today."
FLAGGED = "Tesla (TSLA) is excluded"


def test_a_constraint_outlives_a_restart_and_a_model_that_ignores_it_until_it_is_revoked(server):
    rule = {"field": "exclusions", "value": "TSLA"}
    server.model.will("Understood.", learns({"do": "set", "quote": "never suggest TSLA", **rule}))
    stated = server.ask("Never suggest TSLA.")
    assert shown(stated) == [("added", "Never suggest: TSLA")]
    assert [event["type"] for event in stated[-3:]] == ["done", "memory", "closed"]

    server.kill()
    server.start()
    assert server.get("chats", stated.chat)["turns"][0][-1] == stated.of("memory")[0]
    server.model.will(IGNORES_IT)
    assert FLAGGED in server.ask("Which carmaker is best?").answer
    assert '"exclusions":["TSLA"]' in server.model.prompts[-1]

    lifted = {"do": "lift", "quote": "changed my mind about Tesla", **rule, "value": "Tesla"}
    server.model.will("Understood.", learns(lifted), IGNORES_IT)
    assert shown(server.ask("I have changed my mind about Tesla")) == [
        ("removed", "Never suggest: TSLA")
    ]
    assert server.ask("Which carmaker is best?").answer == IGNORES_IT
    assert "exclusions" not in server.model.prompts[-1]


def test_a_stated_constraint_holds_in_its_chat_though_reflection_fails(server):
    server.model.will(IGNORES_IT, "not JSON", IGNORES_IT, IGNORES_IT, IGNORES_IT)
    first = server.ask("No carmakers or Tesla. What is worth buying?")
    assert FLAGGED in first.answer
    assert [action for action, _ in shown(first)] == ["offered", "offered"]
    assert FLAGGED in server.ask("And another?", first.chat).answer
    assert FLAGGED not in server.ask("What is worth buying?").answer
    assert FLAGGED not in server.ask("What is worth buying?", first.chat, replaces=first.id).answer


def test_with_no_model_a_constraint_holds_at_once_and_is_offered(forgetful):
    run = forgetful.ask("Never suggest AAPL, urdu mein jawab do")
    assert "Apple (AAPL) آپ کی خارج کردہ فہرست میں ہے" in run.answer
    assert "/remember" in run.answer
    assert run.done["unverified"] == []
    assert forgetful.get("profile")["exclusions"] == []

    for offer in run.of("memory"):
        saved = forgetful.client.request("PATCH", "profile", json=offer["constraint"])
    assert (saved["exclusions"], saved["language"]) == (["AAPL"], "ur")


def test_remember_and_forget_need_no_model(forgetful):
    chat = forgetful.ask("/remember no tobacco, I'm conservative").chat
    assert "You ruled out tobacco" in forgetful.ask("/quote PAKT.KA AAPL").answer
    assert forgetful.ask("/remember I retire in 2041", chat).done["unverified"] == []

    assert shown(forgetful.ask("/forget cigarettes", chat)) == [("deleted", "")]
    assert "ruled out" not in forgetful.ask("/quote PAKT.KA AAPL", chat).answer
    assert "Nothing saved" in forgetful.ask("/forget gold").answer
    forgetful.ask("/forget retire")
    memory = forgetful.get("memory")
    assert (memory["notes"], memory["profile"]["risk_tolerance"]) == ([], "conservative")


@pytest.mark.parametrize(
    ("exclusion", "symbol", "outcome"),
    [
        ("google", "GOOG", "is excluded"),
        ("banks", "HBL.KA", "is excluded"),
        ("شراب", "MUREB.KA", "is excluded"),
        ("tobacco", "PM", "is excluded"),
        ("tech stocks", "MSFT", "is excluded"),
        ("consumer electronics", "Apple", "is excluded"),
        ("crypto", "BTC-USD", "is excluded"),
        ("XYZW", "XYZW", "is excluded"),
        ("tobacco, banks and Tesla", "HBL.KA", "is excluded"),
        ("fossil fuels", "XLE", "is excluded"),
        ("oil", "USO", "is excluded"),
        ("banks", "XLF", "is excluded"),
        ("banks", "KRE", "is excluded"),
        ("weapons", "XLI", "is excluded"),
        ("tobacco", "XLP", "is excluded"),
        ("tech", "SMH", "is excluded"),
        ("mining", "GDX", "is excluded"),
        ("fossil fuels", "ICLN", None),
        ("weapons", "DIA", None),
        ("mining", "GLD", None),
        ("tobacco", "KO", "Not checked"),
        ("tobacco", "AAPL", None),
        ("PPL.US", "PPL.KA", None),
        ("Fauji Cement", "LUCK.KA", None),
    ],
)
def test_an_exclusion_is_a_symbol_a_company_or_a_business(forgetful, exclusion, symbol, outcome):
    set_profile(forgetful, exclusions=[exclusion])
    found = forgetful.client.request(
        "POST", "tools", "check_exclusions", json={"symbols": [symbol]}
    )
    assert found["ok"]
    assert [outcome in line for line in found["warnings"]] == ([True] if outcome else [])


def test_a_bad_value_leaves_the_profile_as_it_was(forgetful):
    set_profile(forgetful, market="PK")
    with pytest.raises(UserFacingError, match="Your market"):
        forgetful.client.request("PATCH", "profile", json={"field": "market", "value": "Mars"})
    assert forgetful.get("profile")["market"] == "PK"


@pytest.mark.parametrize(
    "body",
    ['{"shariahOnly": true}', '{"horizon_years": NaN}', r'{"exclusions": ["pork \ud83d"]}'],
)
def test_a_malformed_profile_is_refused_and_lifts_nothing(forgetful, body):
    set_profile(forgetful, shariah_only=True)
    as_json = {"content-type": "application/json"}
    reply = httpx2.put(
        f"{forgetful.url}/api/profile", content=body, headers=as_json, trust_env=False
    )
    assert reply.status_code == 422
    assert forgetful.get("profile")["shariah_only"]


def test_a_later_change_to_the_profile_overrules_what_a_chat_holds(forgetful):
    set_profile(forgetful, exclusions=["AAPL"])
    chat = forgetful.ask("/forget Apple").chat
    set_profile(forgetful, exclusions=["AAPL"])
    assert "is excluded" in forgetful.ask("/quote AAPL", chat).answer

    saved = forgetful.ask("/remember\nnever suggest MSFT", chat)
    forgetful.client.request("DELETE", "memory", "changes", saved.of("memory")[0]["change"])
    assert "is excluded" not in forgetful.ask("/quote MSFT", chat).answer


def test_forget_takes_a_list_and_tells_of_a_note_that_is_left(forgetful):
    forgetful.ask("/remember no tobacco, guns or banks, because my father smoked")
    assert "A note also" in forgetful.ask("/forget tobacco and guns").answer
    assert forgetful.get("profile")["exclusions"] == ["banks"]
    forgetful.ask("/forget tobacco and guns")
    assert forgetful.get("memory")["notes"] == []


def test_a_program_lifts_an_exclusion_by_any_of_its_names(forgetful):
    set_profile(forgetful, exclusions=["TSLA"])
    lifted = {"field": "exclusions", "value": "Tesla", "lifted": True}
    assert forgetful.client.request("PATCH", "profile", json=lifted)["exclusions"] == []


def test_a_command_shows_a_warning_once_and_a_pass_not_at_all(server):
    set_profile(server, exclusions=["AAPL"])
    assert server.ask("/quote AAPL").answer.count("is excluded") == 1
    assert "excluded" not in server.ask("/quote MSFT").answer
    server.model.will("It is dear.")
    server.ask("How is AAPL doing?")
    assert "Apple (AAPL) is excluded" in server.model.prompts[-1]


def test_uk_is_taken_for_gb(forgetful):
    forgetful.client.request("PUT", "profile", json={"market": "UK"})
    assert forgetful.get("profile")["market"] == "GB"


def test_what_is_avoided_is_enforced_or_said_not_to_be(forgetful):
    assert "not enforced" not in forgetful.ask("/remember I avoid pork").answer
    assert forgetful.get("profile")["exclusions"] == ["pork"]
    assert "You ruled out pork" in forgetful.ask("/quote TSN").answer
    assert "not enforced" in forgetful.ask("/remember I avoid leather").answer


def test_a_change_is_told_in_words_and_a_setting_is_lifted_by_its_name(forgetful):
    run = forgetful.ask("/remember sirf halal chahiye")
    assert shown(run) == [("added", "Only Shariah-compliant investments")]
    assert "mehfooz ho gaya" in run.answer

    def lift(field):
        return forgetful.client.request("PATCH", "profile", json={"field": field, "lifted": True})

    assert lift("shariah_only")["shariah_only"] is False
    with pytest.raises(UserFacingError, match="Give a `value`"):
        lift("exclusions")
