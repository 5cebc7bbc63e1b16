import socket
from datetime import date

import pytest

from tests.replay.server import Reply


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("SERPAPI_API_KEY", "good-secret")


def test_results_are_passages_and_links(replay, run):
    result = run("web_search", market="PK", query="policy rate")
    first = result.passages[0]
    assert "kept the policy rate at 7.25%" in first.text
    assert (first.source.name, first.source.as_of) == ("Bank of Nowhere", date(2026, 12, 14))
    urls = [link.url for link in result.cards[0].links]
    assert urls == ["https://bank.example/decision", "https://wiki.example/Rate_(finance)"]
    assert replay.requests[0].query["gl"] == "pk"
    run("web_search", market="PK", query=" policy  rate ")
    assert len(replay.requests) == 1


def test_a_title_stays_text(replay, run):
    text = run("web_search", query="policy rate").text
    assert r"\[explained\] \{\{f1\}\} \<b\>" in text
    assert "(https://wiki.example/Rate_%28finance%29)" in text


def test_news_gives_one_article_for_each_story(replay, run):
    links = run("web_search", query="anvils", news=True).cards[0].links
    assert [(link.publisher, link.published) for link in links] == [
        ("The Daily Invented", date(2026, 12, 15)),
        ("The Weekly Invented", date(2026, 12, 15)),
    ]


@pytest.mark.parametrize("news", [False, True])
def test_real_replies_are_read(shared_replay, run, news):
    links = run("web_search", query="matcha", news=news).cards[0].links
    assert len(links) == 8
    assert all(link.publisher for link in links)
    assert any(link.published for link in links)


@pytest.mark.parametrize(
    ("key", "reply", "said"),
    [
        ("wrong-secret", None, "SerpApi rejected"),
        ("spent-secret", None, "no searches left"),
        ("good-secret", Reply.json({"error": "Hourly cap for good-secret"}, 429), "limiting"),
        ("good-secret", Reply.json({"error": "No results."}), "found nothing"),
        ("good-secret", Reply.json({"error": "Failed."}, 503), "HTTP 503"),
        ("good-secret", Reply(200, "<html>"), "could not be read"),
        ("", None, "needs a key"),
    ],
)
def test_each_failure_has_its_message_with_no_key(replay, run, monkeypatch, key, reply, said):
    monkeypatch.setenv("SERPAPI_API_KEY", key)
    if reply:
        replay.reply_with(reply)
    result = run("web_search", query="rates")
    assert not result.ok
    assert said in result.text
    assert "secret" not in result.text


def test_a_dead_service_does_not_leak_the_address(replay, run, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("FINSENSE_DATA_PROXY", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        text = run("web_search", query="rates").text
    assert text == "SerpApi could not be reached. Check the connection and try again."


def test_a_hang_ends_at_the_deadline(replay, run):
    replay.hang()
    assert "did not answer in time" in run("web_search", query="rates", seconds=1).text


def test_only_an_outright_request_searches_with_no_model(planned):
    assert planned("Search the news for anvils")["web_search"] == {"query": "anvils", "news": True}
    assert planned("/search anvils") == {"web_search": {"query": "anvils", "news": False}}
    assert "web_search" not in planned("How much does Google earn from search?")
