"""`finsense`, with handlers that die or are delivered twice when the file `fault` says so."""

import os
from contextlib import suppress
from pathlib import Path
from threading import Thread

from finsense_local import cli
from finsense_local.stack.handlers import Handlers

FAULT = Path(os.environ["FINSENSE_HOME"], "fault")
invoke = Handlers.invoke


def take_fault(handler):
    """The file holds a fault and a handler's name, and is used up once."""
    with suppress(FileNotFoundError, ValueError):
        fault, victim = FAULT.read_text().split()
        if handler.startswith(victim):
            FAULT.unlink()
            return fault
    return None


def faulty(self, config, *rest):
    fault = take_fault(config["Handler"])
    if fault == "dies_before":
        raise SystemError
    if fault == "twice_at_once":
        Thread(target=invoke, args=(self, config, *rest)).start()
    if fault == "twice":
        invoke(self, config, *rest)
    outcome = invoke(self, config, *rest)
    if fault == "dies_after":
        raise SystemError
    return outcome


Handlers.invoke = faulty
cli.main()
