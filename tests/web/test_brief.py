from playwright.sync_api import expect

from tests.web.browser import DESKTOP, PHONE


def test_the_brief_is_turned_on_in_the_browsers_own_time_zone(visit, keyless):
    app = visit(keyless, "/brief", device=DESKTOP | {"timezone_id": "Asia/Karachi"})
    try:
        app.page.get_by_role("combobox", name="Send me the brief").select_option("Every day")
        app.page.get_by_role("combobox", name="At", exact=True).select_option("07:00")
        app.button("Save").click()
        expect(app.page.get_by_text("Your brief is on.")).to_be_visible()
        assert keyless.get("brief") == {"on": True, "hour": 7, "time_zone": "Asia/Karachi"}

        abroad = visit(keyless, "/brief", device=PHONE, language="ur", theme="dark")
        expect(abroad.page.get_by_role("combobox", name="ٹائم زون")).to_have_value("Asia/Karachi")
        abroad.assert_accessible()
    finally:
        keyless.client.request("PUT", "brief", json={"on": False})


def test_an_answer_with_no_model_runs_right_to_left(visit, keyless):
    app = visit(keyless, language="ur")
    app.ask("ایپل کی قیمت کیا ہے؟")
    expect(
        app.answer.locator("[dir=rtl]").or_(app.answer.and_(app.page.locator("[dir=rtl]")))
    ).to_contain_text("قیمت $150.00")
