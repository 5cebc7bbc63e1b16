"""The HTTP API. docs/api.md describes it."""

from fastapi import FastAPI, Request
from fastapi.responses import JSONResponse

from finsense.api import chats, runs, setup, tools
from finsense.errors import NotFoundError, UserFacingError
from finsense.identity import NotSignedInError

# The interactive docs pages load their scripts from a third party.
app = FastAPI(title="FinSense", openapi_url="/api/openapi.json", docs_url=None, redoc_url=None)
for routes in (chats, runs, setup, tools):
    app.include_router(routes.router, prefix="/api")

_STATUS = {NotFoundError: 404, NotSignedInError: 401}


@app.exception_handler(UserFacingError)
def explain(_: Request, failure: UserFacingError) -> JSONResponse:
    status = next((code for kind, code in _STATUS.items() if isinstance(failure, kind)), 400)
    return JSONResponse({"detail": str(failure)}, status)
