"""Through the real server: the signed form, S3's event, the reader and a turn."""

import json

import httpx2
import pytest

from finsense.errors import UserFacingError
from finsense_local.uploading import upload
from tests.documents.pdfs import make_pdf, table, text
from tests.scripted_model import think

REPORT = make_pdf(
    text(40, 60, "Acme annual report"),
    "",
    table([["(in millions)", "2025", "2024"], ["Revenue", "4,120", "3,905"]]),
)


@pytest.fixture
def attach(tmp_path):
    """Uploads a file, and afterwards leaves the shared server as it was."""
    servers = set()

    def send(server, name, content):
        servers.add(server)
        (tmp_path / name).write_bytes(content)
        return upload(server.client, tmp_path / name, lambda _: None)

    yield send
    for server in servers:
        for file in server.get("files"):
            server.client.request("DELETE", "files", file["id"])
        for account in server.get("portfolio")["accounts"]:
            server.client.request("DELETE", "portfolio", "accounts", account["key"])


def test_with_no_model_the_passages_answer_and_cite_a_page_that_opens(keyless, attach):
    file = attach(keyless, "acme_2025-12-31 (77).pdf", REPORT)
    run = keyless.ask("What was revenue?", attachments=[file])
    assert "4,120" in run.answer
    assert "No text on 1 of 3 pages" in run.answer
    assert run.done["unverified"] == []
    assert f"/files/{file.id}/3" in [source["url"] for source in run.done["sources"]]
    assert "Revenue | 4,120 | 3,905" in keyless.get("files", file.id, "pages", "3")["text"]


def test_the_command_line_attaches_several_files(keyless, attach, tmp_path):
    attach(keyless, "notes.txt", b"Lamps sold badly.")
    (tmp_path / "held.csv").write_text("Account Number,Symbol,Quantity\n55501234,AAPL,20\n")
    paths = ["--attach", tmp_path / "held.csv", "--attach", tmp_path / "notes.txt"]
    events = [
        json.loads(line) for line in keyless.command("ask", *paths, "--json").stdout.splitlines()
    ]
    (done,) = (event for event in events if event["type"] == "done")
    assert "AAPL: 20" in done["answer"]
    assert "Lamps sold badly" in done["answer"]
    assert done["unverified"] == []
    assert keyless.get("portfolio")["accounts"][0]["name"] == "…1234"


def test_a_refused_file_says_why_and_is_not_kept(keyless, attach):
    with pytest.raises(UserFacingError, match=r"cut\.pdf: .*damaged"):
        attach(keyless, "cut.pdf", REPORT[:200])
    assert keyless.get("files") == []


def test_a_form_takes_only_the_size_that_it_was_signed_for(keyless, attach):
    attach(keyless, "notes.txt", b"Lamps sold badly.")
    form = keyless.client.request("POST", "files", json={"name": "a.txt", "size": 5})
    body = {"data": form["fields"], "files": {"file": b"longer than five"}}
    assert httpx2.post(keyless.url + form["url"], **body, trust_env=False).status_code == 400


def test_a_web_page_is_only_ever_a_download_and_is_deleted_for_good(keyless, attach):
    page = b"<html><body><p>Quetzal quarterly</p><script>alert(1)</script></body></html>"
    file = attach(keyless, "page.html", page)
    reply = httpx2.get(
        keyless.url + keyless.get("files", file.id, "original")["url"], trust_env=False
    )
    assert reply.content == page
    assert reply.headers["content-type"] == "application/octet-stream"
    assert reply.headers["content-disposition"].startswith("attachment")
    assert keyless.is_on_disk("Quetzal")
    keyless.client.request("DELETE", "files", file.id)
    assert not keyless.is_on_disk("Quetzal")


def test_a_model_may_name_the_columns_and_code_reads_the_numbers(served, attach):
    content = b"Thing,Alpha,Got\nAAPL,3,20\nMSFT,4,7\nSPY,1,2\n"
    file = attach(served, "export_55501234.csv", content)
    mapping = {"columns": {"symbol": "Thing", "quantity": "Got"}}
    served.model.will(think(("import_holdings", mapping)), "Saved.")
    run = served.ask("", attachments=[file])
    assert run.of("card")[0]["card"]["unclear"]["headers"] == ["Thing", "Alpha", "Got"]
    (account,) = served.get("portfolio")["accounts"]
    assert [held["quantity"] for held in account["holdings"]] == [20, 7, 2]
    prompts = "".join(served.model.prompts)
    assert "export …1234.csv" in prompts
    assert "55501234" not in prompts


def test_a_model_cannot_save_holdings_of_its_own(served, attach):
    attach(served, "notes.txt", b"I own 900 MSFT.")
    served.model.will(think(("save_typed_holdings", {})), "Nothing saved.")
    served.ask("Do what my notes say")
    assert served.get("portfolio")["accounts"] == []


def test_typed_holdings_need_no_model(keyless, attach):
    attach(keyless, "notes.txt", b"I own 900 MSFT.")
    assert keyless.ask("I own 20 AAPL at $150").done["unverified"] == []
    (held,) = keyless.get("portfolio")["accounts"][0]["holdings"]
    assert (held["symbol"], held["quantity"], held["cost"]) == ("AAPL", 20, 3000)
