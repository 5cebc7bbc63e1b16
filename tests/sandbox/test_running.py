"""What code can read and do, and what it cannot."""

import json
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.cards import Amount, TableCard
from finsense.clock import now
from finsense.sandbox import machine
from finsense.sandbox.statistics import percentile
from finsense.store import files


def value(result):
    assert result.facts, result.text
    return result.facts[0].value


def upload(name, text):
    file = files.File(
        id="f", name=name, size=1, uploaded=now(), touched=now(), status="ready", is_table=True
    )
    files.Record("user", file).save()
    files.write_object(files.part_key("user", "f", "original"), text.encode())


def test_series_are_put_on_shared_dates(python):
    both = 'd = series("KO", "DOUBLE")\nresult("slope", linear_regression(d["KO"], d["DOUBLE"])[0])'
    assert value(python(both)) == pytest.approx(2)


@pytest.mark.parametrize("name", ["THIN", "STRIDE"])
def test_a_thinned_series_never_passes_as_daily(python, name):
    refused = python(f'series("{name}")')
    assert not refused.ok
    assert "by the week since 2026-01-0" in refused.text.splitlines()[0]
    assert value(python(f'result("weeks", len(series("{name}", every="week")["dates"]))')) == 52


def test_the_daily_end_of_a_thinned_series_can_be_read(python):
    code = 'result("days", len(series("THIN", start="2026-12-01")["THIN"]))'
    assert value(python(code)) == 24


def test_a_table_on_screen_can_be_read(python):
    rows = [[year, Amount(value=sales, unit="USD")] for year, sales in (("2025", 40), ("2026", 50))]
    card = TableCard(title="Sales", source="SEC", columns=["Year", "Sales"], rows=rows)
    assert value(python('result("all", sum(columns("Sales")["Sales"]))', cards=[card])) == 90


@pytest.mark.parametrize(
    "text",
    [
        "Paid,Year,Rent\n2025-03-14,2025,1200.5\n2026-03-14,2026,1300\n2026-04-14,2026,\n",
        'My flat,,\n\nPaid,Year,Rent\n3/14/2025,2025,"$1,200.50"\n\n3/14/2026,2026,"$1,300"\n',
        "Paid;Year;Rent\n14.03.2025;2025;1.200,50\n14.03.2026;2026;1.300\n",
    ],
)
def test_an_upload_is_read_as_people_save_it(python, storage, text):
    upload("rent.csv", text)
    code = """t = columns("rent.csv")
rent = {year: r for year, r, paid in zip(t["Year"], t["Rent"], t["Paid"]) if paid.month == 3}
result("rise", rent[2026] - rent[2025], "USD")"""
    assert value(python(code)) == 99.5


def test_an_error_gives_its_line_and_what_there_is_to_use(python, storage):
    upload("rent.csv", "a,b\n1,2")
    result = python('x = 1\nseries("PEP")')
    assert not result.ok
    for part in ("no series named", "line 2", "'KO' (by the day", "rent.csv", "a1", "correlation("):
        assert part in result.text


@pytest.mark.parametrize(
    ("code", "problem"),
    [
        ("open('notes.txt')", "PermissionError"),
        ("import os\nos.getenv('FINSENSE_BUCKET')", "not supported"),
        ("import socket", "No module named"),
        ("import numpy", "No module named"),
        ("x = 'a' * 10 ** 9", "MemoryError"),
        ("def f(): return f()\nf()", "RecursionError"),
        ("x = (", "SyntaxError"),
        ("x = " + "-" * 9000 + "1", "nested too deeply"),
        ("result('x', float('nan'))", "finite"),
        ("percentile([1.0] * 300000, 5)", "at most 200000"),
        ("x = [1]\nfor _ in range(12): x = [x] * 12\nresult('x', x)", "valid number"),
        ("for n in range(99): result('x', n)", "40 things at most"),
        ("table('t', {'a': [1, 2], 'b': [1]})", "differ in length"),
    ],
)
def test_what_code_cannot_do_is_an_error(python, code, problem):
    result = python(code)
    assert not result.ok
    assert problem in result.text


@pytest.mark.parametrize(
    "body",
    ["pass", "try: percentile([1.0] * 100000, 5)\n  except Exception: pass"],
    ids=["own code", "host functions"],
)
def test_time_is_limited(python, monkeypatch, body):
    monkeypatch.setattr(machine, "SECONDS", 0.2)
    assert "TimeoutError" in python(f"while True:\n  {body}").text


def test_output_is_cut_short(python):
    result = python("for n in range(100000): print(n)\nlist(range(100000))")
    assert len(json.dumps(result.model_dump(mode="json"))) < 20_000
    assert result.cards[0].printed.endswith("(cut short)")


@given(st.lists(st.floats(-1e6, 1e6), min_size=2), st.integers(1, 99))
def test_percentiles_agree_with_the_standard_library(values, percent):
    expected = statistics.quantiles(values, n=100, method="inclusive")[percent - 1]
    assert percentile(values, percent) == pytest.approx(expected, abs=1e-6)
