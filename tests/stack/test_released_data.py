"""A data folder that a released version wrote must open whole. Never regenerate these."""

import json
import shutil
from pathlib import Path

import pytest

from tests.served import Served

FOLDERS = sorted((Path(__file__).parents[1] / "data").glob("format-*"))


def holds(found, stored):
    """A later version may add fields, but not drop or change any."""
    if isinstance(stored, dict):
        return all(name in found and holds(found[name], value) for name, value in stored.items())
    if isinstance(stored, list):
        return len(found) == len(stored) and all(map(holds, found, stored, strict=True))
    return found == stored


@pytest.fixture(scope="module", params=FOLDERS, ids=lambda folder: folder.name)
def released(request, _with_model, tmp_path_factory):
    home = shutil.copytree(request.param, tmp_path_factory.mktemp("released") / "home")
    with Served(home, _with_model.replay, _with_model.model) as server:
        yield server


def test_everything_reads_back_as_it_did(released):
    expected = json.loads((released.home / "expected.json").read_text("utf-8"))
    assert len(expected) >= 8
    for route, stored in expected.items():
        assert holds(released.get(*route.split("/")), stored), route


def test_an_old_chat_goes_on_with_its_facts_memory_and_files(released, served):
    served.model.will("It was {{a1}}.")
    assert released.ask("What was that return again?", "first").answer == "It was 20.00%."
    assert "tobacco" in served.model.prompts[0]
    assert "0.45%" in str(released.ask("/files yearly fee").of("card"))
    assert "How did AAPL do" in str(released.ask("/chats AAPL").of("card"))
