"""The API words its replies for a reader who names a language, and for nobody else."""

import httpx2
import pytest

from tests.scripted_model import Refuses, think
from tests.wording.leftovers import left_in

STATEMENTS = {"en": "AAPL statements", "ur": "AAPL کے مالی گوشوارے"}


def request(server, path, language=None, body=None):
    headers = {"Accept-Language": language} if language else {}
    method = "GET" if body is None else "POST"
    return httpx2.request(method, f"{server.url}/api/{path}", headers=headers, json=body).json()


def titles(events):
    return [event["card"]["title"] for event in events if event["type"] == "card"]


@pytest.mark.parametrize(
    ("asked", "title"),
    [
        (None, STATEMENTS["en"]),
        ("en-GB,ur;q=0.8", STATEMENTS["en"]),
        ("ur-PK,en;q=0.8", STATEMENTS["ur"]),
        ("ur-Latn", "AAPL ke maali goshware"),
    ],
)
def test_a_direct_call_and_a_chat_follow_the_header(keyless, asked, title):
    result = request(keyless, "tools/financial_statements", asked, {"symbols": ["AAPL"]})
    assert title in [card["title"] for card in result["cards"]]
    run = keyless.ask("/statements AAPL")
    assert title in titles(request(keyless, f"runs/{run.id}/events", asked))
    assert title in titles(request(keyless, f"chats/{run.chat}", asked)["turns"][0])


def test_errors_and_set_up_follow_the_header(keyless):
    assert request(keyless, "chats/none")["detail"].startswith("There is no such chat.")
    failed = request(keyless, "tools/web_search", "ur", {"query": "gold"})
    malformed = request(keyless, "files", "ur", {})["detail"][0]["msg"]
    setup = request(keyless, "setup", "ur")
    texts = [request(keyless, "chats/none", "ur")["detail"], failed["text"], malformed]
    texts += [one[key] or "" for one in setup["services"] for key in ("name", "gives", "missing")]
    texts += [one[key] or "" for one in setup["commands"] for key in ("summary", "missing")]
    assert [text for text in texts if left_in(text)] == []


def test_a_card_is_stored_once_in_english_and_shown_in_its_turns_language(served):
    code = 'print("found", columns("AAPL statements")[""][0], *series("DGS10"))'
    served.model.will(
        think(
            ("financial_statements", {"symbols": ["AAPL"]}), ("macro_series", {"series": ["DGS10"]})
        ),
        think(("run_python", {"code": code})),
        "ہو گیا۔",
    )
    run = served.ask("ذرا حساب لگا دیں")
    assert run.of("card")[-1]["card"]["printed"].strip() == "found Revenue dates DGS10"
    assert STATEMENTS["en"] in titles(run)
    assert STATEMENTS["en"] in titles(request(served, f"runs/{run.id}/events"))
    assert STATEMENTS["ur"] in titles(request(served, f"runs/{run.id}/events", "en"))
    assert not served.is_on_disk(STATEMENTS["ur"])


def test_the_terminal_words_an_urdu_answers_tables(keyless):
    assert STATEMENTS["ur"] in keyless.command("ask", "/statements ایپل").stdout
    assert STATEMENTS["ur"] in keyless.command("ask", "/statements ایپل", "--json").stdout


def test_the_pages_language_serves_a_command_but_not_a_question(keyless):
    assert "قیمت $150.00" in keyless.ask("/quote AAPL", language="ur").answer
    assert "قیمت" not in keyless.ask("What is the price of AAPL?", language="ur").answer


def test_failures_follow_the_questions_language(served):
    served.model.will(think(("quote", {"symbols": ["ZZZZ"]})), Refuses(401, "No."))
    run = served.ask("ذرا حساب لگا دیں")
    assert "ZZZZ کا یہ ڈیٹا نہیں ملا" in run.of("step")[-1]["problem"]
    assert "نے کلید قبول نہیں کی" in run.error
