import pytest

from tests.scripted_model import think


@pytest.mark.parametrize("answer", ["I suggest Apple.", "| **Apple** | good |", "Buy AAPL."])
def test_a_security_that_only_the_answer_names_is_still_flagged(served, answer):
    served.model.will("Noted.", answer)
    chat = served.ask("Never suggest AAPL", temporary=True).chat
    run = served.ask("What looks good?", chat)
    assert run.answer.startswith(f"{answer}\n\n> ")
    assert "AAPL" in run.answer.removeprefix(answer)
    assert run.done["usage"]["model_calls"] == 1


def test_a_security_that_the_model_looks_up_is_checked_in_the_same_step(served):
    served.model.will("Noted.", think(("quote", {"symbols": ["AAPL"]})), "It looks fine.")
    chat = served.ask("Never suggest AAPL", temporary=True).chat
    run = served.ask("What looks good?", chat)
    assert {event["tool"] for event in run.of("step") if event["step"] == 0} == {
        "quote",
        "check_exclusions",
    }
    assert "AAPL" in run.answer
