"""What is set up, whether it works, and what to set when it does not."""

import os

from fastapi import APIRouter

from finsense.api.caller import User
from finsense.api.tools import run_tool
from finsense.messages import MOST_CHARACTERS
from finsense.model import Model
from finsense.settings import settings
from finsense.tools.probes import PROBES, ServiceId
from finsense.tools.registry import all_commands
from finsense.tools.result import unescaped

router = APIRouter()


class Service(Model):
    id: ServiceId
    name: str
    gives: str
    missing: str | None
    """What to set, in Markdown. None when it is configured."""


class CommandHelp(Model):
    name: str
    summary: str
    example: str
    missing: str | None


class Setup(Model):
    socket_url: str
    most_characters: int
    services: list[Service]
    commands: list[CommandHelp]


class Check(Model):
    problem: str | None


@router.get("/setup")
def read_setup(_: User) -> Setup:
    current = settings()
    services = [
        Service(id=key, name=probe.name(current), gives=probe.gives, missing=probe.missing(current))
        for key, probe in PROBES.items()
    ]
    commands = [
        CommandHelp(name=name, summary=c.summary, example=c.example, missing=tool.missing(current))
        for name, (c, tool) in all_commands().items()
    ]
    commands.append(CommandHelp(name="help", summary="List the commands", example="", missing=None))
    return Setup(
        socket_url=os.environ["FINSENSE_SOCKET_URL"],
        most_characters=MOST_CHARACTERS,
        services=services,
        commands=commands,
    )


@router.post("/setup/{service}/check")
def check_service(user: User, service: ServiceId) -> Check:
    """Make one small, real request. For the model and for search, that has a small cost."""
    result = run_tool(user, PROBES[service].tool, PROBES[service].args)
    return Check(problem=None if result.ok else unescaped(result.text))
