import pytest
from playwright.sync_api import expect

from tests.scripted_model import Refuses
from tests.web.browser import PHONE

URDU_ANSWER = "AAPL کی قیمت میں 2025-12-31 تک -3.5% کی تبدیلی آئی۔"

_LEFT_EDGES = """(answer, text) => {
  const nodes = document.createTreeWalker(answer, NodeFilter.SHOW_TEXT);
  while (!nodes.nextNode().data.includes(text));
  const [node, letter] = [nodes.currentNode, new Range()];
  return [...text].map((_, at) => {
    letter.setStart(node, node.data.indexOf(text) + at);
    letter.setEnd(node, node.data.indexOf(text) + at + 1);
    return letter.getBoundingClientRect().left;
  });
}"""


@pytest.mark.parametrize(("language", "name"), [("en", "Questions to try"), ("ur", "سوالات")])
def test_the_first_screens_questions_work_with_no_keys(visit, keyless, language, name):
    app = visit(keyless, language=language)
    starters = app.page.get_by_role("list", name=name).get_by_role("button")
    expect(starters).to_have_count(6)
    app.assert_accessible()
    for question in starters.all_inner_texts()[1:]:
        assert keyless.ask(question).of("card"), question
    starters.first.click()
    expect(app.card("AAPL, MSFT")).to_be_visible()


def test_set_up_says_what_works_and_what_to_set(visit, keyless):
    app = visit(keyless)
    app.page.get_by_role("link", name="Set one up").click()
    model, prices, search = (
        app.page.get_by_role("region", name=name) for name in ("model", "Yahoo", "SerpApi")
    )
    expect(model).to_contain_text("OPENAI_API_KEY")
    expect(search).to_contain_text("SERPAPI_API_KEY")
    expect(prices.get_by_role("status")).to_have_text("Set up, not tested")
    prices.get_by_role("button").click()
    expect(prices.get_by_role("status")).to_have_text("Working")
    app.assert_accessible()


def test_set_up_names_the_cause_of_a_failure(visit, served):
    served.model.will(Refuses(400, "no credit left"))
    model = visit(served, "/setup").page.get_by_role("region", name="scripted")
    model.get_by_role("button").click()
    expect(model.get_by_role("status")).to_have_text("Not working")
    expect(model.get_by_role("alert")).to_contain_text("no credit left")


def test_a_phone_in_the_dark(visit, keyless):
    run = keyless.ask("/compare AAPL MSFT 2025")
    keyless.ask("/profile AAPL TM", run.chat)
    app = visit(keyless, device=PHONE)
    app.button("Open the menu").tap()
    app.page.get_by_role("radio", name="Dark").tap()
    app.assert_accessible()
    app.page.locator(f"a[href$='{run.chat}']").tap()
    expect(app.page.get_by_role("dialog")).to_have_count(0)

    app.answer.get_by_role("button").last.tap()
    tip = app.page.get_by_role("tooltip")
    expect(tip).to_be_in_viewport(ratio=1)
    app.assert_accessible()
    app.go(f"/trace/{run.id}")
    expect(app.page.get_by_text("price_history", exact=True)).to_be_visible()
    expect(app.page.locator("html")).to_have_css("color-scheme", "dark")
    app.assert_accessible()


def test_urdu(visit, served):
    served.model.will("LUCK ki qeemat barh gayi hai.", URDU_ANSWER)
    app, fonts = visit(served, None), []
    # Other tests' chats may have Urdu titles.
    app.page.route("**/api/chats?*", lambda route: route.fulfill(json={"chats": []}))
    app.page.on("request", lambda sent: "nastaliq" in sent.url and fonts.append(sent.url))
    app.go().ask("aap ka kya khayal hai")
    assert not fonts

    app.button("اردو").click()
    expect(app.page.locator("html")).to_have_attribute("dir", "rtl")
    expect(app.page.get_by_role("link", name="نئی گفتگو")).to_be_visible()
    expect(app.button("English")).to_be_focused()
    app.finished()
    app.ask("آپ کا کیا خیال ہے؟")
    assert fonts
    roman, urdu = app.page.locator(".markdown").all()
    expect(roman).to_have_css("direction", "ltr")
    expect(urdu).to_have_css("direction", "rtl")

    pieces = [urdu.evaluate(_LEFT_EDGES, text) for text in ("AAPL", "2025-12-31", "-3.5%")]
    assert all(edges == sorted(edges) for edges in pieces), "each runs left to right"
    assert pieces == sorted(pieces, reverse=True), "and the sentence runs right to left"
    app.assert_accessible()
