"""Every WebSocket route."""

from finsense.api.socket import receive
from finsense.identity import NotSignedInError, user_of
from finsense.lambdas import Payload, lambda_handler


@lambda_handler
def handle(event: Payload) -> Payload:
    request = event["requestContext"]
    try:
        user = user_of(request)
    except NotSignedInError:
        return {"statusCode": 401}
    if request["eventType"] == "MESSAGE":
        receive(user, request["connectionId"], event.get("body", ""))
    return {"statusCode": 200}
