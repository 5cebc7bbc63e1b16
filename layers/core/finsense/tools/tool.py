"""How a typed function becomes a tool."""

import inspect
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from finsense.deadline import within
from finsense.errors import UserFacingError
from finsense.mentions.question import Question
from finsense.observability import log_fault
from finsense.settings import Settings, settings
from finsense.tools.result import Result

Args = dict[str, Any]
Executor = Literal["market", "documents", "light"]
Reader = Callable[[Question], Args | None]
"""Reads a tool's arguments from a question, or finds nothing there for it."""


@dataclass(frozen=True)
class Context:
    """Who is asking. A tool gets it by naming its first parameter `context`."""

    user: str
    market: str | None = None
    """The user's home market, as an ISO country code."""
    today: date = field(default_factory=lambda: datetime.now(UTC).date())
    known_urls: Callable[[], Collection[str]] = tuple
    """Addresses that the user wrote in this chat, or that a tool listed in it."""


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    example: str
    """What might follow the command: "AAPL MSFT"."""
    read: Reader


@dataclass(frozen=True)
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


def tool(
    *,
    executor: Executor,
    doing: str,
    commands: tuple[Command, ...] = (),
    cue: Reader | None = None,
    cue_is_fallback: bool = False,
    missing: Callable[[Settings], str | None] = lambda _: None,
    seconds: float = 15,
) -> Callable[[Callable[..., Result]], Tool]:
    """Declare a tool. Its docstring is what the model is told about it."""
    return lambda function: Tool(
        function, executor, doing, commands, cue, cue_is_fallback, missing, seconds
    )


def subjects_of(args: Args) -> list[str]:
    """The securities and series that a call is about."""
    named = [args.get(name) for name in ("symbols", "symbol", "series")]
    return [str(one) for value in named if value for one in _as_list(value)]


def _as_list(value: object) -> list[object]:
    return value if isinstance(value, list) else [value]
