"""Every route and socket action, tried on another user's data and with tokens that are no good.

The routes come from the API's schema and the actions from their union. A new one fails here until
it is given an id (in filling.py) and a body.
"""

import json
import time
from typing import get_args

import jwt
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from finsense.api.app import app
from finsense.messages import Ping, Request, Send, Stop, Subscribe
from tests.accounts.cognito import CLIENT, new_key
from tests.accounts.filling import fill
from tests.accounts.hosted import Person
from tests.served import message

PATHS = app.openapi()["paths"]
ROUTES = [(method.upper(), path) for path, methods in PATHS.items() for method in methods]
OPEN = {("GET", "/api/site"), ("GET", "/api/gallery"), ("GET", "/api/published/{link}")}
FOR_OPERATORS = {
    ("GET", "/api/runs/{run}/trace"),
    ("DELETE", "/api/published/{link}"),
    ("PUT", "/api/shariah/notice"),
}
NOBODYS = {"service": "prices", "name": "portfolio"}
BODIES = {
    ("PATCH", "/api/chats/{chat}"): {"title": "Taken"},
    ("PUT", "/api/chats/{chat}/published"): {"last_turn": 1},
    ("POST", "/api/files"): {"name": "a.txt", "size": 1},
    ("PUT", "/api/profile"): {},
    ("PATCH", "/api/profile"): {"field": "market", "value": "PK"},
    ("POST", "/api/memory/notes"): {"text": "Likes gold"},
    ("PUT", "/api/memory/notes/{note}"): {"text": "Likes gold"},
    ("PUT", "/api/portfolio/accounts"): {"key": "own", "name": "Own"},
    ("PUT", "/api/forecasts/{forecast}/outcome"): {"scenario": 0},
    ("POST", "/api/tools/{name}"): {},
}


@pytest.fixture(scope="module")
def owner(_site):
    _site.reset()
    return fill(_site.member())


def attempt(person, route, owner):
    method, path = route
    body = BODIES.get(route, {}) if "requestBody" in PATHS[path][method.lower()] else None
    query = {"prefix": "AA", "search": owner.word}
    return person.call(method, path.format(**owner.ids, **NOBODYS), json=body, params=query)


def lasting_data(site, owner):
    held = site.holding(owner.person.user)
    return {place: text for place, text in held.items() if "-events " not in place}


def test_the_ids_are_good_for_their_owner(site, owner):
    """Or else the other user's failures would prove nothing."""
    reads = [route for route in ROUTES if route[0] == "GET" and route not in FOR_OPERATORS]
    replies = {route: attempt(owner.person, route, owner) for route in reads}
    assert {route for route, reply in replies.items() if not reply.is_success} == set()
    assert sum(owner.word in reply.text for reply in replies.values()) >= 10


def test_no_route_shows_or_changes_another_users_data(site, owner):
    other, before = site.member(), lasting_data(site, owner)
    for route in sorted(set(ROUTES) - OPEN, key=lambda route: route == ("DELETE", "/api/account")):
        reply = attempt(other, route, owner)
        assert reply.status_code in ({403} if route in FOR_OPERATORS else {200, 204, 404}), route
        assert owner.person.user not in reply.text, route
        assert owner.word not in reply.text, route
        if route[0] == "GET" and "{" in route[1]:
            assert reply.is_error, route
    assert lasting_data(site, owner) == before


@pytest.mark.parametrize(
    ("tool", "args"),
    [
        ("search_files", {"query": "fund", "file": "{file}"}),
        ("search_chats", {"query": "rates"}),
        ("recall_notes", {"query": "house"}),
    ],
)
def test_no_tool_finds_another_users_data(site, owner, tool, args):
    args = {name: value.format(**owner.ids) for name, value in args.items()}
    assert owner.word in owner.person.call("POST", f"/tools/{tool}", json=args).text
    assert owner.word not in site.member().call("POST", f"/tools/{tool}", json=args).text


