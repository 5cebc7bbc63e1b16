"""Where the stack's own files are, and where the user's data goes."""

import os
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from finsense.errors import UserFacingError

# The root of a checkout or, in a wheel, this package: both hold the same files.
PROJECT = next(folder for folder in Path(__file__).parents if (folder / "template.yaml").is_file())
WEB_APP = PROJECT / "frontend" / "dist"

TABLES = "tables.sqlite"
"""In the data folder."""


def read_yaml(name: str) -> dict[str, Any]:
    """The template or a workflow."""
    from samtranslator.yaml_helper import yaml_parse

    parsed: dict[str, Any] = yaml_parse((PROJECT / name).read_text("utf-8"))
    return parsed


def data_folder() -> Path:
    home = Path(os.environ.get("FINSENSE_HOME") or user_data_path("finsense", appauthor=False))
    home = home.expanduser().resolve()
    if home.is_file():
        raise UserFacingError(f"{home} is a file. Set FINSENSE_HOME to a folder.")
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home
