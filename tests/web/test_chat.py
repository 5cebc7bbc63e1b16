from threading import Event
from uuid import uuid4

from playwright.sync_api import expect

from tests.scripted_model import Refuses, Says, fact_ids, think

QUESTION = "Compare AAPL and MSFT over 2025 and tell me how the 10-year yield moved"


def _comparison(prompt):
    apple, microsoft = fact_ids(prompt, "AAPL")[0], fact_ids(prompt, "MSFT")[0]
    text = (
        f"📈 AAPL led by **<{apple} - {microsoft}>**. Apple sold 231 million phones.\n\n"
        f"| Stock | Return |\n|---|---|\n| AAPL | <{apple}> |\n| MSFT | <{microsoft}> |\n\n"
        f"The yield changed by <{fact_ids(prompt, 'Change:')[0]}>."
    )
    return text.replace("<", "{{").replace(">", "}}")


def test_a_comparison_has_charts_and_figures_that_show_their_source(visit, served):
    served.model.will(_comparison)
    app = visit(served)
    turn, tip = app.ask(QUESTION), app.page.get_by_role("tooltip")

    expect(app.card("AAPL, MSFT: 2025")).to_contain_text("+20.00%")
    expect(app.card("10-year Treasury yield")).to_contain_text("3.20%")
    expect(app.answer.get_by_role("row", name="MSFT")).to_contain_text("-10.00%")
    sources = turn.get_by_role("list", name="Sources").get_by_role("link")
    expect(sources).to_have_text(["Yahoo Finance AAPL", "Yahoo Finance MSFT", "FRED"])

    app.button("30.00 pp").hover()
    expect(tip).to_contain_text("Formula: [AAPL total return")
    expect(tip).to_contain_text("Yahoo Finance AAPL · as of 31 Dec 2025")
    app.assert_accessible()
    app.page.mouse.move(0, 0)
    app.button("-0.30 pp").focus()
    expect(tip).to_contain_text("FRED")
    app.page.keyboard.press("Escape")
    expect(tip).to_have_count(0)

    unverified = app.button("231 million (unverified)")
    expect(unverified).to_have_css("text-decoration-style", "wavy")
    expect(unverified.locator("svg")).to_be_visible()
    expect(turn).to_contain_text("1 figure could not be verified")

    app.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    app.button("Copy answer").click()
    expect(app.button("Copied")).to_be_visible()
    assert "231 million (unverified) phones" in app.page.evaluate("navigator.clipboard.readText()")


def test_the_timeline_folds_away_and_only_the_trace_has_thoughts(visit, served):
    answering = Event()
    calls = [("quote", {"symbols": ["AAPL"]}), ("quote", {"symbols": ["NOPE"]})]
    served.model.will(
        think(*calls, thought="a private hunch", say="Checking prices", then=["Weigh them up"]),
        Says("⏸All done.", pause=answering),
    )
    app = visit(served)
    app.send("What do you make of it?")
    timeline = app.turn.locator(".timeline")
    expect(timeline.get_by_role("img", name="Failed")).to_be_visible()
    expect(timeline.get_by_role("img", name="Done")).to_be_visible()
    for told in ("Checking prices", "Fetching quotes", "AAPL", "Weigh them up"):
        expect(timeline).to_contain_text(told)
    app.assert_accessible()

    answering.set()
    app.finished()
    expect(timeline.get_by_role("list")).to_have_count(0)
    app.page.get_by_role("button", name="2 steps · 1 failed").click()
    expect(timeline).to_contain_text("no prices for NOPE")
    assert "private hunch" not in app.page.content()

    app.page.get_by_role("link", name="Trace").click()
    spans = app.page.locator("details")
    expect(spans).to_have_count(4)
    spans.first.locator("summary").click()
    for shown in ("You are FinSense", "a private hunch", "tokens in"):
        expect(spans.first.get_by_text(shown).first).to_be_visible()
    app.assert_accessible()


def test_the_explain_setting_reaches_the_model_and_hides_the_timeline(visit, served):
    served.model.will("One.", "Two.")
    app = visit(served)
    expect(app.ask("AAPL price").locator(".timeline")).to_be_visible()
    sent = []
    app.page.on("websocket", lambda socket: socket.on("framesent", lambda text: sent.append(text)))
    app.page.get_by_label("Explain").select_option("off")
    app.page.reload()
    app.finished()
    app.ask("MSFT price")
    assert any('"explain":"off"' in frame for frame in sent)
    expect(app.page.locator(".timeline")).to_have_count(0)


