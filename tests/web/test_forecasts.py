from datetime import timedelta

from playwright.sync_api import expect

from finsense.clock import now
from tests.web.browser import PHONE

MERGER = "Will Acme's merger close?"


def test_a_forecast_is_settled_scored_reopened_and_deleted(visit, keyless):
    event = {
        "event": MERGER,
        "by": str(now().date() + timedelta(30)),
        "scenarios": [{"when": "It closes", "chance": 0.8}, {"when": "It fails", "chance": 0.2}],
        "reasons": [{"why": "Both boards agreed."}],
    }
    assert keyless.client.request("POST", "tools", "forecast", json=event)["ok"]
    app = visit(keyless)
    app.ask("/forecast AAPL above 160 in 6 months")
    expect(app.card("where it stands").get_by_role("row", name="Above $160.00")).to_contain_text(
        "%"
    )
    app.assert_accessible()
    app.page.get_by_role("link", name="In your ledger").click()

    card, dialog = app.card(MERGER), app.page.get_by_role("dialog")
    card.get_by_role("button", name="Settle").click()
    dialog.get_by_label("It closes").check()
    dialog.get_by_role("button", name="Settle").click()
    score = app.page.get_by_role("region", name="Score")
    expect(score).to_contain_text("0.080 Even guess 0.500")
    expect(score.get_by_role("slider", name="Calibration")).to_be_visible()
    expect(card.get_by_role("row", name="It closes")).to_contain_text("Happened")

    urdu = visit(keyless, "/forecasts", device=PHONE, language="ur", theme="dark")
    expect(urdu.card(MERGER)).to_contain_text("پیش آیا")
    urdu.assert_accessible()

    card.get_by_role("button", name="Reopen").click()
    expect(score).to_be_hidden()
    card.get_by_role("button", name="Delete").click()
    dialog.get_by_role("button", name="Delete").click()
    expect(card).to_be_hidden()


def test_the_code_behind_a_figure_can_be_opened(visit, keyless):
    app = visit(keyless)
    app.ask("/quote AAPL")
    app.ask('/python result("Ten shares", 10 * fact("a1"), "USD")')
    app.answer.get_by_role("button", name="$1,500.00").click()
    card = app.card("Python code")
    code = card.get_by_text('10 * fact("a1")')
    expect(code).to_be_hidden()
    app.page.get_by_role("tooltip").get_by_role("link", name="Python code").click()
    expect(code).to_be_in_viewport()
    expect(app.page.get_by_role("heading", level=1)).to_be_in_viewport()
