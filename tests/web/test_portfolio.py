import pytest
from playwright.sync_api import expect

from finsense.evidence.formatting import formatted
from tests.web.browser import PHONE

HOLDINGS = [{"symbol": "NVDA", "quantity": 100}, {"symbol": "TLT", "quantity": -10}]


@pytest.fixture
def server(keyless):
    """The shared server, whose portfolio is empty before and afterwards."""

    def empty():
        for account in keyless.get("portfolio")["accounts"]:
            keyless.client.request("DELETE", "portfolio", "accounts", account["key"])

    empty()
    yield keyless
    empty()


def test_an_account_is_added_valued_and_removed(visit, server):
    app = visit(server, "/portfolio", device=PHONE)
    app.button("Add an account").click()
    for label, text in {"Symbol": "spy", "Quantity": "2.5", "Total cost": "1000"}.items():
        app.page.get_by_label(label, exact=True).fill(text)
    app.assert_accessible()
    app.button("Save").click()
    expect(app.page.locator(".headlines")).to_contain_text("$1,500.00")
    expect(app.page.locator(".headlines")).to_contain_text("+$500.00+50.00%")
    app.assert_accessible()

    app.page.get_by_role("radio", name="Watchlist").check()
    app.page.get_by_label("Name or symbol").fill("Apple")
    app.button("Watch").click()
    expect(app.card("Watchlist")).to_contain_text("AAPL")
    app.button("Remove AAPL").click()
    expect(app.card("Watchlist")).to_have_count(0)

    app.page.get_by_role("radio", name="Accounts").check()
    app.button("Remove My account").click()
    app.button("Delete").click()
    expect(app.page.get_by_text("Nothing here yet")).to_be_visible()


def test_a_slider_gives_what_the_server_would_and_a_goal_has_a_fan(visit, server):
    account = {"key": "web", "name": "Web", "holdings": HOLDINGS}
    server.client.request("PUT", "portfolio", "accounts", json=account)
    shocks = {"fed_surprise_bp": 25, "market": -40}
    facts = server.client.request("POST", "tools", "scenario", json={"shocks": shocks})["facts"]
    chat = server.ask("/scenario Fed hikes 25 bps and the market falls 5%").chat
    server.ask("/goal 50k in 10 years", chat)

    app = visit(server, f"/chat/{chat}")
    fan = app.card("over 10 years").get_by_role("slider")
    fan.press("Home")
    assert "Typical $6,560.00" in fan.get_attribute("aria-valuetext")
    card = app.card("what if")
    expect(card).to_be_visible()
    app.page.context.set_offline(True)
    card.get_by_role("slider").last.fill("-40")
    for fact in facts:
        if fact["subject"] == "portfolio" and fact["measure"].startswith(("expected", "range")):
            expect(card).to_contain_text(formatted(fact["value"], fact["unit"]))
    app.assert_accessible()
