import socket
from datetime import date

import pytest

from finsense.evidence.rendering import Renderer
from tests.replay.server import Reply

URL = "https://daily.example/rates_(2026)"
ARTICLE = """<html><head><title>Rates held</title>{}</head><body>
<nav><a href="/">Home</a> <a href="/join">Subscribe today</a></nav>
<article><h1>Rates held</h1>{}</article><footer>Copyright 2019</footer></body></html>"""
DATED = '<meta property="article:published_time" content="2026-12-14T10:00:00Z">'
STORY = """<p>The committee kept the policy rate at 7.25% on Monday, citing steady prices and a
calm market for anvils across the country. It meets again in the spring. {{f1}}</p>"""


@pytest.fixture(autouse=True)
def _no_dns(monkeypatch):
    """As in a network whose only way out is its gateway."""
    resolve = socket.getaddrinfo

    def loopback_only(host, *args, **kwargs):
        if host != "127.0.0.1":
            raise socket.gaierror
        return resolve(host, *args, **kwargs)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)


@pytest.fixture
def read(replay, run):
    def read(body, kind="text/html", **args):
        replay.reply_with(Reply(200, body, kind))
        return run("read_page", known=[URL], url=URL, **args)

    return read


def test_an_article_is_its_main_text_with_its_date(read):
    result = read(ARTICLE.format(DATED, STORY))
    (passage,) = result.passages
    assert "policy rate at 7.25%" in passage.text
    assert "Subscribe" not in passage.text
    assert (passage.source.name, passage.source.as_of) == ("Rates held", date(2026, 12, 14))
    assert "{{f1}}" not in result.text


def test_a_copyright_year_is_not_a_date(read):
    result = read(ARTICLE.format("", STORY))
    assert result.passages[0].source.as_of is None
    assert "undated" in result.text


@pytest.mark.parametrize("url", [f"{URL}?q=holdings", "https://daily.example/", "nonsense"])
def test_an_address_that_is_not_in_the_chat_is_not_opened(replay, run, url):
    assert "opens only an address" in run("read_page", known=[URL], url=url).text
    assert not replay.requests


def test_the_address_sent_is_the_chats_own(replay, run):
    run("read_page", known=[URL], url="https://daily.example/rates_%282026%29/#holdings")
    assert replay.requests[0].path == "/rates_(2026)"


def test_a_long_page_is_searched_or_paged_and_downloaded_once(replay, read):
    parts = [
        f"<p>Item {n} says that sales of anvils went on much as before.</p>" for n in range(600)
    ]
    parts[500] = "<p>A lawsuit over faulty rocket skates was settled for $12 million.</p>"
    body = ARTICLE.format(DATED, "".join(parts))
    opening = read(body)
    assert "Give a query or a page" in opening.text
    assert sum(len(passage.text) for passage in opening.passages) <= 8000
    found = read(body, query="skates lawsuit")
    hit = found.passages[0]
    assert "$12 million" in hit.text
    page = int(hit.source.name.removeprefix("Rates held, page "))
    assert "$12 million" in read(body, page=page).passages[0].text
    assert "It runs to page" in read(body, page=999).text
    assert "Nothing there matches" in read(body, query="zebra").text
    assert len(replay.requests) == 1
    for result in (opening, found):
        renderer = Renderer(result.facts, result.passages, [])
        figures = renderer.feed(result.text).figures + renderer.finish().figures
        assert [figure.text for figure in figures if not figure.verified] == []


def test_a_listed_filing_keeps_its_pages_and_table_rows(replay, run, sec_contact):
    url = run("sec_filings", symbol="ACME", form="10-K").cards[0].links[1].url
    (passage,) = run("read_page", known=[url], url=url, page=3).passages
    (row,) = [line for line in passage.text.splitlines() if "Anvils" in line]
    assert "700" in row
    assert "520" in row
    assert passage.source.name.endswith("page 3")


def test_only_the_sec_is_told_who_is_asking(replay, read, sec_contact):
    read("Plain words.", "text/plain")
    assert "ada" not in replay.requests[0].headers["user-agent"]


def test_one_sites_429_does_not_stop_another(replay, run, read):
    replay.fail(429)
    busy = "https://busy.example/"
    assert "HTTP 429" in run("read_page", known=[busy], url=busy).text
    assert read("Plain words.", "text/plain").passages[0].text == "Plain words."


def test_a_page_that_needs_scripts_says_that_it_has_no_text(read):
    assert "no text" in read("<html><body><script>draw()</script></body></html>").text


def test_a_real_pdf_is_searched(shared_data, read):
    report = shared_data / "market/psx/financials/MLCF_quarterly_report_2025-03-31.pdf"
    result = read(report.read_bytes(), "application/pdf", query="earnings per share")
    assert "per share" in result.passages[0].text.lower()
    assert ", page " in result.passages[0].source.name


@pytest.mark.parametrize(
    ("text", "args"),
    [
        (f"/read {URL}", {}),
        (f"/read {URL} page 12", {"page": 12}),
        (f"/read {URL} risk factors", {"query": "risk factors"}),
        (f"Summarise {URL}", {}),
    ],
)
def test_questions_and_commands_become_calls(planned, text, args):
    assert planned(text)["read_page"] == {"url": URL, **args}
