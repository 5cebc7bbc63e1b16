import pytest
from playwright.sync_api import expect

from tests.documents.pdfs import make_pdf, table, text
from tests.web.browser import PHONE

REPORT = make_pdf(
    text(40, 60, "Acme annual report"),
    table([["(in millions)", "2025", "2024"], ["Revenue", "4,120", "3,905"]]),
)
_SEND_FILE = """([kind, name, content]) => {
  const data = new DataTransfer();
  data.items.add(new File([content], name));
  dispatchEvent(kind === "drop"
    ? new DragEvent(kind, { dataTransfer: data })
    : new ClipboardEvent(kind, { clipboardData: data }));
}"""


@pytest.fixture
def server(keyless):
    yield keyless
    for file in keyless.get("files"):
        keyless.client.request("DELETE", "files", file["id"])
    for account in keyless.get("portfolio")["accounts"]:
        keyless.client.request("DELETE", "portfolio", "accounts", account["key"])


def attach(app, name, content):
    chosen = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    app.page.locator("input[type=file]").set_input_files(chosen)
    expect(app.page.locator(".composer .chips")).to_contain_text(name)


def test_a_reports_citation_opens_its_page_and_the_file_can_be_deleted(visit, server):
    app = visit(server)
    attach(app, "acme.pdf", REPORT)
    app.ask("What was revenue?")
    app.answer.get_by_role("link", name="Page 2").click()
    expect(app.page.get_by_role("cell", name="4,120")).to_be_visible()
    with app.page.expect_download() as saved:
        app.button("Download the original").click()
    assert saved.value.path().read_bytes() == REPORT
    app.button("Previous page").click()
    expect(app.page.get_by_text("Acme annual report")).to_be_visible()
    app.assert_accessible()

    app.page.get_by_role("link", name="Files", exact=True).click()
    app.button("Delete acme.pdf").click()
    app.button("Delete").click()
    expect(app.page.get_by_text("No files yet")).to_be_visible()


def test_a_dropped_files_columns_are_picked_and_its_rows_corrected(visit, server):
    app = visit(server, device=PHONE)
    app.box.wait_for()
    app.page.evaluate(_SEND_FILE, ["paste", "empty.csv", ""])
    expect(app.page.get_by_role("alert")).to_have_text("This file is empty.")
    app.button("Remove empty.csv").click()

    rows = "Thing,Alpha,Got\nAAPL,3,20\nMSFT,4,7\nSPY,1,2"
    app.page.evaluate(_SEND_FILE, ["drop", "mine.csv", rows])
    app.ask("")
    card = app.card("Holdings read")
    card.get_by_label("Ticker").select_option("Thing")
    card.get_by_label("Quantity").select_option("Got")
    app.button("Read with these columns").click()
    expect(card.get_by_role("row", name="MSFT")).to_contain_text("7")
    app.assert_accessible()

    app.button("Correct").click()
    app.page.get_by_role("dialog").get_by_label("Quantity").first.fill("25")
    app.button("Save").click()
    expect(card.get_by_role("row", name="AAPL")).to_contain_text("25")
