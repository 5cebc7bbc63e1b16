from datetime import timedelta

import pytest

from finsense.clock import now
from finsense.errors import NotFoundError, UserFacingError
from finsense.store import aws, files
from finsense.store.notices import load_notice
from finsense.uploads import reader
from finsense.uploads.reader import read_upload
from finsense.uploads.transfer import begin_upload
from tests.documents.pdfs import make_pdf, text

NOTE = "The anvil plant in Multan opened in May."


def objects():
    return [one["Key"] for one in aws.s3().list_objects_v2(Bucket="bucket").get("Contents", [])]


def only_file(user):
    (file,) = files.list_files(user.name)
    return file


def test_an_event_delivered_twice_reads_once(user):
    key = user.post("note.txt", NOTE)
    read_upload(key)
    read = only_file(user)
    read_upload(key)
    assert read.status == "ready"
    assert only_file(user) == read
    assert all(key.startswith(f"files/amna/{read.id}/") for key in objects())


def test_a_form_used_again_changes_and_leaves_nothing(user):
    file = user.upload("note.txt", NOTE)
    key = files.inbox_key(user.name, file.id)
    files.write_object(key, b"Something else")
    read_upload(key)
    assert files.read_part(user.name, file.id, "original") == NOTE.encode()
    assert key not in objects()

    files.delete_file(user.name, file.id)
    files.write_object(key, b"Something else")
    read_upload(key)
    assert objects() == files.list_files(user.name) == []


def test_a_file_deleted_while_it_is_read_leaves_nothing(user, monkeypatch):
    read_contents = reader.read_contents

    def deleted_meanwhile(owner, file, *rest):
        files.delete_file(owner, file.id)
        return read_contents(owner, file, *rest)

    monkeypatch.setattr(reader, "read_contents", deleted_meanwhile)
    read_upload(user.post("note.txt", NOTE))
    assert objects() == files.list_files(user.name) == []


def test_a_dead_readers_file_fails_and_lambdas_retry_recovers_it(user, monkeypatch):
    key = user.post("note.txt", NOTE)
    files.require_record(user.name, only_file(user).id).save(status="reading")
    read_upload(key)
    assert only_file(user).status == "reading"
    assert objects() == [key]

    monkeypatch.setattr(files, "now", lambda: now() + timedelta(minutes=1))
    assert "interrupted" in only_file(user).problem
    read_upload(key)
    assert (only_file(user).status, only_file(user).problem) == ("ready", None)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("locked.pdf", make_pdf(text(40, 60, NOTE), password="secret"), "password"),
        ("scan.pdf", make_pdf(""), "scan"),
        ("cut.pdf", b"%PDF-1.7 and no more", "damaged"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0", "picture"),
        ("long.csv", "a,b\n" * 100_002, "100,000 rows"),
    ],
    ids=lambda value: value[:12] if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause_and_keeps_nothing(user, name, content, cause):
    file = user.upload(name, content)
    assert file.status == "failed"
    assert cause in file.problem
    assert objects() == []
    assert cause in user.run("search_files", file, query="anvil").text


@pytest.mark.parametrize(("size", "cause"), [(0, "empty"), (50 * 2**20 + 1, "50 MB")])
def test_a_bad_size_is_refused_before_anything_is_sent(user, size, cause):
    with pytest.raises(UserFacingError, match=cause):
        begin_upload(user.name, "report.pdf", size)
    assert files.list_files(user.name) == []


def test_a_file_is_its_owners_alone(user, other):
    file = user.upload("note.txt", NOTE)
    assert not other.run("search_files", file, query="anvil").ok
    assert not other.run("search_files", file=file.id, page=1).ok
    with pytest.raises(NotFoundError):
        files.delete_file(other.name, file.id)
    assert user.run("search_files", query="anvil").ok


def test_only_the_operators_notice_becomes_the_official_one(user, other, shared_data, monkeypatch):
    monkeypatch.setenv("FINSENSE_LOCAL_USER", user.name)
    notice = (shared_data / "market/psx/kmi/notice_2025-11-24_N-1269.pdf").read_bytes()
    assert other.upload("notice.pdf", notice).kind == "document"
    assert load_notice() is None
    dropped = user.run("search_files", user.upload("n.pdf", notice))
    assert dropped.text.startswith("Loaded KMI notice")
    assert not dropped.cards
    assert load_notice().number == "N-1269"


def test_a_notice_that_does_not_add_up_stays_a_document(user, monkeypatch):
    monkeypatch.setenv("FINSENSE_LOCAL_USER", user.name)
    heading = "Recomposition of PSX-KMI All Share Islamic Index"
    file = user.upload("notice.pdf", make_pdf(text(40, 60, heading)))
    assert file.kind == "document"
    assert "not loaded" in file.warnings[0]
