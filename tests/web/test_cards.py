import csv

from playwright.sync_api import expect


def test_a_chart_has_ranges_a_crosshair_a_table_and_a_csv(visit, keyless):
    app = visit(keyless, f"/chat/{keyless.ask('/compare AAPL MSFT 2025').chat}")
    card = app.card("AAPL, MSFT")
    plot, legend = card.get_by_role("slider"), card.locator(".legend")
    expect(legend).to_contain_text("AAPL+20.00%")
    plot.hover()
    expect(legend).to_contain_text("Jun 2025")
    app.page.mouse.move(0, 0)

    card.get_by_role("radio", name="3M").check()
    expect(legend).not_to_contain_text("+20.00%")
    plot.press("Home")
    expect(plot).to_have_attribute("aria-valuetext", "30 Sept 2025: AAPL 0.00%, MSFT 0.00%")

    app.button("Table view").click()
    expect(card.get_by_role("row").nth(1)).to_have_text("2025-12-31$120.00$180.00")
    app.assert_accessible()
    head, newest, *_, oldest = csv.reader(app.download(app.button("Download CSV")).splitlines())
    assert head == ["Date", "AAPL (USD)", "MSFT (USD)"]
    assert (newest, oldest) == (["2025-12-31", "120", "180"], ["2024-12-31", "100", "200"])


def test_quotes_bars_tables_and_links(visit, keyless):
    chat = keyless.ask("/quote OGDC").chat
    for command in ("/statements AAPL", "/news AAPL", "/fund SPY"):
        keyless.ask(command, chat)
    app = visit(keyless, f"/chat/{chat}")
    expect(app.card("Quotes")).to_contain_text("Rs ")
    expect(app.card("in the news").get_by_role("link", name="A new factory opens")).to_be_visible()
    expect(app.card("SPY sectors").get_by_role("listitem").first).to_have_text("Technology60.00%")
    bars = app.page.get_by_role("slider")
    bars.press("Home")
    assert "2024" in bars.get_attribute("aria-valuetext")

    holdings = app.card("largest holdings")
    for first in ("Apple", "Microsoft"):
        holdings.get_by_role("button", name="Weight").click()
        expect(holdings.get_by_role("row").nth(1)).to_contain_text(first)
    app.assert_accessible()


def test_export_print_and_scrolling_reach_the_whole_of_a_long_chat(visit, served):
    served.model.will("Apple sold 231 million phones.", *["Noted."] * 20)
    chat = served.ask("How did Apple do?").chat
    served.ask("/chart AAPL 2025", chat)
    for number in range(20):
        served.ask(f"Note {number}", chat)
    app = visit(served, f"/chat/{chat}")
    expect(app.turns).to_have_count(20)
    expect(app.turn).to_be_in_viewport()
    app.page.locator(".page-scroll").evaluate("box => { box.scrollTop = 0 }")
    expect(app.turns).to_have_count(22)
    expect(app.page.get_by_role("heading", name="Note 0")).to_be_in_viewport()

    app.page.reload()
    exported = app.download(app.button("Export as Markdown"))
    assert exported.count("\n## ") == 22
    assert "231 million (unverified) phones" in exported
    assert "| AAPL | 2024-12-31 | $100.00 | 2025-12-31 | $120.00 |" in exported
    assert "### Sources\n\n- [Yahoo Finance](https://" in exported

    app.page.reload()
    app.page.evaluate("() => { print = () => { window.printed = document.body.innerHTML } }")
    app.button("Print").click()
    app.page.wait_for_function("() => window.printed")
    assert 'class="curve"' in app.page.evaluate("printed")
    app.page.emulate_media(media="print")
    expect(app.turns).to_have_count(22)
    expect(app.page.locator(".figure-warning")).to_be_visible()
    expect(app.page.get_by_role("navigation")).to_be_hidden()
    expect(app.box).to_be_hidden()
