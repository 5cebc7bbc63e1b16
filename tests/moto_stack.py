"""A moto server for `sam local invoke`, with the template's storage. See docs/hosting.md.

python -m tests.moto_stack > env.json
"""

import argparse
import json
import os
from threading import Event

from moto.server import ThreadedMotoServer

from finsense.settings import given_settings
from finsense.store import aws
from tests.storage import VARIABLES, create_storage

ACCOUNT = {
    "AWS_ACCESS_KEY_ID": "moto",
    "AWS_SECRET_ACCESS_KEY": "moto",
    "AWS_DEFAULT_REGION": "us-east-1",
}


def start(address, port):
    """Returns the variables that point a function at it."""
    server = ThreadedMotoServer(address, port, verbose=False)
    server.start()
    variables = VARIABLES | {
        "AWS_ENDPOINT_URL": f"http://{address}:{server.get_host_and_port()[1]}",
        "FINSENSE_LOCAL_USER": "local",
        "FINSENSE_SETTINGS_SECRET": "",
        "FINSENSE_SOCKET_ENDPOINT": "https://socket.execute-api.us-east-1.amazonaws.com/live",
        "FINSENSE_SOCKET_URL": "/socket",
    }
    os.environ.update(variables | ACCOUNT)
    create_storage()
    machine = aws.step_functions().create_state_machine(
        name="turn", definition="{}", roleArn="arn:aws:iam::123456789012:role/turn"
    )
    return variables | {"FINSENSE_STATE_MACHINE": machine["stateMachineArn"]}


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--address", default="127.0.0.1", help="one that the container can reach")
    parser.add_argument("--port", type=int, default=5000)
    options = parser.parse_args()
    variables = start(options.address, options.port) | given_settings()
    print(json.dumps({"Parameters": variables}), flush=True)
    Event().wait()
