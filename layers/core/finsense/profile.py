"""A user's hard constraints. They are always in the prompt, and code enforces them."""

from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field, StringConstraints, ValidationError

from finsense.errors import UserFacingError
from finsense.model import Model

Language = Literal["en", "ur", "roman-ur"]
Standard = Literal["KMI", "AAOIFI", "S&P", "Dow Jones", "MSCI", "FTSE"]
Exclusion = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
# ISO 3166-1, with EU for the euro area and XK for Kosovo.
_MARKETS = """
AD AE AF AG AI AL AM AO AQ AR AS AT AU AW AX AZ BA BB BD BE BF BG BH BI BJ BL BM BN BO BQ BR BS
BT BV BW BY BZ CA CC CD CF CG CH CI CK CL CM CN CO CR CU CV CW CX CY CZ DE DJ DK DM DO DZ EC EE
EG EH ER ES ET EU FI FJ FK FM FO FR GA GB GD GE GF GG GH GI GL GM GN GP GQ GR GS GT GU GW GY HK
HM HN HR HT HU ID IE IL IM IN IO IQ IR IS IT JE JM JO JP KE KG KH KI KM KN KP KR KW KY KZ LA LB
LC LI LK LR LS LT LU LV LY MA MC MD ME MF MG MH MK ML MM MN MO MP MQ MR MS MT MU MV MW MX MY MZ
NA NC NE NF NG NI NL NO NP NR NU NZ OM PA PE PF PG PH PK PL PM PN PR PS PT PW PY QA RE RO RS RU
RW SA SB SC SD SE SG SH SI SJ SK SL SM SN SO SR SS ST SV SX SY SZ TC TD TF TG TH TJ TK TL TM TN
TO TR TT TV TW TZ UA UG UM US UY UZ VA VC VE VG VI VN VU WF WS XK YE YT ZA ZM ZW
"""


def _existing(code: str) -> str:
    if code not in _MARKETS.split():
        raise ValueError(code)
    return code


_Code = Annotated[
    str, Field(pattern="^[A-Z]{2}$"), AfterValidator(lambda code: "GB" if code == "UK" else code)
]
Market = Annotated[_Code, AfterValidator(_existing)]
"""An ISO country code. People write UK for GB."""
ProfileField = Literal[
    "language",
    "shariah_only",
    "shariah_standard",
    "risk_tolerance",
    "horizon_years",
    "market",
    "currency",
    "exclusions",
]

_LANGUAGES = {"en": "English", "ur": "Urdu", "roman-ur": "Roman Urdu"}
_IN_WORDS: dict[ProfileField, str] = {
    "language": "Answer in {}",
    "shariah_only": "Only Shariah-compliant investments",
    "shariah_standard": "Shariah standard: {}",
    "risk_tolerance": "Risk tolerance: {}",
    "horizon_years": "Horizon in years: {}",
    "market": "Home market: {}",
    "currency": "Currency: {}",
    "exclusions": "Never suggest: {}",
}


class Constraint(Model):
    """One setting of a profile, or one of its exclusions."""

    field: ProfileField
    value: bool | int | str
    lifted: bool = False
    """It no longer holds."""

    @property
    def id(self) -> str:
        """Two constraints with one id cannot both hold. It outlives them, so it names nothing."""
        exclusion = str(self.value).strip().casefold() if self.field == "exclusions" else ""
        return sha256(f"{self.field}#{exclusion}".encode()).hexdigest()[:12]

    def reversed(self) -> Constraint:
        return self.model_copy(update={"lifted": not self.lifted})

    def in_words(self) -> str:
        """For people to read. `str` gives the line that evaluations match."""
        value = _LANGUAGES.get(str(self.value)) if self.field == "language" else self.value
        words = _IN_WORDS[self.field].format(value)
        return f"Lifted: {words}" if self.lifted else words

    def __str__(self) -> str:
        return f"{self.field.replace('_', ' ')}: {self.value}"


class Profile(Model):
    # A profile is replaced whole, so to ignore a misspelt field would lift its constraint.
    model_config = ConfigDict(extra="forbid")

    language: Language | None = None
    shariah_only: bool = False
    shariah_standard: Standard | None = None
    risk_tolerance: Literal["conservative", "moderate", "aggressive"] | None = None
    horizon_years: Annotated[int, Field(ge=0, le=100)] | None = None
    market: _Code | None = None
    """Checked only when it changes, so that a stored profile always opens."""
    currency: Annotated[str, Field(pattern="^[A-Z]{3}$")] | None = None
    exclusions: Annotated[list[Exclusion], Field(max_length=100)] = []
    """Symbols, companies or lines of business that the user will not hold."""

    def constraints(self) -> dict[str, Constraint]:
        """By id."""
        settings = self.model_dump(exclude_defaults=True, exclude={"exclusions"})
        pairs = [*settings.items(), *(("exclusions", one) for one in self.exclusions)]
        every = [Constraint.model_validate({"field": name, "value": v}) for name, v in pairs]
        return {one.id: one for one in every}

    def amended(self, changes: Iterable[Constraint]) -> Profile:
        held = self.constraints() | {one.id: one for one in changes}
        kept = [one for one in held.values() if not one.lifted]
        fields: dict[str, Any] = {one.field: one.value for one in kept}
        fields["exclusions"] = [one.value for one in kept if one.field == "exclusions"]
        try:
            return self.replaced_by(Profile.model_validate(fields))
        except ValidationError as invalid:
            problem = invalid.errors()[0]
            raise UserFacingError(f"Your {problem['loc'][0]}: {problem['msg']}.") from None

    def replaced_by(self, other: Profile) -> Profile:
        """The other, unless it newly names a market that does not exist."""
        if other.market not in (None, self.market, *_MARKETS.split()):
            raise UserFacingError(
                f"No market has the code {other.market}. "
                "Use a country's two capital letters, such as US or PK."
            )
        return other

    def changes_to(self, other: Profile) -> list[Constraint]:
        mine, theirs = self.constraints(), other.constraints()
        lifted = [one.reversed() for key, one in mine.items() if key not in theirs]
        return lifted + [one for key, one in theirs.items() if one != mine.get(key)]
