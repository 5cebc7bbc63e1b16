"""The model's part: its own chances, and reasons that rest on evidence in the chat."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from finsense.cards import SourcesCard
from finsense.cards.forecast import Forecast, Reason
from finsense.errors import UserFacingError
from finsense.evidence.amounts import source_of
from finsense.evidence.facts import Source
from finsense.evidence.rendering import Renderer
from finsense.finance.scoring import normalised
from finsense.mentions.securities import companies_named
from finsense.tools.forecasts.draft import JUDGEMENT, PRIOR
from finsense.tools.tool import Gathered

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=400)]

SHORTEST_QUOTATION = 20


class Asked(BaseModel):
    """A scenario, as the model gives it."""

    model_config = ConfigDict(extra="forbid")

    when: Words
    chance: Annotated[float, Field(ge=0, le=100)] | None = None


class Argument(BaseModel):
    model_config = ConfigDict(extra="forbid")

    why: Words
    cite: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""


def judged(
    forecast: Forecast, asked: Sequence[Asked], arguments: Sequence[Argument], gathered: Gathered
) -> Forecast:
    chances = [scenario.chance for scenario in asked if scenario.chance is not None]
    if len(chances) < len(asked):
        raise UserFacingError("Give a chance for every scenario, or for none.")
    in_percent = sum(chances) > 2
    chances = normalised([chance / 100 if in_percent else chance for chance in chances])
    reasons = [_reason(argument, gathered) for argument in arguments]
    if forecast.scenarios[0].prior is not None and not any(reason.source for reason in reasons):
        raise UserFacingError(
            "Moving the prior takes a reason that cites this chat's evidence: a fact's id, a "
            "source's address or a quotation. Leave out the chances to keep the prior."
        )
    if not reasons:
        raise UserFacingError("Give the reasons for these chances.")
    scenarios = [
        scenario.model_copy(update={"chance": chance})
        for scenario, chance in zip(forecast.scenarios, chances, strict=True)
    ]
    return forecast.model_copy(update={"scenarios": scenarios, "reasons": reasons})


def _reason(argument: Argument, gathered: Gathered) -> Reason:
    """A card cannot mark a figure as unverified, so it takes none."""
    renderer = Renderer(gathered.facts, gathered.passages, gathered.questions, companies_named)
    pieces = [renderer.feed(argument.why), renderer.finish()]
    if doubted := [one.text for piece in pieces for one in piece.figures if not one.verified]:
        raise UserFacingError(f"A reason gives {', '.join(doubted)}, which the evidence does not.")
    source = _source(argument.cite, gathered) if argument.cite else None
    return Reason(text="".join(piece.text for piece in pieces), source=source)


def _source(cite: str, gathered: Gathered) -> Source:
    for fact in gathered.facts:
        if fact.id == cite.strip("{}[]") and fact.source not in (PRIOR, JUDGEMENT):
            return source_of(fact)
    quotation = _folded(cite.strip("\"'“”"))
    for passage in gathered.passages:
        is_quoted = len(quotation) >= SHORTEST_QUOTATION and quotation in _folded(passage.text)
        if is_quoted or passage.source.url == cite:
            return passage.source
    for card in gathered.cards:
        for link in card.links if isinstance(card, SourcesCard) else ():
            if link.url == cite:
                return Source(name=link.publisher or link.title, url=cite, as_of=link.published)
    raise UserFacingError(
        f"{cite[:80]!r} is not in this chat's evidence. Cite a fact's id, the address of a source "
        "that was fetched, or its exact words."
    )


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())
