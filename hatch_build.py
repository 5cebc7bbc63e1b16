"""Puts the rest of the product in the wheel: template, handlers, preambles and web app."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BESIDE_THE_COMMAND = (
    "template.yaml",
    "samconfig.toml",
    "workflows",
    "functions",
    "layers/core/requirements.txt",
    "frontend/dist",
)


class BundleStack(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # a checkout finds them where they are
        self._build_web_app()
        build_data["force_include"] |= {
            "preambles": "finsense/preambles",
            **{name: f"finsense_local/{name}" for name in BESIDE_THE_COMMAND},
        }

    def _build_web_app(self) -> None:
        if not (npm := shutil.which("npm")):
            raise RuntimeError("Building FinSense's web app needs Node 26 or later.")
        frontend = Path(self.root, "frontend")
        if not (frontend / "node_modules").is_dir():
            subprocess.run([npm, "ci"], cwd=frontend, check=True)
        shutil.rmtree(frontend / "dist", ignore_errors=True)  # a build keeps the last one's files
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
