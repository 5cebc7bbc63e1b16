"""Which fields of what is shown hold FinSense's own words, and how each is worded.

Any field that is not named here is data, or someone else's words, and is kept.
"""

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import BaseModel

from finsense.cards import BarsCard, BarSeries, Line, Link, QuoteRow, TableCard
from finsense.cards.basic import BaseCard
from finsense.cards.code import CodeCard
from finsense.cards.forecast import Forecast, ForecastScenario
from finsense.cards.holdings import AccountPreview, HoldingsCard, LeftOutRow, UnclearColumns
from finsense.cards.portfolio import GoalCard, Response, ScenarioCard, Shock
from finsense.cards.shariah import BusinessTest, Verdict
from finsense.events import CardEvent, ErrorEvent, StepEvent
from finsense.evidence.facts import Figure, Source
from finsense.profile import Language
from finsense.wording.phrasebook import Target, book
from finsense.wording.phrases import name, said, term
from finsense.wording.text import worded

type Say = Callable[[str, Target], str]
type Fields = Mapping[type[BaseModel], Mapping[str, Say]]

# Any other column may hold a name, a file's contents or what a user said.
_COLUMNS_OF_LABELS = {"", "Fiscal year ended", "Quarter ended", "Trade", "Frequency", "Units"}
_COLUMNS_OF_NAMES = {"Holding", "Pair", "Proxy", "Series", "Who", "sector", "verdict", "exception"}
_LONGEST_SUBJECT = 8
_MADE_BY_CODE = "Python code "


def caption(english: str, language: Target) -> str:
    return " · ".join(_one_caption(part, language) for part in english.split(" · "))


def _one_caption(english: str, language: Target) -> str:
    is_term = book("terms").find(english) and not book("captions").has_exactly(english)
    return said("terms" if is_term else "captions", english, language) or name(english, language)


def _label(english: str, language: Target) -> str:
    """A caption with slots comes last: "Diluted earnings per share" is not about a ticker."""
    words = english if book("captions").has_exactly(english) else term(english, language)
    return words if words != english else said("captions", english, language) or english


def _sources(english: str, language: Target) -> str:
    several = [english] if book("terms").has_exactly(english) else english.split(", ")
    return ("، " if language == "ur" else ", ").join(caption(one, language) for one in several)


def _column(english: str, language: Target) -> str:
    """A screen's columns have the names by which SQL knows them, such as market_cap."""
    spaced = english.replace("_", " ")
    return words if (words := _label(spaced, language)) != spaced else english


def _tip(english: str, language: Target) -> str:
    """What a figure is, or why it is doubted, or the one after the other."""
    doubt, _, rest = english.partition(": ")
    if words := said("sentences", doubt, language):
        return f"{words}: {_subject_and_measure(rest, language)}" if rest else words
    return _subject_and_measure(english, language)


def _subject_and_measure(english: str, language: Target) -> str:
    """Nothing marks where the subject ends in "US 10-year yield expected move, 2025"."""
    if english.startswith("“"):
        return english
    words = english.split(" ", _LONGEST_SUBJECT)
    for count in range(1, len(words)):
        subject, measure = " ".join(words[:count]), " ".join(words[count:])
        if (measured := term(measure, language)) != measure:
            return f"{name(subject, language)} · {measured}"
    return " ".join([name(words[0], language), *words[1:]])


OWN_WORDS: Fields = {
    BaseCard: {"title": caption, "source": _sources, "note": worded},
    QuoteRow: {"name": name},
    Line: {"name": caption},
    BarsCard: {"categories": _label},
    BarSeries: {"name": _label},
    TableCard: {"columns": _column},
    HoldingsCard: {"warnings": worded},
    AccountPreview: {"name": name},
    LeftOutRow: {"where": term, "reason": term},
    UnclearColumns: {"problem": worded},
    ScenarioCard: {"assumptions": worded},
    Shock: {"name": name},
    Response: {"name": name},
    GoalCard: {"assumptions": worded},
    Forecast: {"question": caption, "rule": worded},
    ForecastScenario: {"name": name},
    Verdict: {"name": name, "notes": worded, "source": _sources},
    BusinessTest: {"label": name},
    Link: {"title": name},
    Source: {"name": caption},
    Figure: {"label": _tip},
    StepEvent: {"say": name, "problem": worded},
    ErrorEvent: {"message": worded},
}


def reword(value: object, language: Language, fields: Fields = OWN_WORDS) -> None:
    """In place, and at any depth. For a reader of English, a card follows its turn's language."""
    if isinstance(value, CardEvent) and language == "en":
        language = value.language
    if isinstance(value, list | dict):
        for item in value.values() if isinstance(value, dict) else value:
            reword(item, language, fields)
    elif isinstance(value, BaseCard) and value.source.startswith(_MADE_BY_CODE):
        _credit_code(value, language)
    elif isinstance(value, BaseModel):
        if language != "en":
            _word_fields(value, language, fields)
        for _, inner in value:
            reword(inner, language, fields)


def _credit_code(card: BaseCard, language: Language) -> None:
    """The rest of such a card is worded by whoever wrote the code."""
    if language != "en":
        card.source = caption(card.source, language)
        card.title = card.source if isinstance(card, CodeCard) else card.title


def _word_fields(model: BaseModel, language: Target, fields: Fields) -> None:
    if isinstance(model, TableCard):  # first, while its columns are still in English
        _word_cells(model, language)
    for kind in type(model).__mro__:
        for field, say in fields.get(kind, {}).items():
            english: Any = getattr(model, field)
            if isinstance(english, list):
                setattr(model, field, [say(one, language) for one in english])
            elif english:
                setattr(model, field, say(english, language))


def _word_cells(card: TableCard, language: Target) -> None:
    for row in card.rows:
        for at, (column, cell) in enumerate(zip(card.columns, row, strict=False)):
            if isinstance(cell, str) and column in _COLUMNS_OF_LABELS:
                row[at] = _label(cell, language)
            elif isinstance(cell, str) and column in _COLUMNS_OF_NAMES:
                row[at] = name(cell, language)
