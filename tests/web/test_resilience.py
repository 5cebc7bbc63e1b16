"""Whatever happens to the page or its socket, the answer ends up whole, and is asked for once."""

import json
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.scripted_model import Says
from tests.web.browser import App

WHOLE = "The first half comes early. The second half comes late."


@pytest.fixture
def rest(served):
    """The model says half its answer, and the rest once this is set."""
    go_on = Event()
    served.model.will(Says(WHOLE.replace("early.", "early.⏸"), token_seconds=0.03, pause=go_on))
    yield go_on
    go_on.set()


class Wire:
    """Stands between the page and its socket. `up` and `down` say what to pass on of a frame."""

    def __init__(self, app, up=lambda frame: [frame], down=lambda frame: [frame]):
        self.up, self.down = up, down
        self.sent, self.sockets = [], []
        app.page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_side):
        server_side = page_side.connect_to_server()
        self.sockets.append(page_side)

        def upward(text):
            self.sent.append(json.loads(text))
            for frame in self.up(self.sent[-1]):
                server_side.send(json.dumps(frame))

        def downward(text):
            for frame in self.down(json.loads(text)):
                page_side.send(json.dumps(frame))

        page_side.on_message(upward)
        server_side.on_message(downward)

    def actions(self, name):
        return [frame for frame in self.sent if frame["action"] == name]


def _until(app, condition):
    for _ in range(400):
        if condition():
            return
        app.page.wait_for_timeout(50)
    pytest.fail("it never happened")


def _assert_whole(app):
    app.finished()
    expect(app.answer).to_have_text(WHOLE)
    expect(app.turns).to_have_count(1)


def test_a_reload_and_a_second_tab_mid_answer(visit, served, rest):
    app = visit(served)
    app.send("Tell me")
    expect(app.answer).to_contain_text("The first half")
    app.box.fill("A draft")
    app.page.reload()
    other = App(app.page.context.new_page(), app.page.url).go("")
    for tab in (app, other):
        expect(tab.answer).to_contain_text("The first half")
        expect(tab.box).to_have_value("A draft")
    rest.set()
    _assert_whole(app)
    _assert_whole(other)


def test_a_socket_that_drops_mid_answer(visit, served, rest):
    app = visit(served, None)
    wire = Wire(app)
    app.go().send("Tell me")
    expect(app.answer).to_contain_text("The first half")
    wire.sockets[0].close()
    rest.set()
    _assert_whole(app)
    _until(app, lambda: len(wire.actions("subscribe")) == 2)


def test_an_unacknowledged_message_is_sent_again_and_runs_once(visit, served, rest):
    app = visit(served, None)
    wire = Wire(app, up=lambda _: [])
    app.go().send("Tell me")
    _until(app, lambda: wire.actions("send"))
    wire.up, wire.down = (lambda frame: [frame]), (lambda _: [])
    app.page.reload()  # this time it arrives, and nothing comes back
    _until(app, lambda: served.model.requests)
    wire.down = lambda frame: [frame]
    wire.sockets[-1].close()
    rest.set()
    _assert_whole(app)
    assert len(wire.actions("send")) >= 3
    assert len({frame["id"] for frame in wire.actions("send")}) == 1


def test_events_twice_out_of_order_and_with_the_end_lost(visit, served, rest):
    held = []

    def scramble(frame):
        if frame["type"] in {"done", "closed"}:
            return []
        if frame.get("seq", 0) % 2:
            held.append(frame)
            return []
        return [frame, *held[-1:], frame]

    app = visit(served, None)
    Wire(app, down=scramble)
    app.go().send("Tell me")
    expect(app.answer).to_contain_text("The first half")
    assert WHOLE.startswith(app.answer.inner_text())
    rest.set()
    _assert_whole(app)


def test_an_idle_socket_is_pinged_and_a_dead_one_replaced(visit, keyless):
    app = visit(keyless, None)
    app.page.clock.install()
    wire = Wire(app)
    app.go().ask("/help")
    wire.down = lambda _: []
    app.page.clock.fast_forward("09:00")
    _until(app, lambda: wire.actions("ping"))
    app.page.clock.fast_forward("00:15")
    _until(app, lambda: len(wire.sockets) == 2)


def test_a_refused_message_returns_to_the_composer(visit, served, rest):
    app = visit(served, None)
    wire = Wire(app, down=lambda frame: [frame] * (frame["type"] in {"subscribed", "refused"}))
    first = visit(served)
    rest.set()
    first.ask("Tell me")
    app.go(first.page.url.removeprefix(served.url)).finished()

    busy = Event()
    served.model.will(Says("Wait⏸.", pause=busy))
    first.send("One more")
    expect(first.answer).to_contain_text("Wait")
    app.send("And mine")  # this tab has not heard that the chat is busy
    expect(app.page.get_by_role("alert")).to_contain_text("still answering")
    expect(app.box).to_have_value("And mine")
    assert len(wire.actions("send")) == 1
    busy.set()
    first.finished()
