import re
import tomllib
from collections import Counter
from datetime import date
from importlib.resources import files

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.mentions.language import language_of
from finsense.tools.result import Result
from finsense.wording.phrasebook import book
from finsense.wording.text import worded


def said(template, language="ur", subject="LUCK.KA", measure="price"):
    result = Result()
    fact = result.about(subject, source="Test", as_of=date(2026, 3, 5)).fact(measure, 9, "PKR")
    return re.sub("[\u2066\u2069]", "", worded(template.format(fact), language, result.facts))


def test_a_sentence_is_said_from_its_facts():
    english = "- **Lucky Cement** (LUCK.KA, PSX): {} on 2026-03-05."
    assert said(english) == "- **لکی سیمنٹ** (LUCK.KA, PSX): قیمت {{f1}} (5 مارچ 2026)۔"
    assert said(english, "roman-ur").endswith("(LUCK.KA, PSX): qeemat {{f1}} (5 Mar 2026).")
    assert said(english, "en") == english.format("{{f1}}")


@pytest.mark.parametrize(
    "english",
    [
        "The price is not {}.",
        "The price is {}, **which fails**.",
        "The price is < {}.",
        "The price is {} on 2026-05-03.",
        "The price is {} †.",
        "Trading in it is suspended.",
        "> The price is {}.",
    ],
)
def test_a_sentence_that_says_more_than_its_facts_stays_whole(english):
    assert said(english) == english.format("{{f1}}")


def test_an_unknown_measure_or_a_name_with_markup_stays_in_english():
    assert said("The zeta is {}.", measure="zeta") == "The zeta is {{f1}}."
    assert said(r"\[x\] {}.", measure="weight of [x]") == r"\[x\] {{f1}}."


@given(st.from_regex(r"[a-z]{3,8}", fullmatch=True), st.integers(0, 5))
def test_a_word_that_the_facts_lack_is_never_lost(ending, place):
    words = ["The", "price", "is", "{}", "on", "2026-03-05"]
    words.insert(place, f"qz{ending}")
    assert f"qz{ending}" in said(" ".join(words) + ".")


def test_english_that_stays_keeps_its_direction_and_code_is_untouched():
    code = "```\nPrice\nollama pull it\n```"
    text = f"- It is halted. Nobody knows why. Try again later.\n{code}"
    assert worded(text, "ur") == (
        f"- \u2066It is halted. Nobody knows why.\u2069 بعد میں دوبارہ کوشش کریں۔\n{code}"
    )


def test_initials_do_not_end_a_sentence():
    assert worded("|D.G. Khan Cement|", "ur") == "|\u2066D.G. Khan Cement\u2069|"


def test_a_figure_after_a_label_stays_after_it():
    line = said("- Beats by more than 10%: {}", "roman-ur")
    assert line == "- Tawaqqo se 10% se zyada behtar: {{f1}}"


@pytest.mark.parametrize(
    ("english", "roman"),
    [
        (
            "Above Rs 1,200.00 and at most Rs 1,500.00",
            "Rs 1,200.00 se oopar aur zyada se zyada Rs 1,500.00",
        ),
        (
            "Left out: MEBL (no price history).",
            "Shamil nahi: MEBL (pichhli qeematein maujood nahi).",
        ),
        (r"Check OPENAI\_API\_KEY.", "OPENAI_API_KEY check karein."),
        ("/scenario needs more.", "/scenario ke saath kuch aur bhi likhein."),
        ("Procter and Gamble", "Procter and Gamble"),
        ("Cash and nothing else.", "Cash and nothing else."),
    ],
)
def test_what_fills_a_slot_or_a_list_is_said_only_when_it_is_known(english, roman):
    assert worded(english, "roman-ur") == roman


@pytest.mark.parametrize("folder", ["sentences", "terms", "captions", "measures"])
def test_no_key_is_given_twice(folder):
    keys = Counter(entry.english.lower() for entry in book(folder).entries)
    assert [key for key, count in keys.items() if count > 1] == []


def test_each_translation_has_its_keys_slots():
    for file in (files("finsense.wording") / "data").glob("*/*.toml"):
        for english, (urdu, roman, *_) in tomllib.loads(file.read_text(encoding="utf-8")).items():
            slots = [set(re.findall(r"\{\w+\}", text)) for text in (english, urdu, roman)]
            assert slots[0] == slots[1] == slots[2], english


@pytest.mark.parametrize(
    ("question", "language", "parts"),
    [
        ("ایپل کی قیمت کیا ہے؟", "ur", ["**ایپل**", "قیمت $150.00", "کوئی ماڈل سیٹ اپ نہیں"]),
        ("OGDC ka rate kya hai?", "roman-ur", ["qeemat Rs 210.00", "koi model set up nahi"]),
        ("ایپل کا پچھلے 5 سال کا ریٹرن کیا رہا؟", "ur", ["کل ریٹرن", "صرف ایک حصہ ہے"]),
        ("پاکستان میں مہنگائی کتنی ہے؟", "ur", ["6.00%", "پرانا ہو سکتا ہے"]),
        ("کیا مجھے فکر کرنی چاہیے؟", "ur", ["لینگویج ماڈل چاہیے", "OPENAI_API_KEY=your-key"]),
    ],
)
def test_the_answer_is_in_the_questions_language(keyless, question, language, parts):
    run = keyless.ask(question)
    assert [part for part in parts if part not in run.answer] == [], run.answer
    assert language_of(run.answer.partition("```")[0]) == language
    assert run.done["unverified"] == []


def test_commands_follow_the_language_that_was_asked_for(keyless):
    chat = keyless.ask("Answer in Urdu").chat
    assert "| `/quote AAPL OGDC gold` | تازہ ترین قیمت۔ |" in keyless.ask("/help", chat).answer
    assert "ZZZZ کا یہ ڈیٹا نہیں ملا" in keyless.ask("/quote ZZZZ", chat).answer
    assert "کیا آپ کی مراد /quote ہے؟" in keyless.ask("/qoute", chat).error
