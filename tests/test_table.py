from datetime import timedelta

import pytest

from finsense.errors import UserFacingError
from finsense.store import aws
from finsense.store.table import ABSENT, CHATS, EVENTS, FORMAT, ConflictError, Key, commit

pytestmark = pytest.mark.usefixtures("storage")

KEY = Key("user", "row")
LARGE = "ص" * 300_000


def blobs():
    return aws.s3().list_objects_v2(Bucket=aws.bucket())["KeyCount"]


def test_a_write_at_a_stale_revision_changes_nothing():
    CHATS.put(KEY, "first", expect=ABSENT)
    CHATS.put(KEY, "second", expect=CHATS.get(KEY).revision)
    for stale in (ABSENT, 1):
        with pytest.raises(ConflictError):
            CHATS.put(KEY, "third", expect=stale)
    assert CHATS.get(KEY).read(str) == "second"


def test_a_commit_is_all_or_nothing():
    CHATS.put(KEY, "taken")
    with pytest.raises(ConflictError):
        commit(EVENTS.write(KEY, LARGE), CHATS.write(KEY, "new", expect=ABSENT))
    assert EVENTS.get(KEY) is None
    assert blobs() == 0


def test_a_large_value_comes_back_whole_and_leaves_no_object_behind():
    CHATS.put(KEY, LARGE)
    CHATS.put(KEY, LARGE + "!")
    assert (CHATS.get(KEY).read(str), blobs()) == (LARGE + "!", 1)
    CHATS.erase("user")
    assert (CHATS.get(KEY), blobs()) == (None, 0)


def test_an_expired_row_counts_as_absent():
    CHATS.put(KEY, "old", lifetime=timedelta(seconds=-1))
    assert CHATS.get(KEY) is None
    assert list(CHATS.query("user")) == []
    CHATS.put(KEY, "new", expect=ABSENT)
    assert CHATS.get(KEY).read(str) == "new"


def test_a_query_follows_pages_and_keeps_to_its_prefix():
    for number in range(30):
        CHATS.put(Key("user", f"a#{number:02}"), number, order=f"{99 - number}")
    CHATS.put(Key("user", "b#00"), -1)
    assert [row.read(int) for row in CHATS.query("user", "a#", page_size=7)] == list(range(30))
    assert next(CHATS.query("user", by_order=True)).read(int) == 29
    CHATS.erase("user", "a#")
    assert [row.read(int) for row in CHATS.query("user")] == [-1]


def test_a_row_from_a_newer_release_is_refused():
    item = CHATS.write(KEY, "later").stage()["Item"] | {"format": {"N": str(FORMAT + 1)}}
    aws.dynamodb().put_item(TableName=CHATS.name, Item=item)
    with pytest.raises(UserFacingError, match="newer FinSense"):
        CHATS.get(KEY).read(str)


@pytest.mark.parametrize("expect", [None, ABSENT])
def test_a_large_value_survives_a_put_that_is_sent_twice(expect, monkeypatch):
    put_item = aws.dynamodb().put_item

    def losing_the_first_reply(**request):
        put_item(**request)
        return put_item(**request)

    monkeypatch.setattr(aws.dynamodb(), "put_item", losing_the_first_reply)
    CHATS.put(KEY, LARGE, expect=expect)
    assert CHATS.get(KEY).read(str) == LARGE


def test_an_indexed_row_and_its_copy_fit_in_400_kb_together():
    CHATS.put(KEY, "x" * 210_000, order="1")
    assert (next(CHATS.query("user", by_order=True)).read(str), blobs()) == ("x" * 210_000, 1)


def test_an_empty_range_is_not_sent(monkeypatch):
    monkeypatch.setattr(aws.dynamodb(), "query", lambda **_: pytest.fail("DynamoDB refuses it"))
    assert list(CHATS.query("user", start="b", end="a")) == []
