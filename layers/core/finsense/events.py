"""The numbered log that a run writes. The web app's types are generated from these."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from finsense.cards import Card
from finsense.evidence.facts import Figure, Source
from finsense.messages import Attachment
from finsense.model import Model
from finsense.profile import Constraint, Language


class _Event(Model):
    # The log fills these in. `seq` counts from 1 with no gaps.
    run: str = ""
    seq: int = 0
    chat: str = ""


class AskedEvent(_Event):
    """Opens every log."""

    type: Literal["asked"] = "asked"
    turn: int
    question: str
    attachments: list[Attachment] = []
    research: bool = False
    temporary: bool = False
    at: datetime
    replaces_from: int | None = None
    """A retry or an edit: the turns from this number up to this one are gone."""


class ResearchPlan(Model):
    given: list[str] = []
    look_up: list[str] = []
    derive: list[str] = []


class PlanEvent(_Event):
    """What the model says that it is doing, and will do next."""

    type: Literal["plan"] = "plan"
    agent: str = ""
    """For a sub-agent, the `id` of the step that started it."""
    step: int
    say: str
    then: list[str]
    plan: ResearchPlan | None = None


class StepEvent(_Event):
    """A tool call. It comes when the call starts and, with the same `id`, when it ends."""

    type: Literal["step"] = "step"
    id: str
    agent: str = ""
    step: int
    say: str
    tool: str
    subjects: list[str]
    status: Literal["running", "ok", "failed"]
    ms: int | None = None
    problem: str | None = None


class CardEvent(_Event):
    type: Literal["card"] = "card"
    id: str
    card: Card
    language: Language = "en"
    """The turn's. The card is in English until the API words it for a reader."""


class TextEvent(_Event):
    """The next piece of a step's text. A later attempt at a step replaces an earlier one.

    Figures are placed from the start of the attempt's text, and may follow the piece they are in.
    """

    type: Literal["text"] = "text"
    step: int
    attempt: int
    text: str
    figures: list[Figure] = []


class Usage(Model):
    steps: int = 0
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    def __add__(self, other: Usage) -> Usage:
        return Usage(**{name: count + getattr(other, name) for name, count in self})


class DoneEvent(_Event):
    """The whole answer, which replaces the streamed text. It frees the chat."""

    type: Literal["done"] = "done"
    answer: str
    figures: list[Figure]
    unverified: list[str]
    sources: list[Source]
    usage: Usage
    ms: int
    stopped: bool = False


class ErrorEvent(_Event):
    """Comes in place of `done`, and frees the chat."""

    type: Literal["error"] = "error"
    message: str
    interrupted: bool = False


MemoryAction = Literal["recalled", "offered", "added", "changed", "removed", "deleted"]


class MemoryEvent(_Event):
    """Comes between `done` and `closed`. Once a memory is deleted, its events have no text."""

    type: Literal["memory"] = "memory"
    action: MemoryAction
    memory: str
    """The id of the note or constraint."""
    text: str = ""
    constraint: Constraint | None = None
    why: str = ""
    """The user's words that led to it."""
    change: str | None = None
    """The id by which to undo it."""


class ClosedEvent(_Event):
    """Ends every log."""

    type: Literal["closed"] = "closed"


AnyEvent = (
    AskedEvent
    | PlanEvent
    | StepEvent
    | CardEvent
    | TextEvent
    | DoneEvent
    | ErrorEvent
    | MemoryEvent
    | ClosedEvent
)
Event = Annotated[AnyEvent, Field(discriminator="type")]
