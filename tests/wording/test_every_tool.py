"""Whatever the tools say and show on the invented data is said in Urdu, and loses nothing."""

import re

from pydantic import BaseModel

from finsense.evidence.amounts import label_of
from finsense.evidence.facts import Figure, Source
from finsense.evidence.rendering import Renderer
from finsense.mentions.securities import all_listings
from finsense.mentions.series import catalogue
from finsense.tools.registry import all_commands, all_tools
from finsense.wording.fields import reword
from finsense.wording.figures import has_words
from finsense.wording.text import worded
from tests.wording.every_tool import run_every_tool
from tests.wording.leftovers import english_in, left_in

# Fields of cards that the page words itself, never shows, or that hold other people's words.
NOT_PROSE = """anchor asked basis code exception file_id id key kind measure of printed rests_on
samples headers snippet span standing unit url verdict others accounting publisher exchange text"""
# What the invented data calls things, where no fact carries the name.
NAMES = """Acme Invented Corp|Apple Inc|Microsoft Corp|Invented Funds|Large Blend|Invented Wire
Habib Bank Ltd|Gone Mills|Zenith Cement Mills Ltd|Column 1, Column 2"""
# These have no command and no figures. Their sentences are in test_every_sentence.py.
NOT_RUN = """acknowledge check_exclusions data_scientist deep_research read_page recall_notes
try_embeddings try_model try_psx_portal web_researcher"""


def shown_in(value):
    """Every string on a card that a user may read."""
    if isinstance(value, BaseModel):
        value = [inner for field, inner in value if field not in NOT_PROSE.split()]
    if isinstance(value, list):
        return [text for inner in value for text in shown_in(inner)]
    return [value] if isinstance(value, str) else []


def in_urdu(result):
    """Its text, warnings and cards, and the tip on each of its figures."""
    tips = [
        Figure(start=0, end=0, text="", verified=True, label=label_of(fact), sources=[source])
        for fact in result.facts
        for source in [Source(name=fact.source)]
    ]
    shown = [card.model_copy(deep=True) for card in result.cards] + tips
    reword(shown, "ur")
    texts = [worded(text, "ur", result.facts) for text in (result.text, *result.warnings)]
    return "\n".join(texts).splitlines() + shown_in(shown)


def names_in(result):
    links = [link for card in result.link_cards for link in card.links if "sec.gov" not in link.url]
    return [
        *re.split(r"[|\n]", NAMES),
        *(listing.name for listing in all_listings() if listing.kind != "commodity"),
        *(fact.name for fact in result.facts if fact.subject not in catalogue()),
        *(link.title for link in links),
        *(link.publisher for link in links),
    ]


def unverified(text, result):
    renderer = Renderer(result.facts, result.passages, [])
    figures = renderer.feed(text).figures + renderer.finish().figures
    return [(figure.text, figure.label) for figure in figures if not figure.verified]


def assert_nothing_is_lost(result, language):
    text = worded(result.text, language, result.facts)
    references = [sorted(re.findall(r"\{\{\w+\}\}", one)) for one in (text, result.text)]
    assert references[0] == references[1], text
    assert len(text.splitlines()) == len(result.text.splitlines())
    assert len(unverified(text, result)) <= len(unverified(result.text, result)), text


def test_no_english_is_left_and_every_figure_survives(replay, monkeypatch):
    monkeypatch.setenv("FINSENSE_SEC_CONTACT", "A Tester tester@example.com")
    monkeypatch.setenv("SERPAPI_API_KEY", "invented-0001")
    results = list(run_every_tool())
    assert all_tools().keys() - {tool for tool, _ in results} == set(NOT_RUN.split())

    left = {
        f"{tool}: {text}": None
        for tool, result in results
        for text in in_urdu(result)
        if left_in(text, names_in(result))
    }
    assert not left, "\n".join(["Add to wording/data:", *left])
    for _, result in results:
        assert_nothing_is_lost(result, "ur")
        assert_nothing_is_lost(result, "roman-ur")
    measures = {fact.measure for _, result in results for fact in result.facts}
    cards = [card for _, result in results for card in result.cards if card.kind == "scenario"]
    measures -= {shock.name for card in cards for shock in card.shocks}  # these are names
    assert len(measures) > 100
    assert sorted(one for one in measures if not has_words(one)) == [], "add to measures/"


def test_every_command_step_and_series_is_named():
    summaries = [command.summary for command, _ in all_commands().values()]
    steps = [tool.doing for tool in all_tools().values()]
    titles = [series.title for series in catalogue().values()]
    assert [one for one in [*summaries, *steps, *titles] if english_in(one)] == []
