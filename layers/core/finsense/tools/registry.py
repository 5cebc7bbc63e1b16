"""Finds the tools, so that adding one means adding one file."""

import pkgutil
from functools import cache
from importlib import import_module

import finsense.tools
from finsense.errors import NotFoundError
from finsense.settings import settings
from finsense.tools.tool import Command, Tool


@cache
def all_tools() -> dict[str, Tool]:
    """By name, in a fixed order, so that providers can cache the prompt."""
    files = pkgutil.walk_packages(finsense.tools.__path__, "finsense.tools.")
    declared = [value for file in files for value in vars(import_module(file.name)).values()]
    return dict(sorted({t.name: t for t in declared if isinstance(t, Tool)}.items()))


def usable_tools() -> list[Tool]:
    current = settings()
    return [tool for tool in all_tools().values() if not tool.missing(current)]


def tool_named(name: str) -> Tool:
    if name not in all_tools():
        names = ", ".join(tool.name for tool in usable_tools())
        raise NotFoundError(f"There is no tool named {name!r}. The tools are: {names}.")
    return all_tools()[name]


@cache
def all_commands() -> dict[str, tuple[Command, Tool]]:
    found = {
        command.name: (command, tool) for tool in all_tools().values() for command in tool.commands
    }
    return dict(sorted(found.items()))
