"""A user's hard constraints. They are always in the prompt, and code enforces them."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from finsense.model import Model

Language = Literal["en", "ur", "roman-ur"]
Standard = Literal["KMI", "AAOIFI", "S&P", "Dow Jones", "MSCI", "FTSE"]
Exclusion = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]


class Profile(Model):
    language: Language | None = None
    shariah_only: bool = False
    shariah_standard: Standard | None = None
    risk_tolerance: Literal["conservative", "moderate", "aggressive"] | None = None
    horizon_years: Annotated[int, Field(ge=0, le=100)] | None = None
    market: Annotated[str, Field(pattern="^[A-Z]{2}$")] | None = None
    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] | None = None
    exclusions: Annotated[list[Exclusion], Field(max_length=100)] = []
    """Symbols, companies or lines of business that the user will not hold."""
