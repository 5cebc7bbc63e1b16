"""Something about a user that is worth knowing in a later chat."""

from datetime import datetime
from typing import Annotated
from uuid import uuid4

from pydantic import Field, StringConstraints

from finsense.clock import now
from finsense.model import Model

LONGEST_NOTE = 300

NoteText = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NOTE)
]


def new_id() -> str:
    return uuid4().hex[:12]


class Note(Model):
    id: str = Field(default_factory=new_id)
    text: NoteText
    keywords: str = ""
    """In the user's own language, since embeddings fail on Roman Urdu."""
    updated: datetime = Field(default_factory=now)
    run: str | None = None
    """The turn in which the user said it."""
    is_learned: bool = False
    """Reflection wrote it, so it goes when its turn does. What the user dictated stays."""

    def __str__(self) -> str:
        return self.text
