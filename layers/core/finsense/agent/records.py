"""What the agent stores as it works. Each prompt is derived from these records."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import Field

from finsense.clock import now
from finsense.events import AskedEvent, Usage
from finsense.evidence.facts import Fact
from finsense.evidence.rendering import Rendered
from finsense.messages import Attachment, Explain
from finsense.model import Model
from finsense.profile import Constraint, Language
from finsense.store.runs import RunRef
from finsense.tools.result import Result

FIRST_LOOK = -1
"""The step that comes before step 0."""

ROOT = ""
"""The agent that talks to the user. A sub-agent goes by the label of the call that started it."""

LONGEST_RUN = timedelta(minutes=15)


class Turn(Model):
    run: str
    question: str
    attachments: list[Attachment] = []
    explain: Explain = "brief"
    research: bool = False
    page_language: Language = "en"
    asked: datetime
    held: list[Constraint] = []
    """What has been stated in the chat so far, where that differs from the saved profile."""
    status: Literal["running", "done", "stopped", "failed"] = "running"

    @property
    def deadline(self) -> datetime:
        """Also the end of the turn's lease on its chat."""
        return self.asked + LONGEST_RUN

    @property
    def is_command(self) -> bool:
        return self.question.startswith("/")

    @property
    def wants_model(self) -> bool:
        """No command but /research does."""
        return self.research or not self.is_command or self.question.lower().startswith("/research")

    def opening_event(self, ref: RunRef, replaces_from: int | None = None) -> AskedEvent:
        return AskedEvent(
            turn=ref.turn,
            question=self.question,
            attachments=self.attachments,
            research=self.research,
            temporary=ref.temporary,
            at=self.asked,
            replaces_from=replaces_from,
        )


class Call(Model):
    tool: str
    args: dict[str, Any] = {}


class Step(Model):
    agent: str = ROOT
    number: int
    taken: datetime = Field(default_factory=now)
    calls: dict[str, Call] = {}
    """By label. Labels are unique within the chat, and begin the ids of the call's facts."""
    then: list[str] = []
    written: str = ""
    """The text as it was written, references and all."""
    shown: Rendered = Rendered()
    answered: bool = False
    """The answer is written. Any calls only check it against the user's constraints."""
    usage: Usage = Usage()


class Summary(Model):
    """Stands in the prompt for the oldest turns of a long chat."""

    last_turn: int = 0
    text: str = ""
    facts: list[Fact] = []
    """Those that the text refers to."""
    labels_used: int = 0


@dataclass
class Exchange:
    """One turn with all that was done for it, by the root and by its sub-agents."""

    number: int
    turn: Turn
    steps: list[Step] = field(default_factory=list)
    results: dict[str, Result] = field(default_factory=dict)

    def steps_of(self, agent: str = ROOT) -> list[Step]:
        return [step for step in self.steps if step.agent == agent]

    def step(self, number: int, agent: str = ROOT) -> Step | None:
        return next((step for step in self.steps_of(agent) if step.number == number), None)

    def calls(self, agent: str = ROOT) -> dict[str, Call]:
        return {label: call for step in self.steps_of(agent) for label, call in step.calls.items()}

    def result(self, label: str) -> Result:
        return self.results.get(label) or Result.failure("The lookup crashed. Try it again.")

    def written(self, agent: str = ROOT) -> str:
        return "\n\n".join(step.written for step in self.steps_of(agent) if step.written)

    @property
    def facts(self) -> list[Fact]:
        return [fact for result in self.results.values() for fact in result.facts]

    @property
    def usage(self) -> Usage:
        return sum((step.usage for step in self.steps), Usage())
