"""`sam build`, `sam deploy`, and the upload of the web app."""

import json
import mimetypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

import finsense
from finsense.agent.prompt import PREAMBLES
from finsense.errors import UserFacingError
from finsense.store import aws
from finsense_local.paths import PROJECT, WEB_APP

# It needs a pydantic that has no build for Python 3.15.
SAM_CLI = ("--python", "3.14", "--from", "aws-sam-cli==1.170.0")


def build(folder: Path) -> None:
    """In a folder of its own, since a wheel is laid out differently and may be read-only."""
    for name in ("template.yaml", "samconfig.toml", "layers/core/requirements.txt"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(PROJECT / name, folder / name)
    trees = {
        "workflows": PROJECT / "workflows",
        "functions": PROJECT / "functions",
        "preambles": PREAMBLES,
        "layers/core/finsense": Path(finsense.__file__).parent,
    }
    for name, source in trees.items():
        shutil.copytree(source, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    sam(folder, "build", "--parallel")


def deploy(folder: Path, stack: str, parameters: dict[str, str]) -> None:
    """A parameter that is not given keeps the value that it has in the stack."""
    overrides = [f"{name}={json.dumps(value)}" for name, value in parameters.items()]
    flags = ["--parameter-overrides", *overrides] if overrides else []
    sam(folder, "deploy", "--stack-name", stack, "--no-confirm-changeset", *flags)


def upload_web_app(bucket: str) -> None:
    """The page goes last, so that it never names a script that is not there yet."""
    for file in sorted(WEB_APP.rglob("*.*"), key=lambda file: file.name == "index.html"):
        key = file.relative_to(WEB_APP).as_posix()
        aws.s3().put_object(
            Bucket=bucket,
            Key=key,
            Body=file.read_bytes(),
            ContentType=mimetypes.guess_type(file)[0] or "application/octet-stream",
            CacheControl="max-age=31536000, immutable" if key.startswith("assets/") else "no-cache",
        )


def sam(folder: Path, *arguments: str) -> None:
    uv = shutil.which("uv", path=Path(sys.executable).parent) or shutil.which("uv")
    if not uv or not shutil.which("make"):
        raise UserFacingError("Building the Lambdas needs make, and uv: pip install uv")
    # The SAM CLI pins libraries that clash with ours, so it runs in an environment of its own.
    command = ["sam"] if shutil.which("sam") else [uv, "tool", "run", *SAM_CLI, "sam"]
    environment = {"SAM_CLI_TELEMETRY": "0", **os.environ, "UV": uv}
    if subprocess.run([*command, *arguments], cwd=folder, env=environment, check=False).returncode:
        raise UserFacingError(f"`sam {arguments[0]}` failed. Its reasons are above.")
