"""What the server supplies is in Urdu on an Urdu page, and follows the switch."""

from playwright.sync_api import expect

from tests.web.browser import PHONE
from tests.wording.leftovers import left_in

NAMES = ["Apple", "English"]


def assert_in_urdu(part):
    expect(part.locator(".loading")).to_have_count(0)
    assert left_in(part.inner_text(), NAMES) == []


def test_a_turn_and_the_pages_are_in_urdu(visit, own_server):
    server = own_server(model=False)
    account = {"key": "a", "name": "A", "holdings": [{"symbol": "AAPL", "quantity": 10}]}
    server.client.request("PUT", "portfolio", "accounts", json=account)
    app = visit(server, device=PHONE, language="ur")
    turn = app.ask("/forecast AAPL above 160 in 3 months")
    expect(turn.get_by_role("figure")).to_contain_text("$160.00 سے اوپر")
    for part in (turn.get_by_role("figure"), app.answer):
        assert_in_urdu(part)
    app.answer.get_by_role("button").last.tap()
    assert_in_urdu(app.page.get_by_role("tooltip"))

    lines = app.ask("/goal 1m in 20 years, 500 a month").locator(".assumptions li")
    expect(lines.first.locator("bdi bdi")).to_have_css("display", "inline")
    expect(app.answer).to_contain_text("20 سال")

    for path in ("/forecasts", "/portfolio"):
        expect(app.go(path).page.get_by_role("figure").first).to_be_visible()
        assert_in_urdu(app.page.get_by_role("main"))
        app.assert_accessible()

    app.button("مینو کھولیں").tap()
    app.button("English").tap()
    app.button("Close").tap()
    expect(app.card("Holdings")).to_be_visible()


def test_an_urdu_question_has_urdu_cards_on_an_english_page(visit, keyless):
    app = visit(keyless)
    app.ask("AAPL کی آمدنی اور منافع دکھائیں")
    expect(app.card("AAPL کے مالی گوشوارے")).to_be_visible()
    app.page.reload()
    expect(app.card("AAPL کے مالی گوشوارے")).to_be_visible()
