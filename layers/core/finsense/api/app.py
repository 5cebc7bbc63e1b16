"""The HTTP API: every `router` in this package. docs/api.md describes it."""

import pkgutil
from importlib import import_module

from fastapi import FastAPI, Request
from fastapi.exception_handlers import request_validation_exception_handler
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.middleware.base import RequestResponseEndpoint

from finsense import api
from finsense.api.wording import word_reply
from finsense.errors import NotFoundError, UserFacingError
from finsense.identity import NotAllowedError, NotSignedInError
from finsense.observability import log_fault

# The interactive docs pages load their scripts from a third party.
app = FastAPI(title="FinSense", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
for file in pkgutil.iter_modules(api.__path__):
    if routes := getattr(import_module(f"{api.__name__}.{file.name}"), "router", None):
        app.include_router(routes, prefix="/api")

_STATUS = {NotFoundError: 404, NotSignedInError: 401, NotAllowedError: 403}


@app.exception_handler(UserFacingError)
def explain(_: Request, failure: UserFacingError) -> JSONResponse:
    status = next((code for kind, code in _STATUS.items() if isinstance(failure, kind)), 400)
    return JSONResponse({"detail": str(failure)}, status)


@app.exception_handler(RequestValidationError)
async def explain_invalid(request: Request, invalid: RequestValidationError) -> Response:
    try:
        return await request_validation_exception_handler(request, invalid)
    except ValueError:  # it quotes the input, and JSON has no NaN or half of an emoji
        unquoted = RequestValidationError([one | {"input": None} for one in invalid.errors()])
        return await request_validation_exception_handler(request, unquoted)


@app.middleware("http")
async def hide_faults(request: Request, call_next: RequestResponseEndpoint) -> Response:
    """Mangum would log a fault with its message, which may quote a chat."""
    try:
        return await call_next(request)
    except Exception as fault:
        log_fault(fault)
        return JSONResponse({"detail": "That failed with a fault in FinSense; see its log."}, 500)


app.middleware("http")(word_reply)  # the last is the outermost, so it words faults too
