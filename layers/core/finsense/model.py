"""The base of everything that is stored or sent."""

from pydantic import BaseModel, ConfigDict


class Model(BaseModel):
    model_config = ConfigDict(
        allow_inf_nan=False,
        # Defaults are always written out, so generated TypeScript need not treat them as absent.
        json_schema_serialization_defaults_required=True,
    )
