"""Every WebSocket route."""

from finsense.accounts.sessions import connect
from finsense.api.socket import receive
from finsense.identity import NotAllowedError, NotSignedInError
from finsense.lambdas import Payload, lambda_handler


@lambda_handler
def handle(event: Payload) -> Payload:
    request = event["requestContext"]
    if request["eventType"] == "CONNECT":
        query = event.get("queryStringParameters") or {}
        try:
            connect(request["connectionId"], query.get("ticket", ""))
        except NotSignedInError, NotAllowedError:
            return {"statusCode": 401}
    elif request["eventType"] == "MESSAGE":
        receive(request["connectionId"], event.get("body", ""))
    return {"statusCode": 200}
