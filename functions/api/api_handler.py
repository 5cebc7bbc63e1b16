"""Every HTTP route."""

from typing import Any

from mangum import Mangum

from finsense.api.app import app
from finsense.lambdas import Payload, traced

_adapter = Mangum(app, lifespan="off")


@traced
def handle(event: Payload, context: Any) -> Payload:
    return _adapter(event, context)
