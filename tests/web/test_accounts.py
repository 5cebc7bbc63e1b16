"""Signing in through a stand-in for Cognito, publishing, the demo, and the account page."""

import re
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.web.browser import DESKTOP, PHONE


@pytest.fixture
def enter(visit, site):
    """As `visit`, but the sign-in domain is no third party. Both are on loopback."""

    def open_app(path="/", device=DESKTOP):
        app = visit(SimpleNamespace(url="http://127.0.0.1:"), None, device)
        app.url = site.url
        return app.go(path)

    return open_app


def sign_in(app, person, button="Sign in"):
    app.button(button).click()
    app.page.get_by_label("User").fill(person.user)
    app.button("Continue").click()
    expect(app.page.get_by_role("navigation")).to_be_visible()


def test_signing_in_asking_and_signing_out(enter, site):
    person = site.member()
    chat = person.say("/quote AAPL").chat
    app = enter(f"/chat/{chat}")
    expect(app.page.get_by_text("operators can read each turn's trace for 30 days")).to_be_visible()
    app.assert_accessible()
    sign_in(app, person)
    expect(app.page).to_have_url(f"{site.url}/chat/{chat}")
    expect(app.answer).to_contain_text("$150.00")
    expect(app.ask("/quote MSFT")).to_contain_text("Microsoft")
    expect(app.page.get_by_role("link", name="Trace")).to_have_count(0)

    app.box.fill("An unsent quince")
    app.go("/account").button("Sign out").click()
    expect(app.button("Sign in")).to_be_visible()
    assert not re.search("quince|token", app.page.evaluate("JSON.stringify(localStorage)"))
    assert person.user not in site.cognito.refresh_tokens.values()


def test_an_expired_token_is_renewed_and_a_disabled_user_is_told(enter, site):
    person, app = site.member(), enter()
    site.cognito.token_seconds = 2
    sign_in(app, person)
    site.cognito.token_seconds = 3600
    app.page.wait_for_timeout(2000)
    expect(app.ask("/quote AAPL")).to_contain_text("$150.00")
    site.users("disable", person.email)
    app.send("/quote MSFT")
    expect(app.page.get_by_role("alert")).to_contain_text("This account is disabled")


def test_a_callback_that_this_browser_did_not_ask_for_signs_nobody_in(enter):
    app = enter("/?code=stolen&state=unknown")
    expect(app.page.get_by_role("alert")).to_be_visible()
    expect(app.button("Sign in")).to_be_visible()


def test_a_stranger_reads_a_link_until_it_is_revoked(enter, site):
    app = enter()
    sign_in(app, site.member())
    app.ask("/quote AAPL")
    app.ask("/remember I keep bees")
    app.button("Publish this chat").click()
    expect(app.page.get_by_role("dialog")).to_contain_text("Turn 2 uses your memory")
    app.button("Publish").click()
    link = app.page.get_by_role("textbox", name="Link").input_value()
    app.assert_accessible()

    reader = enter(link.removeprefix(site.url), device=PHONE)
    expect(reader.answer).to_contain_text("$150.00")
    expect(reader.page.locator("body")).not_to_contain_text("bees")
    reader.assert_accessible()
    app.button("Revoke").click()
    expect(app.button("Publish")).to_be_visible()
    reader.page.reload()
    expect(reader.page.get_by_role("alert")).to_contain_text("Nothing is published")


def test_the_demo_needs_no_sign_in(enter, site):
    site.configure(FINSENSE_ACCESS="public")
    app = enter()
    app.ask("/quote MSFT")
    app.button("Publish this chat").click()
    app.button("Publish").click()
    expect(app.button("Revoke")).to_be_visible()

    other = enter("/account")
    sign_in(other, site.member(operator=True), "Operator sign-in")
    other.page.get_by_role("link", name="Gallery").click()
    other.page.get_by_role("link", name="/quote MSFT").click()
    expect(other.button("Take down")).to_be_visible()

    app.go("/account")
    expect(app.page.get_by_text("1 of 200")).to_be_visible()
    app.assert_accessible()
    with app.page.expect_download() as saved:
        app.button("Export everything").click()
    assert b"/quote MSFT" in ZipFile(saved.value.path()).read("chats.json")
    app.button("Delete everything").click()
    app.button("Delete").click()
    expect(app.page).to_have_url(f"{site.url}/")
    expect(app.ask("/quote AAPL")).to_contain_text("$150.00")
    assert site.stranger.get("gallery") == []
