"""Exporting and deleting everything."""

import json
import random
import re
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from threading import Event
from zipfile import ZipFile

import finsense
from finsense.accounts import export, partitions
from finsense.store import files
from finsense.store.table import CHATS, Key
from tests.accounts import inside
from tests.accounts.filling import fill
from tests.scripted_model import Says
from tests.served import message


def test_every_partition_in_the_source_is_listed():
    sources = "".join(f.read_text("utf-8") for f in Path(finsense.__file__).parent.rglob("*.py"))
    whole = partitions.EXPORTED + partitions.DERIVED
    by_id = partitions.OF_EACH_CHAT | partitions.OF_EACH_RUN
    listed = {*whole, *(f"{name}#" for name in by_id), "account"}
    assert set(re.findall(r"user\}#([a-z_-]+#?)", sources)) <= listed


def test_an_export_has_everything_and_deletion_leaves_nothing(site):
    filled, bystander = fill(site.member()), site.member()
    person, word = filled.person, filled.word
    kept = bystander.say("/quote AAPL").chat
    site.member(operator=True).get("runs", filled.ids["run"], "trace")
    large = word + b64encode(random.Random(0).randbytes(6_500_000)).decode()
    site.run(CHATS.put, Key(f"{person.user}#brief", "large"), large)

    exported = person.request("POST", "account", "export")
    content = person.download(exported["url"])
    assert len(content) > 6 * 2**20
    assert exported["after"] is None
    archive = ZipFile(BytesIO(content))
    assert {name for name in archive.namelist() if word.encode() in archive.read(name)} >= {
        *(
            f"{name}.json"
            for name in ("chats", "files", "forecasts", "memory", "portfolio", "published")
        ),
        f"chats/{filled.ids['chat']}.json",
        f"uploads/{filled.ids['file']}-{word}.txt",
    }
    assert len(json.loads(archive.read(f"chats/{filled.ids['chat']}.json"))["turns"]) == 3

    person.request("DELETE", "account")
    assert not site.holding(word)
    assert person.call("GET", "/chats").status_code == 401
    assert site.stranger.call("GET", f"/published/{filled.ids['link']}").status_code == 404
    assert person.email not in site.users("list")
    site.run(inside.sweep_in_an_hour)
    assert_only_expiring_ids_are_left(site, person)
    assert bystander.get("chats", kept)["turns"]


def test_a_turn_that_is_under_way_leaves_nothing(site):
    person, pause = site.member(), Event()
    site.model.will(Says("The quince harvest ⏸was poor.", pause=pause))
    with person.socket() as socket:
        socket.send(message("What of the quince harvest?").model_dump_json())
        while (frame := json.loads(socket.recv(20)))["type"] != "text":
            pass
    person.request("DELETE", "account")
    pause.set()
    site.run(inside.wait_for, frame["run"])
    site.run(inside.sweep_in_an_hour)
    assert not site.holding("quince")
    assert_only_expiring_ids_are_left(site, person)


def assert_only_expiring_ids_are_left(site, person):
    for place, row in site.holding(person.user).items():
        assert re.search(r"#account account|#connection#|#ticket#", place)
        assert "'expires'" in row


def test_an_export_is_deleted_once_its_link_has_expired(site):
    person = site.member()
    person.request("POST", "account", "export")
    assert site.holding(f"files/{person.user}/")
    site.run(inside.sweep_in_an_hour)
    assert not site.holding(f"files/{person.user}/")


def test_a_large_export_comes_in_parts(storage, monkeypatch):
    def names_in_next_part(after):
        after = export.export("sana", after).after
        return after, ZipFile(BytesIO(files.read_part("sana", "export", "original"))).namelist()

    _, whole = names_in_next_part("")
    monkeypatch.setattr(export, "PART_BYTES", 100)
    after, parts = "", []
    while after is not None:
        after, names = names_in_next_part(after)
        parts.append(names)
    assert len(parts) > 1
    assert [name for names in parts for name in names] == whole


def test_locally_deletion_is_a_clean_slate(site):
    site.configure(FINSENSE_LOCAL_USER="local")
    site.stranger.say("/remember I keep bees in Chitral")
    assert site.holding("Chitral")
    site.stranger.request("DELETE", "account")
    assert not site.holding("Chitral")
    assert site.stranger.say("/quote AAPL").answer
