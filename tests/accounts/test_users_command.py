"""`finsense users`."""

import pytest
from websockets.exceptions import ConnectionClosed

from finsense.accounts.readings import find_anyones_run
from finsense.errors import UserFacingError
from finsense.messages import Ping
from finsense_local.hosted import users
from finsense_local.hosted.invitees import addresses_in


def test_inviting_is_safe_to_repeat(site, tmp_path):
    (people := tmp_path / "people.csv").write_text("Name,Email\nSana,Sana@One.example\n")
    assert site.users("invite", people) == "sana@one.example: invited\n"
    assert "already has" in site.users("invite", "sana@one.example", "--operator")
    assert site.users("invite", people, "--again") == "sana@one.example: invited\n"
    [line] = [line for line in site.users("list").splitlines() if "sana@one" in line]
    assert line.split()[:3] == ["sana@one.example", "invited", "operator"]


def test_disabling_stops_a_token_a_socket_and_a_link_at_once(site):
    person = site.member()
    chat = person.say("/help").chat
    link = f"/published/{person.publish(chat)}"
    with person.socket() as socket:
        site.users("disable", person.email)
        socket.send(Ping().model_dump_json())
        with pytest.raises(ConnectionClosed):
            socket.recv(20)
    assert person.call("GET", "/chats").status_code == 403
    assert site.stranger.call("GET", link).status_code == 404
    assert f"{person.email} disabled" in " ".join(site.users("list").split())
    site.users("enable", person.email)
    assert person.get("chats", chat)["turns"]
    assert site.stranger.call("GET", link).is_success


def test_deleting_removes_the_account_and_its_data(site):
    person = site.member()
    person.say("/remember I keep bees in Skardu")
    assert site.users("delete", person.email, "--yes").endswith("deleted\n")
    assert not site.holding("Skardu")
    assert "Nobody has an account" in site.users("disable", person.email)


def test_a_reading_from_the_command_line_is_logged(site):
    person = site.member()
    run = person.say("/quote AAPL")
    site.run(users.log_trace_reading, site.run(find_anyones_run, run.id))
    assert len(person.get("account")["traces_read"]) == 1
    assert "arn:aws:" in str(site.holding(f"{person.user}#readings"))


@pytest.mark.parametrize(
    "text",
    [
        "a@x.org\nb@x.org\n\nA@X.org",
        "\ufeffStaff list\r\n\r\nName;E-mail Address\r\nA;a@x.org\r\nNone;\r\nB; b@x.org \r\n",
        "Manager's email,Email\nboss@x.org,a@x.org\nboss@x.org,b@x.org",
        'Team,Contact\nOne,"""Ali, A"" <a@x.org>"\nTwo,B <b@x.org>',
    ],
)
def test_a_list_is_read_as_people_save_it(tmp_path, text):
    (file := tmp_path / "people.csv").write_text(text, encoding="utf-8")
    assert addresses_in(file) == ["a@x.org", "b@x.org"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Email\na@x.org\nb at x.org", "Row 3: 'b at x.org' is not"),
        ("Email\na@x.org\nb@x", "Row 3"),
        ("Work,Home\na@x.org,a@y.org", "Several columns"),
        ("Name\nSana", "needs email addresses"),
    ],
)
def test_a_doubtful_list_invites_nobody(tmp_path, text, said):
    (file := tmp_path / "people.csv").write_text(text)
    with pytest.raises(UserFacingError, match=said):
        addresses_in(file)
