"""Every HTTP route."""

from mangum import Mangum

from finsense.api.app import app
from finsense.lambdas import traced

handle = traced(Mangum(app, lifespan="off"))  # type: ignore[arg-type]
