"""How a typed function becomes a tool."""

import inspect
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any, Concatenate, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from finsense.cards import Card
from finsense.deadline import within
from finsense.errors import UserFacingError
from finsense.evidence.facts import Fact, Passage
from finsense.mentions.question import Question
from finsense.observability import log_fault
from finsense.profile import Language, Profile
from finsense.settings import Settings, settings
from finsense.tools.result import Result

type Args = dict[str, Any]
Executor = Literal["market", "documents", "light", "agent"]
type Reader = Callable[[Question], Args | None]
"""Reads a tool's arguments from a question, or finds nothing there for it."""


class Gathered(NamedTuple):
    """The chat's evidence so far, this turn's cards, and what the user has written."""

    facts: Sequence[Fact] = ()
    passages: Sequence[Passage] = ()
    cards: Sequence[Card] = ()
    questions: Sequence[str] = ()


@dataclass(frozen=True)
class Context:
    """Who is asking. A tool gets it by naming its first parameter `context`."""

    user: str
    market: str | None = None
    """The user's home market, as an ISO country code."""
    today: date = field(default_factory=lambda: datetime.now(UTC).date())
    known_urls: Callable[[], Collection[str]] = tuple
    """Addresses that the user wrote in this chat, or that a tool listed in it."""
    gathered: Callable[[], Gathered] = Gathered
    profile: Profile = field(default_factory=Profile)
    language: Language = "en"
    chat: str | None = None
    run: str | None = None
    attachments: Sequence[str] = ()
    """The ids of the files sent with this message."""
    reaches_model: bool = False
    """Whether a model will read the result. If not, its text is the answer."""


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    example: str
    """What might follow the command: "AAPL MSFT"."""
    read: Reader


@dataclass(frozen=True, eq=False)
class Tool:
    function: Callable[..., Result]
    executor: Executor
    doing: str
    """Shown while it runs: "Fetching prices"."""
    commands: tuple[Command, ...] = ()
    cue: Reader | None = None
    """For the first look. A miss costs one model call; a wrong guess misleads."""
    cue_is_fallback: bool = False
    """Its cue gives way to any other tool that is called for the same subjects."""
    at_first_look: Callable[[str, Context], Args | None] | None = None
    """A cue that depends on the user as well as on the message."""
    standing: Callable[[Context], str | None] | None = None
    """A short line about the user that every prompt carries: what they hold, say."""
    guards: Callable[[Context], bool] | None = None
    """For such a user, code calls it with the `symbols` of every security in a turn."""
    offered: bool = True
    """Whether the model may call it."""
    missing: Callable[[Settings], str | None] = lambda _: None
    """What the user must set before the tool can work, as a sentence."""
    seconds: float = 15

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def description(self) -> str:
        return " ".join(str(self.function.__doc__).split())

    @cached_property
    def arguments(self) -> type[BaseModel]:
        fields: dict[str, Any] = {
            name: (given.annotation, ... if given.default is given.empty else given.default)
            for name, given in self._parameters.items()
            if name != "context"
        }
        return create_model(self.name, __config__=ConfigDict(extra="forbid"), **fields)

    @cached_property
    def _parameters(self) -> dict[str, inspect.Parameter]:
        return dict(inspect.signature(self.function).parameters)

    def check(self, args: Args) -> Args:
        """The arguments in their declared types, or an error that says what to change."""
        if missing := self.missing(settings()):
            raise UserFacingError(missing)
        try:
            return dict(self.arguments.model_validate(args))
        except ValidationError as invalid:
            problems = "; ".join(
                f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}"
                for problem in invalid.errors()
            )
            raise UserFacingError(f"Bad arguments for {self.name}. {problems}.") from None

    def run(self, args: Args, context: Context, seconds: float | None = None) -> Result:
        """Never raises: a failure is a result too."""
        seconds = min(seconds or self.seconds, self.seconds)
        try:
            checked = self.check(args)
            if "context" in self._parameters:
                checked["context"] = context
            return within(seconds, lambda: self.function(**checked))
        except UserFacingError as failure:
            return Result.failure(settings().without_keys(str(failure)))
        except TimeoutError:
            return Result.failure(f"{self.doing} took over {seconds:g} seconds. Try again shortly.")
        except Exception as fault:
            log_fault(fault, tool=self.name)
            return Result.failure(f"{self.doing} failed with a fault in FinSense; see its log.")


def _declarer[**Options](
    kind: Callable[Concatenate[Callable[..., Result], Options], Tool],
) -> Callable[Options, Callable[[Callable[..., Result]], Tool]]:
    return lambda *args, **options: lambda function: kind(function, *args, **options)


tool = _declarer(Tool)
"""A decorator that takes Tool's fields. The function's docstring is what the model is told."""


def securities_of(args: Args) -> list[str]:
    return _named(args, "symbols") + _named(args, "symbol")


def subjects_of(args: Args) -> list[str]:
    """The securities and series that a call is about."""
    return securities_of(args) + _named(args, "series")


def _named(args: Args, name: str) -> list[str]:
    value = args.get(name) or []
    return [str(one) for one in (value if isinstance(value, list) else [value])]
