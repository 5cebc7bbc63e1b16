import json

import pytest
from playwright.sync_api import expect

from tests.web.browser import PHONE


@pytest.fixture
def forgetful(keyless):
    yield keyless
    keyless.client.request("DELETE", "memory")


def test_the_first_run_card_sets_the_profile_and_does_not_come_back(visit, own_server):
    server = own_server(model=False)
    app = visit(server, device=PHONE)
    card = app.page.get_by_role("form", name="Make it yours")
    card.get_by_label("Home market").select_option(label="Pakistan")
    card.get_by_label("Investments").select_option(label="Shariah only")
    app.assert_accessible()
    app.button("Save").click()
    expect(card).to_have_count(0)
    profile = server.get("profile")
    assert (profile["market"], profile["shariah_only"]) == ("PK", True)
    assert server.get("profile", "first-run") is False


def test_an_offer_is_saved_and_a_note_undone_from_the_chat(visit, forgetful):
    app = visit(forgetful)
    turn = app.ask("No tobacco")
    expect(turn).to_contain_text("Never suggest: tobacco")
    app.button("Save").click()
    expect(turn).to_contain_text("Saved")
    assert forgetful.get("profile")["exclusions"] == ["tobacco"]

    app.ask("/remember I am saving for a house")
    expect(app.turn).to_contain_text("Remembered")
    app.page.reload()
    app.button("Undo").click()
    expect(app.turn).to_contain_text("Undone")
    assert forgetful.get("memory")["notes"] == []


def test_the_memory_page_edits_exports_and_clears(visit, forgetful):
    app = visit(forgetful, "/memory")
    page, dialog = app.page, app.page.get_by_role("dialog")
    page.get_by_label("Never suggest").fill("TSLA, banks")
    app.button("Save").click()
    expect(page.get_by_role("region", name="Recent changes")).to_contain_text("banks")
    page.get_by_label("New note").fill("Has two children")
    app.button("Add").click()
    app.button("Edit note").click()
    dialog.get_by_role("textbox").fill("Has three children")
    dialog.get_by_role("button", name="Save").click()
    expect(page.get_by_role("region", name="Notes")).to_contain_text("three")
    app.assert_accessible()

    exported = json.loads(app.download(app.button("Export")))
    assert exported["profile"]["exclusions"] == ["TSLA", "banks"]
    assert [note["text"] for note in exported["notes"]] == ["Has three children"]

    app.button("Delete note").click()
    dialog.get_by_role("button", name="Delete").click()
    expect(page.get_by_role("main")).not_to_contain_text("children")
    app.button("Clear memory").click()
    dialog.get_by_role("button", name="Clear memory").click()
    expect(page.get_by_label("Never suggest")).to_have_value("")


def test_a_temporary_chat_says_so_and_stays_so(visit, forgetful):
    app = visit(forgetful)
    app.button("Temporary chat").click()
    app.ask("No banks")
    app.page.reload()
    expect(app.page.get_by_text("nothing is remembered")).to_be_visible()
    expect(app.ask("/remember no banks")).to_contain_text("Memory is off")
