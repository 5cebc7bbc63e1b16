import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from finsense.agent.protocol import ProtocolError, ReplyParser

SECRET = "§§"
CALL = {"tool": "quote", "args": {"symbols": ["AAPL"]}}

awkward = st.lists(
    st.sampled_from(
        ["a b", '"', "\\", "{", "}", "\n", "```", "</fs_think>", "<fs_think>", "</think>", "ص"]
    ),
    max_size=5,
).map(lambda parts: SECRET + SECRET.join(parts) + SECRET)
bodies = awkward.map(lambda thought: json.dumps({"thought": thought}, ensure_ascii=False))
wrappers = st.sampled_from(
    [
        "<fs_think>%s</fs_think>",
        "<FS_THINK>\n%s\n</FS_THINK >",
        "```json\n<fs_think>%s</fs_think>\n```",
        "<fs_think>```json\n%s\n```</fs_think>",
        "<fs_think><fs_think>%s</fs_think></fs_think>",
        '<fs_think type="json">%s</fs_think>',
        "<fs_think>%s",
        "%s",
        "```\n%s\n```",
    ]
)
blocks = st.builds(lambda wrapper, body: wrapper % body, wrappers, bodies) | st.sampled_from(
    [f"<think>{SECRET} it's 5\" {{</think>", f"<fs_think>{SECRET} in prose</fs_think>"]
)
prose = st.sampled_from(
    ["Up 5%. ", "a < b ", "{{a1}} ", "`x` ", "\n```py\nx\n```\n", "<b>", '{"plan": 1} ', "{ "]
)
replies = st.lists(blocks | prose, max_size=5).map("".join)


def parse(reply, cuts=()):
    parser = ReplyParser()
    edges = [0, *sorted(cut % (len(reply) + 1) for cut in cuts), len(reply)]
    shown = "".join(parser.feed(reply[a:b]) for a, b in pairwise(edges))
    return parser, shown + parser.finish()


@given(replies, st.lists(st.integers(0, 500), max_size=30))
def test_no_thought_is_shown_wherever_the_chunks_split(reply, cuts):
    whole = parse(reply)[1]
    assert "§" not in whole
    assert parse(reply, cuts)[1] == whole
    assert parse(reply, range(len(reply)))[1] == whole


@given(replies, st.integers(0, 500))
def test_no_thought_is_shown_when_the_reply_breaks_off(reply, length):
    assert "§" not in parse(reply[:length])[1]


@given(st.lists(prose, min_size=1).map("".join), st.lists(st.integers(0, 200)))
def test_an_answer_with_no_tag_comes_through_whole(answer, cuts):
    assert parse(answer, cuts)[1] == answer.lstrip()


@given(st.text('<>/fs_think{}"\\`:, \ncalls[]'))
def test_any_reply_is_read_or_corrected(reply):
    parser, shown = parse(reply)
    try:
        assert parser.thinking().calls or shown.strip()
    except ProtocolError as correction:
        assert "fs_think" in str(correction)  # noqa: PT017


def test_text_is_released_as_it_comes():
    parser = ReplyParser()
    assert parser.feed("<fs_think>{}</fs_think>\nApple") == "Apple"
    assert parser.feed(" rose <fs_") == " rose "


@pytest.mark.parametrize(
    "wrapper",
    ["<fs_think>%s</fs_think>", "```json\n<fs_think>%s</fs_think>\n```", "<fs_think>%s", "%s"],
)
def test_calls_are_read_however_the_tag_is_wrapped(wrapper):
    parser, shown = parse(wrapper % json.dumps({"say": "Looking", "calls": [CALL]}))
    assert shown == ""
    assert parser.thinking().say == "Looking"
    assert [call.model_dump() for call in parser.thinking().calls] == [CALL]


def test_repeated_tags_add_up():
    parser, shown = parse(f"<fs_think>{json.dumps({'calls': [CALL]})}</fs_think>" * 2 + "Wait.")
    assert (len(parser.thinking().calls), shown) == (2, "Wait.")


@pytest.mark.parametrize(
    ("reply", "hint"),
    [
        ('<fs_think>{"calls": [{"tool": "quote",}]}</fs_think>', "trailing comma"),
        ('<fs_think>{"calls": [{"name": "quote"}]}</fs_think>', "calls.0.tool"),
        ('<fs_think>{"calls": [{"name": "quote"}]}</fs_think>One moment.', "calls.0.tool"),
        ('<fs_think>{"thought": "x"} The answer.', "end with </fs_think>"),
        ('<fs_think>{"thought": "x"}</fs_think>', "no calls and no text"),
        ('<fs_think>{"tool": "quote", "args": {}}</fs_think>Let me check.', "Write calls as"),
        ('<tool_call>{"name": "quote", "arguments": {}}</tool_call>', "Write calls as"),
        ("", "no calls and no text"),
    ],
)
def test_a_correction_says_what_is_wrong(reply, hint):
    with pytest.raises(ProtocolError, match=hint):
        parse(reply)[0].thinking()
