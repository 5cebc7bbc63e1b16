"""When the brief comes, and that it comes once."""

import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.jobs import brief
from finsense.jobs.sweep import sweep
from finsense.messages import Send
from finsense.store import briefs, chats, users
from finsense.store.briefs import BriefSettings
from finsense.store.schedule import Job, due_jobs, schedule
from tests.served import Run

HOUR = timedelta(hours=1)


def utc(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("zone", "hour", "moment", "due"),
    [
        ("Asia/Karachi", 8, "2027-01-02 02:59", "2027-01-02 03:00"),
        ("Asia/Karachi", 8, "2027-01-02 03:00", "2027-01-03 03:00"),
        ("Asia/Kathmandu", 0, "2027-01-02 19:00", "2027-01-03 18:15"),
        ("America/New_York", 8, "2027-03-13 13:00", "2027-03-14 12:00"),
        ("America/New_York", 2, "2027-03-13 07:00", "2027-03-14 07:00"),  # skipped
        ("America/New_York", 1, "2027-11-07 05:00", "2027-11-08 06:00"),  # repeated
    ],
)
def test_it_is_due_at_the_users_hour(zone, hour, moment, due):
    chosen = BriefSettings(on=True, hour=hour, time_zone=zone)
    assert chosen.next_after(utc(moment)) == utc(due)


def test_the_sweep_runs_what_is_due_and_keeps_what_failed(cache_table, monkeypatch):
    ran = []

    def run(user):
        ran.append(user)
        if user == "unlucky":
            raise RuntimeError
        return now() + HOUR if user == "daily" else None

    monkeypatch.setitem(sys.modules, "finsense.jobs.noted", SimpleNamespace(run=run))
    for user, hours in {"unlucky": -3, "daily": -2, "once": -1, "later": 1}.items():
        schedule(Job(user=user, name="noted"), now() + hours * HOUR)
    assert (sweep(), sweep()) == (3, 1)
    assert sorted(ran) == ["daily", "once", "unlucky", "unlucky"]
    waiting = {row.read(Job).user for row in due_jobs(now() + 2 * HOUR)}
    assert waiting == {"unlucky", "daily", "later"}


def test_turning_it_off_cancels_it_and_a_disabled_account_gets_none(storage):
    briefs.save_settings("user", BriefSettings(on=True), now())
    users.update_account("user", status="disabled")
    assert brief.run("user") > now()
    assert list(chats.recent_chats("user")) == []
    briefs.save_settings("user", BriefSettings(on=False), now())
    assert list(due_jobs(now() + 48 * HOUR)) == []


@pytest.mark.parametrize(
    "bad", [{"hour": 24}, {"time_zone": "Mars/Olympus"}, {"time_zone": "Asia"}]
)
def test_a_bad_setting_is_named(keyless, bad):
    with pytest.raises(UserFacingError, match=next(iter(bad))):
        keyless.client.request("PUT", "brief", json={"on": True, **bad})


# Takes the data folder as a one-off command does, and sets the brief's time back.
_MISS_IT = """
import os
from finsense_local.hosting import server_url
server_url()
from datetime import UTC, datetime
from finsense.store.schedule import Job, schedule
job = Job(user=os.environ["FINSENSE_LOCAL_USER"], name="brief")
schedule(job, datetime(2020, 1, 1, tzinfo=UTC))
"""


def test_a_missed_brief_comes_at_the_next_start_as_a_chat(own_server):
    server = own_server(model=False)
    send = server.client.request
    send("PUT", "profile", json={"language": "ur", "exclusions": ["AAPL"]})
    held = [{"symbol": "AAPL", "quantity": 10}]
    send("PUT", "portfolio", "accounts", json={"key": "a", "name": "A", "holdings": held})
    send("PUT", "brief", json={"on": True, "time_zone": "Asia/Karachi"})
    server.kill()
    subprocess.run([sys.executable, "-c", _MISS_IT], env=server.env, check=True)
    server.start()

    deadline = time.monotonic() + 60
    while not (listed := server.get("chats")["chats"]) or listed[0]["title"] == "/brief":
        assert time.monotonic() < deadline
        time.sleep(0.05)
    (chat,) = listed
    assert chat["title"].startswith("روزانہ خلاصہ")
    run = Run(server.client.ask(Send(id="brief", chat=chat["id"], text="/brief")))
    assert "$1,500.00" in run.answer
    assert "آپ کی خارج کردہ فہرست میں ہے" in run.answer
    assert run.done["unverified"] == []
    assert server.ask("/quote MSFT", chat["id"])[0]["turn"] == 2


def test_a_repeat_starts_the_same_run_and_the_next_day_another(storage, monkeypatch):
    started = []
    machine = SimpleNamespace(
        start_execution=lambda name, **_: started.append(name),
        exceptions=SimpleNamespace(ExecutionAlreadyExists=FileExistsError),
    )
    monkeypatch.setattr("finsense.store.aws.step_functions", lambda: machine)
    monkeypatch.setenv("FINSENSE_STATE_MACHINE", "turn")
    briefs.save_settings("user", BriefSettings(on=True, time_zone="Asia/Karachi"), now())
    for moment in ("2027-01-02 03:00", "2027-01-02 18:59", "2027-01-02 19:00"):
        monkeypatch.setattr(brief, "now", lambda moment=moment: utc(moment))
        due = brief.run("user")
    assert started[0] == started[1] != started[2]
    assert [(chat.title, chat.latest.turn) for chat in chats.recent_chats("user")] == [
        ("Daily brief, 2027-01-03", 1),
        ("Daily brief, 2027-01-02", 1),
    ]
    assert due == utc("2027-01-04 03:00")