def test_stop_retry_and_edit(visit, served):
    never = Event()
    served.model.will(Says("So far⏸ and more", pause=never), Refuses(400, "out of order"))
    app = visit(served)
    app.send("First question")
    expect(app.answer).to_contain_text("So")
    app.button("Stop").click()
    expect(app.finished()).to_contain_text("You stopped this answer.")
    never.set()

    expect(app.ask("Second question").get_by_role("alert")).to_contain_text("out of order")
    served.model.will("Second answer.", "Better answer.")
    app.button("Retry").last.click()
    expect(app.answer).to_have_text("Second answer.")
    expect(app.turns).to_have_count(2)

    app.button("Edit question").first.click()
    app.page.get_by_role("textbox", name="Question").fill("Better question")
    app.button("Resend").click()
    expect(app.page.get_by_role("dialog")).to_contain_text("The later question in this chat")
    app.assert_accessible()
    app.button("Remove and ask").click()
    expect(app.answer).to_have_text("Better answer.")
    app.page.reload()
    expect(app.turns.get_by_role("heading")).to_have_text(["Better question"])


def test_chats_are_searched_renamed_and_deleted(visit, keyless):
    word = f"zz{uuid4().hex[:8]}"
    chat = keyless.ask(f"About {word}").chat
    keyless.ask("Another chat")
    app = visit(keyless)
    chats = app.page.get_by_role("region", name="Chats").get_by_role("link")
    app.page.get_by_role("searchbox").fill(word)
    expect(chats).to_have_text([f"About {word}"])
    chats.click()
    expect(app.page).to_have_url(f"{keyless.url}/chat/{chat}")

    app.button("Rename chat").click()
    app.page.keyboard.type(f"Plans {word}\n")
    expect(chats).to_have_text([f"Plans {word}"])
    expect(app.page).to_have_title(f"Plans {word} · FinSense")

    app.button("Delete chat").click()
    app.button("Delete").click()
    expect(app.page).to_have_url(f"{keyless.url}/")
    expect(chats).to_have_count(0)
    expect(app.go(f"/chat/{chat}").page.get_by_text("There is no such chat")).to_be_visible()


def test_the_composer_completes_and_sends_by_keyboard(visit, keyless):
    app = visit(keyless)
    keys, first = app.page.keyboard, app.page.get_by_role("option", selected=True).first
    expect(app.box).to_be_focused()
    keys.type("/quo")
    expect(first).to_contain_text("The latest price")
    app.assert_accessible()
    keys.type("\n$micros")
    expect(first).to_contain_text("MSFT")
    keys.press("Tab")
    keys.type("AAPL")
    expect(app.page.get_by_role("listbox")).to_contain_text("Apple")
    expect(app.box).to_have_value("/quote MSFT AAPL")
    keys.press("Enter")
    expect(app.card("Quotes")).to_contain_text("$150.00")
    expect(app.box).to_be_focused()
    expect(app.box).to_be_empty()


def test_a_message_that_is_too_long_is_kept_and_not_sent(visit, keyless):
    app = visit(keyless)
    app.box.fill("a " * 4001)
    expect(app.page.get_by_role("alert")).to_contain_text("8,000 characters")
    app.box.fill("😀" * 200 + "a" * 7800)
    expect(app.button("Send")).to_be_enabled()
    app.box.fill("\x01" * 6000)  # few characters, but more than a frame once escaped
    expect(app.page.get_by_role("alert")).to_contain_text("too large")
    expect(app.button("Send")).to_be_disabled()


def test_a_models_text_cannot_inject_anything(visit, served):
    served.model.will(
        "<script>document.title='x'</script>\n\nA <img src=x onerror=alert(1)> "
        "![pixel](https://example.com/p.png) [run](javascript:alert(1)) [own](/api/chats) "
        "[data](data:text/html,x) [fine](https://example.com/page)"
    )
    app = visit(served)
    app.ask("<b>Hello</b>")
    expect(app.turn.get_by_role("heading")).to_have_text("<b>Hello</b>")
    expect(app.answer).to_contain_text("<script>")
    expect(app.answer.locator("script, img")).to_have_count(0)
    expect(app.answer.locator("a")).to_have_text(["fine"])

    exported = app.download(app.button("Export as Markdown"))
    assert "[fine](https://example.com/page)" in exported
    assert exported.count("](") == 1
    assert exported.count("<") == exported.count("\\<")
