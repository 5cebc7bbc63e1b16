import json

from bench.figures import measure


def report(tmp_path, *questions):
    context = {
        "table": {"table": [["$ millions", "2019", "2018"], ["Sales", "1,496.5", "1,202.9"]]},
        "paragraphs": [{"text": "Sales by year."}],
        "questions": [{"question": "What were sales in 2019?", **each} for each in questions],
    }
    (tmp_path / "data.json").write_text(json.dumps([context]))
    return measure(tmp_path / "data.json")


def quoted(answer):
    return {"answer_type": "span", "answer": [answer], "scale": "million"}


def test_each_answer_is_tried_true_and_corrupted(tmp_path):
    growth = {"answer_type": "arithmetic", "derivation": "1,496.5/1,202.9 - 1", "scale": "percent"}
    figures = report(tmp_path, quoted("$1,496.5"), growth)
    assert (figures["true_figures"], figures["corrupt_figures"]) == (2, 8)
    assert (figures["accepted"], figures["caught"], figures["neighbour_caught"]) == (1, 1, 0.5)


def test_an_answer_with_no_support_counts_against_the_checker(tmp_path):
    assert report(tmp_path, quoted("$1,496.5"), quoted("$777.7"))["accepted"] == 0.5
