import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from finsense.evidence.formatting import formatted
from tests.scripted_model import think
from tests.served import Run, Served


def events(process):
    return Run(json.loads(line) for line in process.stdout.splitlines())


def test_ask_prints_the_answer_with_its_sources_and_marks(served):
    quote = think(("quote", {"symbols": ["AAPL"]}), thought="my reasons")
    served.model.will(quote, "AAPL is at {{a1}}.\x1b[2J It will reach $1400.")
    asked = served.command("ask", "Hello")
    assert asked.returncode == 0
    assert "It will reach $1400 [unverified]." in asked.stdout
    assert "Yahoo Finance" in asked.stdout
    assert "\x1b" not in asked.stdout
    traced = served.command("trace", asked.stderr.split()[-1]).stdout
    assert all(part in traced for part in ("my reasons", "You are FinSense", "tokens in", "quote"))


def test_ask_prints_the_cards_that_a_model_does_not_repeat(served):
    served.model.will(think(("forecast", {"symbol": "AAPL"})), "It is likely to beat.")
    printed = served.command("ask", "Hello").stdout
    chances = [float(chance) for chance in re.findall(r"([\d.]+)% │\n", printed)]
    assert sum(chances) == pytest.approx(100, abs=0.1)
    assert "Outcome" not in served.command("ask", "/forecast AAPL").stdout


def test_a_refused_question_is_an_error_event_and_exit_code(keyless):
    asked = keyless.command("ask", " ", "--json")
    assert asked.returncode == 1
    assert "empty" in events(asked).error


def test_tool_prints_facts_or_the_cause(keyless):
    result = json.loads(keyless.command("tool", "quote", '{"symbols": ["AAPL"]}').stdout)
    assert {"id", "subject", "measure", "value", "unit", "as_of", "source"} <= set(
        result["facts"][0]
    )
    bad = keyless.command("tool", "quote", "{symbols}")
    assert (bad.returncode, "not valid JSON" in bad.stderr) == (1, True)


def test_commands_with_no_server_take_turns_with_the_data_folder(keyless, tmp_path):
    idle = Served(tmp_path, keyless.replay)
    with ThreadPoolExecutor() as pool:
        asked = pool.map(lambda _: idle.command("ask", "/help", "--chat", "one", "--json"), "ab")
    assert sorted(events(process)[0]["turn"] for process in asked) == [1, 2]


def test_a_narrow_terminal_breaks_no_figure(keyless):
    narrow = Served(keyless.home, keyless.replay, COLUMNS="30")
    cards = [event["card"] for event in keyless.ask("/statements AAPL").of("card")]
    card = next(card for card in cards if card["kind"] == "table")
    amounts = [cell for row in card["rows"] for cell in row if isinstance(cell, dict)]
    printed = narrow.command("ask", "/statements", "AAPL").stdout
    assert amounts
    assert all(f"{formatted(**amount)} │" in printed for amount in amounts)


def test_urdu_survives_an_ascii_locale(keyless):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    asked = Served(keyless.home, keyless.replay, **locale).command("ask", "ایپل کی قیمت")
    assert "ایپل" in asked.stdout


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("tables.sqlite", b"not a database" * 100, "tables.sqlite cannot be used"),
        (".env", "FINSENSE_MARKET=PK".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_kept(keyless, tmp_path, file, content, cause):
    (tmp_path / file).write_bytes(content)
    for command in (["ask", "/help"], ["doctor"]):
        ended = Served(tmp_path, keyless.replay).command(*command)
        assert ended.returncode == 1
        assert cause in ended.stdout + ended.stderr
        assert "Traceback" not in ended.stderr
    assert (tmp_path / file).read_bytes() == content