def test_no_socket_action_shows_or_changes_another_users_data(site, owner):
    chat, run = owner.ids["chat"], owner.ids["run"]
    attachments = [{"id": owner.ids["file"], "name": "theirs.txt"}]
    actions = [
        Subscribe(chat=chat),
        Stop(run=run),
        message("/help", chat, replaces=run),
        message("/files fund", chat, attachments=attachments),
        Ping(),
    ]
    assert {type(action) for action in actions} == set(get_args(get_args(Request)[0]))
    before, heard = lasting_data(site, owner), []

    with site.member().socket() as socket:

        def listen_until(*kinds):
            while heard.append(json.loads(socket.recv(20))) or heard[-1]["type"] not in kinds:
                pass

        for action in actions:
            socket.send(action.model_dump_json())
            listen_until("subscribed", "refused", "closed", "pong")
        assert lasting_data(site, owner) == before
        # The same name is another chat, so its subscriber hears nothing of the owner's turn.
        own = owner.person.say(f"/quote {owner.word}", chat)
        socket.send(Ping().model_dump_json())
        listen_until("pong")
    assert [one["type"] for one in heard[:3]] == ["subscribed", "refused", "refused"]
    assert owner.word not in str(heard)
    assert own.id not in str(heard)


BAD_TOKENS = {
    "missing": lambda cognito, user: None,
    "not a token": lambda cognito, user: "hello",
    "expired": lambda cognito, user: cognito.token(user, exp=int(time.time()) - 60),
    "never expiring": lambda cognito, user: cognito.token(user, exp=None),
    "another client's": lambda cognito, user: cognito.token(user, client_id="other"),
    "another pool's": lambda cognito, user: cognito.token(user, iss=f"{cognito.url}/other"),
    "an ID token": lambda cognito, user: cognito.token(user, token_use="id"),
    "signed by another": lambda cognito, user: cognito.token(user, key=new_key()),
    "unsigned": lambda cognito, user: jwt.encode(
        {"sub": user, "client_id": CLIENT}, None, "none", headers={"kid": "one"}
    ),
    "a visitor's": lambda cognito, user: "visitor-" + "0" * 64,
}


@pytest.mark.parametrize("kind", BAD_TOKENS)
def test_a_bad_token_opens_no_route(site, owner, kind):
    caller = Person(site, BAD_TOKENS[kind](site.cognito, owner.person.user))
    # One dependency checks every token, so the rarer faults are tried on one route.
    is_common = kind in ("missing", "expired", "another client's")
    routes = set(ROUTES) - OPEN if is_common else [("POST", "/api/tickets")]
    assert {route for route in routes if attempt(caller, route, owner).status_code != 401} == set()


def test_a_socket_needs_an_unused_ticket(site):
    person = site.member()
    ticket = person.request("POST", "tickets")["ticket"]
    with person.socket(ticket):
        pass
    for bad in (ticket, "", "made-up"):
        with pytest.raises(InvalidStatus), person.socket(bad):
            pass


def test_a_socket_ends_with_its_token(site):
    expires = int(time.time()) + 1
    person = site.member(exp=expires)
    with person.socket() as socket:
        time.sleep(max(0, expires - time.time()))
        socket.send(Send(id="late", chat="late", text="/help").model_dump_json())
        with pytest.raises(ConnectionClosed):
            socket.recv(20)
    assert not site.holding(f"{person.user}#chat")


def test_traces_are_for_operators_and_each_reading_is_logged(site, owner):
    path = f"/runs/{owner.ids['run']}/trace"
    assert owner.person.call("GET", path).status_code == 403
    operator = site.member(operator=True)
    assert owner.word in operator.call("GET", path).text
    assert operator.call("GET", "/runs/unknown/trace").status_code == 404
    assert operator.call("GET", f"/chats/{owner.ids['chat']}").status_code == 404
    [reading] = owner.person.get("account")["traces_read"]
    assert reading["chat"] == owner.ids["chat"]
    assert operator.user in str(site.holding(f"{owner.person.user}#readings"))
