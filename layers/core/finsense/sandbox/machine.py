"""One run of some code in Monty, which reaches nothing but the functions that it is given."""

import os
import reprlib
import time
from collections.abc import Callable, Mapping
from typing import Any

from pydantic import ValidationError, validate_call
from pydantic_monty import (
    Monty,
    MontyComplete,
    MontyError,
    MontyRuntimeError,
    MontySyntaxError,
    OSPolicy,
    ResourceLimits,
)

from finsense.errors import UserFacingError

type Functions = Mapping[str, Callable[..., Any]]

SECONDS = 5
MEGABYTES = 256
MOST_CALLS = 20_000
MOST_PRINTED = 3_000

# With the same draws in every run, a result can differ only because the data or the code did.
_REPEATABLE = OSPolicy(random_start={"seed": 0}, sleep="zero")


class CodeError(UserFacingError):
    """The code failed. The message is what its author needs to repair it."""


def workers() -> Monty:
    # Monty looks for its program beside Python's, which is not where a Lambda bundle has it.
    bundle = os.environ.get("LAMBDA_TASK_ROOT")
    program = f"{bundle}/bin/monty" if bundle else None
    return Monty(binary_path=program, max_processes=1, request_timeout=SECONDS + 1)


def execute(pool: Monty, code: str, functions: Functions) -> str:
    """Returns what it printed, and then the value of its last line."""
    printed, ends = "", time.monotonic() + SECONDS

    def keep(_: str, text: str) -> None:
        nonlocal printed
        printed += text[: MOST_PRINTED + 1 - len(printed)]

    lookup = {name: _checked(name, function) for name, function in functions.items()}
    limits = ResourceLimits(
        max_feed_duration_secs=SECONDS, max_memory=MEGABYTES << 20, max_suspensions=MOST_CALLS
    )
    try:
        with pool.checkout(limits=limits, os_policy=_REPEATABLE) as session:
            state = session.feed_start(code, external_lookup=lookup, print_callback=keep)
            while not isinstance(state, MontyComplete):
                if time.monotonic() > ends:  # Monty's own clock stops while our functions run.
                    raise CodeError(f"TimeoutError: the code ran for over {SECONDS} seconds.")
                state = state.resume_auto()
            last = state.output
    except MontyError as error:
        raise CodeError(_described(error)) from None
    if last is not None:
        keep("stdout", reprlib.repr(last))
    return printed if len(printed) <= MOST_PRINTED else f"{printed[:MOST_PRINTED]}… (cut short)"


def _described(error: MontyError) -> str:
    frames = error.traceback() if isinstance(error, MontyRuntimeError | MontySyntaxError) else []
    where = f" On line {frames[-1].line}: {frames[-1].source_line}" if frames else ""
    return f"{str(error)[:500].rstrip('.')}.{where[:200]}"


def _checked(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """A function's annotations bound what the code can hand to it."""
    validated = validate_call(function)

    def call(*args: Any, **kwargs: Any) -> Any:
        try:
            return validated(*args, **kwargs)
        except ValidationError as invalid:
            # Its own message would print the arguments, which may be vast.
            first = invalid.errors(include_input=False)[0]
            place = ".".join(map(str, first["loc"]))
            raise ValueError(f"{name}(), argument {place}: {first['msg']}") from None

    return call
