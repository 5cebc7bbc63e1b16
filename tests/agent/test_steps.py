"""The handlers, called one by one on moto, as Step Functions may call them: late, or twice."""

from datetime import timedelta

import pytest

from finsense.agent import ending, erasing, starting
from finsense.agent.calling import make_call
from finsense.agent.first_look import look
from finsense.agent.steps import take_step
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.store import aws, chats, runs, traces
from finsense.store.log import EventLog
from finsense.store.table import CHATS, EVENTS
from tests.scripted_model import ScriptedModel, think
from tests.served import message

QUOTE = ("quote", {"symbols": ["AAPL"]})


@pytest.fixture
def model(replay, monkeypatch):
    machine = aws.step_functions().create_state_machine(
        name="turn", definition="{}", roleArn="arn:aws:iam::123456789012:role/turn"
    )
    monkeypatch.setenv("FINSENSE_STATE_MACHINE", machine["stateMachineArn"])
    with ScriptedModel() as scripted:
        monkeypatch.setenv("OPENAI_BASE_URL", scripted.url)
        monkeypatch.setenv("FINSENSE_MODEL", "scripted")
        yield scripted
    scripted.assert_finished()


def kinds(ref):
    return [event.type for event in EventLog.open(ref).events()]


def test_every_step_is_safe_to_repeat(model):
    model.will(think(QUOTE), "Done.")
    ref = starting.start("user", message("Price of MSFT?"))
    for take in (lambda: look(ref), lambda: take_step(ref, 0), lambda: take_step(ref, 1)):
        outcome = take()
        assert take().calls == outcome.calls
        for call in outcome.calls * 2:
            assert make_call(call).ok
    ending.close(ref)
    ending.close(ref)
    lookup = ["step", "card", "step"]
    assert kinds(ref) == ["asked", *lookup, *lookup, "text", "done", "closed"]


def test_a_crashed_tool_costs_only_its_result(model):
    model.will(think(QUOTE), "I could not get it.")
    ref = starting.start("user", message("Hello"))
    take_step(ref, 0)
    take_step(ref, 1)
    assert "The lookup crashed" in model.prompts[1]
    assert kinds(ref)[-1] == "done"


def test_nothing_is_logged_after_a_stop(model):
    model.will(think(QUOTE))
    ref = starting.start("user", message("Hello"))
    [call] = take_step(ref, 0).calls
    ending.stop(ref)
    assert not make_call(call).ok
    assert take_step(ref, 1).calls == []
    ending.close(ref)
    assert kinds(ref) == ["asked", "step", "done", "closed"]


def test_a_chat_deleted_while_it_runs_stays_deleted(model):
    model.will(think(QUOTE))
    ref = starting.start("user", message("Hello"))
    [call] = take_step(ref, 0).calls
    erasing.erase_chat("user", ref.chat)
    make_call(call)
    take_step(ref, 1)
    ending.close(ref)
    assert list(CHATS.query(chats.partition("user", ref.chat))) == []
    assert (kinds(ref), traces.spans(ref), runs.open_runs("user")) == ([], [], [])


def test_a_chat_deleted_while_the_model_writes_keeps_none_of_the_answer(model):
    ref = starting.start("user", message("Hello"))
    model.will(lambda _: erasing.erase_chat("user", ref.chat) or "Too late.")
    take_step(ref, 0)
    assert list(CHATS.query(chats.partition("user", ref.chat))) == []
    ending.close(ref)
    assert (kinds(ref), traces.spans(ref)) == ([], [])


def test_a_run_that_cannot_be_launched_frees_its_chat(model, monkeypatch):
    monkeypatch.setenv("FINSENSE_STATE_MACHINE", "arn:aws:states:us-east-1:1:stateMachine:gone")
    assert kinds(starting.start("user", message("Hello"))) == ["asked", "error", "closed"]


def test_a_dead_run_holds_its_chat_only_until_its_lease_ends(model, monkeypatch):
    dead = starting.start("user", message("Hello", "chat"))
    with pytest.raises(UserFacingError, match="still answering"):
        starting.start("user", message("Again", "chat"))
    monkeypatch.setattr(starting, "now", lambda: now() + timedelta(minutes=16))
    assert starting.start("user", message("Again", "chat")).turn == 2
    assert kinds(dead) == ["asked", "error", "closed"]


def test_a_run_whose_log_expired_still_shows_its_question(model):
    ref = starting.start("user", message("Hello"))
    EVENTS.erase(ref.partition)
    ending.close(ref)
    [[asked, error]] = chats.transcripts("user", ref.chat, up_to=1)
    assert (asked.question, error.interrupted) == ("Hello", True)


def test_users_do_not_share_chats_or_runs(model):
    same = message("Hello", "chat")
    mine, theirs = starting.start("me", same), starting.start("them", same)
    assert (mine.turn, theirs.turn) == (1, 1)
    assert runs.find_run("me", theirs.run) is None
