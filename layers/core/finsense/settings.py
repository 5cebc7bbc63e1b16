"""What the user or operator has set. docs/settings.md describes each variable."""

import os
from typing import Annotated

from pydantic import AfterValidator, BaseModel, Field, SecretStr, ValidationError

from finsense.errors import UserFacingError
from finsense.profile import Market


def _sendable(key: SecretStr) -> SecretStr:
    text = key.get_secret_value()
    if not (text.isascii() and text.isprintable()):
        raise ValueError("It has a character that no key has, such as a curly quote")
    return key


Key = Annotated[SecretStr, AfterValidator(_sendable)]


class Settings(BaseModel):
    openai_api_key: Annotated[Key | None, Field(alias="OPENAI_API_KEY")] = None
    openai_base_url: Annotated[str | None, Field(alias="OPENAI_BASE_URL")] = None
    model: Annotated[str | None, Field(alias="FINSENSE_MODEL")] = None
    context_tokens: Annotated[int | None, Field(alias="FINSENSE_CONTEXT_TOKENS", gt=0)] = None
    serpapi_api_key: Annotated[Key | None, Field(alias="SERPAPI_API_KEY")] = None
    fred_api_key: Annotated[Key | None, Field(alias="FRED_API_KEY")] = None
    sec_contact: Annotated[str | None, Field(alias="FINSENSE_SEC_CONTACT")] = None
    data_proxy: Annotated[str | None, Field(alias="FINSENSE_DATA_PROXY")] = None
    market: Annotated[Market | None, Field(alias="FINSENSE_MARKET")] = None
    price_provider: Annotated[str | None, Field(alias="FINSENSE_PRICE_PROVIDER")] = None
    embedding_model: Annotated[str | None, Field(alias="FINSENSE_EMBEDDING_MODEL")] = None
    embedding_url: Annotated[str | None, Field(alias="FINSENSE_EMBEDDING_URL")] = None
    psx_portal: Annotated[bool, Field(alias="FINSENSE_PSX_PORTAL")] = False
    turn_tokens: Annotated[int, Field(alias="FINSENSE_TURN_TOKENS", gt=0)] = 400_000
    turn_searches: Annotated[int, Field(alias="FINSENSE_TURN_SEARCHES", ge=0)] = 12
    turn_seconds: Annotated[int, Field(alias="FINSENSE_TURN_SECONDS", gt=0, le=720)] = 600

    @property
    def has_model(self) -> bool:
        return bool(self.openai_api_key or self.openai_base_url)

    def without_keys(self, text: str) -> str:
        """Blank out every key: services quote them in their error messages."""
        for _, value in self:
            if isinstance(value, SecretStr):
                text = text.replace(value.get_secret_value(), "[key]")
        return text


VARIABLES = [str(field.alias) for field in Settings.model_fields.values()]
_ADVICE = {"FINSENSE_MARKET": "Use a country's two capital letters, such as US or PK"}


def given_settings() -> dict[str, str]:
    return {name: value for name in VARIABLES if (value := os.environ.get(name, "").strip())}


def _stored() -> dict[str, str]:
    """On AWS they are in Secrets Manager, and a change takes hold within a minute."""
    if not (secret := os.environ.get("FINSENSE_SETTINGS_SECRET")):
        return {}
    from aws_lambda_powertools.utilities.parameters import get_secret

    return get_secret(secret, transform="json", max_age=60)


def settings() -> Settings:
    try:
        return Settings.model_validate(_stored() | given_settings())
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        name, cause = str(problem["loc"][0]), problem["msg"].removeprefix("Value error, ")
        raise UserFacingError(f"{name} is not valid. {_ADVICE.get(name, cause)}.") from None
