"""The wheel holds the whole product: nothing is read from a checkout."""

import shutil
import subprocess
import sys
from zipfile import ZipFile

import httpx2

from finsense_local.paths import PROJECT
from tests.served import Served


def build_wheel(folder):
    """From a copy, since a build empties the folder that other tests' pages are served from."""
    source = folder / "source"
    skipped = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "dist")
    shutil.copytree(PROJECT, source, ignore=skipped)
    (source / "frontend/node_modules").symlink_to(PROJECT / "frontend/node_modules")
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=source, check=True)
    shutil.rmtree(source)
    return next(folder.glob("*.whl"))


def test_a_wheel_serves_the_app_and_answers(served, tmp_path):
    site = tmp_path / "site-packages"
    with ZipFile(build_wheel(tmp_path)) as wheel:
        wheel.extractall(site)
    served.model.will("AAPL is at {{a1}}.")
    installed = Served(tmp_path, served.replay, served.model, PYTHONPATH=str(site))
    installed.launcher = [sys.executable, "-P", "-m", "finsense_local"]
    (site / "finsense_local/frontend/dist/proof.txt").write_text("from the wheel")
    with installed:
        assert httpx2.get(f"{installed.url}/proof.txt", trust_env=False).text == "from the wheel"
        assert "<title>FinSense" in httpx2.get(installed.url, trust_env=False).text
        assert installed.ask("Price of AAPL?").answer == "AAPL is at $150.00."
