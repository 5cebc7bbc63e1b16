from itertools import pairwise

from hypothesis import given, settings
from hypothesis import strategies as st

from finsense.evidence.rendering import Renderer
from tests.evidence.answers import FACTS, REPORT, answer

ANSWER = """**Apple:**
- It rose {{(a1 / a4) ^ (1/3) - 1 as %}} in 2026, to ${{a1}} [a1] ({{avg(a1, 249.3) * d1}}).
| FY2019 | Sales ($m) |
|--|--|
| MSFT | {{(1,496.5 - (98.3)) / 1000}} billion, Rs 1 crore 20 lakh or -3.2–9.05% |"""


@st.composite
def mutated(draw, text):
    for _ in range(draw(st.integers(1, 6))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 5))
        text = (
            text[:start] + draw(st.text("0159.,e-+*/^(){}[]|%$ \n\\a۳²", max_size=4)) + text[end:]
        )
    return text


WORDS = st.sampled_from(
    [
        *["{{a1}}", "{{b2}}", "{{a1 / a4 - 1}}", "{{a3}}", "{{z9}}", "{{", "}}", "{", "}", "\\"],
        *["a1", " [a2]", "[", "]", "$", "%", " percent", " per", " billion", "Rs. ", "9.05%", "12"],
        *["Apple ", "MSFT ", "fell ", " ", ". ", ".", "\n", "| ", "## ", "**", "(", ")", "-", "/"],
        *["۳٫۲", " فیصد", "۔ ", "😀", "It is ", "1,496.5", "word " * 390],
    ]
)


@settings(max_examples=300)
@given(st.lists(WORDS, max_size=25).map("".join), st.data())
def test_the_result_is_the_same_wherever_the_chunks_split(text, data):
    whole = answer(text)
    cuts = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=8)))
    assert answer(*(text[a:b] for a, b in pairwise([0, *cuts, len(text)]))) == whole
    if len(text) < 500:
        assert answer(*text) == whole
    assert all(whole.text[f.start : f.end] == f.text for f in whole.figures)
    assert all(a.end <= b.start for a, b in pairwise(whole.figures))


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from(
            "a1 a2 b2 c1 d1 g1 0 1 100 1e9 1e99 .5 44.1 $ % + - * / ^ ( ) , abs( max( as".split()  # noqa: SIM905
        ),
        max_size=9,
    ),
    st.sampled_from(["", " "]),
)
def test_any_formula_gives_one_figure(tokens, gap):
    assert len(answer("{{" + gap.join(tokens) + "}}").figures) == 1


def renders_soundly(text, **evidence):
    whole = answer(text, **evidence)
    assert answer(*text, **evidence) == whole
    assert all(whole.text[f.start : f.end] == f.text for f in whole.figures)
    assert all(a.end <= b.start for a, b in pairwise(whole.figures))
    assert all(bool(f.sources) == f.verified for f in whole.figures)


@given(st.text(max_size=60), st.sampled_from(["{}", "{{{{{}}}}}", "| a | b |\n|-|-|\n| {} | 5 |"]))
def test_arbitrary_text_is_rendered_without_a_crash(text, frame):
    renders_soundly(frame.format(text), user=[text])


@given(mutated(ANSWER), mutated(REPORT.text))
def test_a_mutated_answer_and_source_are_rendered_without_a_crash(text, source):
    renders_soundly(text, passages=[REPORT.model_copy(update={"text": source})])


def test_text_is_shown_at_once_and_judged_when_its_sentence_ends():
    renderer = Renderer(FACTS, [], [])
    first = renderer.feed("Apple is at $999 or {{a")
    assert (first.text, first.figures) == ("Apple is at $999 or ", [])
    second = renderer.feed("1}}. Next")
    assert second.text == "$271.86. Next"
    assert [(f.text, f.verified) for f in second.figures] == [("$999", False), ("$271.86", True)]


def test_braces_that_never_close_do_not_stall_the_answer():
    text = "{{" + "word " * 200
    assert Renderer(FACTS, [], []).feed(text).text == text
