"""Uploads on moto. S3 there invokes nothing, so the tests call the reader."""

import pytest

from finsense.store import files
from finsense.tools.registry import tool_named
from finsense.tools.tool import Context, Gathered
from finsense.uploads.reader import read_upload
from finsense.uploads.transfer import begin_upload


class User:
    def __init__(self, name):
        self.name = name

    def post(self, name, content):
        """Leaves it in the inbox, and returns its key there."""
        data = content.encode() if isinstance(content, str) else content
        key = begin_upload(self.name, name, len(data)).fields["key"]
        files.write_object(key, data)
        return key

    def upload(self, name, content):
        read_upload(key := self.post(name, content))
        return files.require_file(self.name, key.rpartition("/")[2])

    def run(self, tool, *attached, says="", **args):
        context = Context(
            self.name,
            attachments=[file.id for file in attached],
            gathered=lambda: Gathered(questions=[says]),
        )
        return tool_named(tool).run(args, context)


@pytest.fixture
def user(replay):
    return User("amna")


@pytest.fixture
def other(replay):
    return User("bilal")
