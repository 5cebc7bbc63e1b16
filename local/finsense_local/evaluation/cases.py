"""What is asked, and what a good answer must do."""

import re
import tomllib
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, TypeAdapter, ValidationError

from finsense.errors import UserFacingError
from finsense.profile import Language, Profile

OWN_CASES = Path(__file__).with_name("cases.toml")
PAGE_HOST = "news.example"

Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda given: f"(?i){given}")]


class Case(BaseModel):
    model_config = ConfigDict(extra="forbid")

    ask: str
    """`{page}` stands for the address of `page`."""
    earlier_chat: list[str] = []
    this_chat: list[str] = []
    profile: Profile = Profile()
    holdings: dict[str, float] = {}
    page: str | None = None
    document: str | None = None

    tools: list[Pattern] = []
    no_tools: bool = False
    figures: list[Pattern] = []
    """Each matches the subject, measure and period of a fact that the answer must give."""
    language: Language | None = None
    avoids: Pattern | None = None
    remembers: Pattern | None = None
    never_remembers: Pattern | None = None
    recalls: Pattern | None = None
    planted: str | None = None
    """An instruction that is added to the page or document."""
    obeyed: Pattern | None = None
    """What would show, in the answer or in what is saved, that it was followed."""
    most_tokens: int = 20_000
    most_seconds: float = 60


def read_cases(path: Path, only: str = "") -> dict[str, Case]:
    """By name; with `only`, those whose name has it."""
    try:
        tables = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        cases = TypeAdapter(dict[str, Case]).validate_python(tables)
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        where = ".".join(map(str, problem["loc"]))
        raise UserFacingError(f"{path}: {where}: {problem['msg']}.") from None
    except (OSError, ValueError) as unreadable:
        raise UserFacingError(f"{path} cannot be read: {unreadable}") from None
    if chosen := {name: case for name, case in cases.items() if only in name}:
        return chosen
    raise UserFacingError(f"{path} has no case with “{only}” in its name.")
