from playwright.sync_api import expect

from tests.agent.test_research import PRICES, delegate, has_evidence, script
from tests.scripted_model import think


def test_research_shows_its_plan_and_what_each_sub_agent_did(visit, served, keyless):
    parts = ("data_scientist", "Get the return"), ("web_researcher", "Get the news")
    script(
        served.model,
        lead=lambda prompt: "Report." if has_evidence(prompt) else delegate(*parts),
        data=lambda prompt: "Found." if "<result>price_history" in prompt else think(PRICES),
        web=lambda _: "Nothing new.",
    )
    app = visit(served)
    app.button("Research").click()
    trace = app.ask("What next?").get_by_role("link", name="Trace")
    first_run = trace.get_attribute("href")
    app.button("Retry").click()
    expect(trace).not_to_have_attribute("href", first_run)

    app.turn.get_by_role("button", name="3 steps").click()
    plan = app.turn.get_by_role("definition")
    expect(plan).to_have_text(["A long horizon", "The news", "The return"])
    expect(app.turn.locator(".timeline li li")).to_contain_text(["Fetching prices"])
    app.assert_accessible()

    trace.click()
    scientist = app.page.get_by_role("region", name="data_scientist").locator("summary")
    expect(scientist).to_contain_text(["Model", "price_history", "Model"])
    researcher = app.page.get_by_role("region", name="web_researcher").locator("summary")
    expect(researcher).to_have_count(1)
    app.assert_accessible()

    without_model = visit(keyless)
    expect(without_model.page.get_by_role("link", name="Set one up")).to_be_visible()
    expect(without_model.button("Research")).to_have_count(0)
