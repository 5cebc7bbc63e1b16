"""What a tool returns."""

import re
from datetime import date

from finsense.cards import Card, SourcesCard
from finsense.evidence.facts import Fact, Passage
from finsense.model import Model

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|{}~]")
_OWN_REFERENCE = re.compile(r"\{\{f(\d+)\}\}")


class Result(Model):
    """One text serves two readers: the model, and the user when there is no model.

    It is a few lines of Markdown in which every number is a reference to one of the facts.
    """

    ok: bool = True
    text: str = ""
    facts: list[Fact] = []
    passages: list[Passage] = []
    cards: list[Card] = []
    warnings: list[str] = []
    """Lines of Markdown, with no references, that code adds to the answer."""

    @classmethod
    def failure(cls, cause: str) -> Result:
        return cls(ok=False, text=plain(cause))

    def say(self, line: str) -> None:
        self.text += f"\n{line}" if self.text else line

    def about(
        self,
        subject: str,
        *,
        source: str,
        as_of: date,
        name: str | None = None,
        url: str | None = None,
    ) -> Subject:
        return Subject(self, subject, source, as_of, name, url)

    @property
    def link_cards(self) -> list[SourcesCard]:
        """They hold the addresses that this result offers for reading."""
        return [card for card in self.cards if isinstance(card, SourcesCard)]

    def labelled(self, label: str) -> Result:
        """Rename f1, f2… to label1, label2…, so that ids are unique within a chat."""
        facts = [fact.model_copy(update={"id": label + fact.id[1:]}) for fact in self.facts]
        text = _OWN_REFERENCE.sub(rf"{{{{{label}\1}}}}", self.text)
        return self.model_copy(update={"text": text, "facts": facts})


class Subject:
    """Adds facts about one security or series to a result."""

    def __init__(
        self,
        result: Result,
        subject: str,
        source: str,
        as_of: date,
        name: str | None,
        url: str | None,
    ) -> None:
        self._facts = result.facts
        self._as_of = as_of
        self._shared = {"subject": subject, "source": source, "name": name, "url": url}

    def fact(
        self,
        measure: str,
        value: float,
        unit: str,
        *,
        as_of: date | None = None,
        period: str | None = None,
    ) -> Fact:
        """Record a fact. In an f-string it becomes the reference to itself."""
        own = {"id": f"f{len(self._facts) + 1}", "measure": measure, "value": value, "unit": unit}
        dated = {"as_of": as_of or self._as_of, "period": period}
        self._facts.append(Fact.model_validate(own | dated | self._shared))
        return self._facts[-1]


def plain(text: str) -> str:
    """Outside text as one line that Markdown, and the reference syntax, leave as it is."""
    return _MARKDOWN.sub(r"\\\g<0>", " ".join(text.split()))


def unescaped(markdown: str) -> str:
    """The reverse of `plain`, for places that show text as it is."""
    return re.sub(rf"\\({_MARKDOWN.pattern})", r"\1", markdown)
