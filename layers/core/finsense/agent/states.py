"""What passes between the states of the machine: ids, and a summary for the console."""

from finsense.agent.records import ROOT, Step
from finsense.model import Model
from finsense.store.runs import RunRef
from finsense.tools.registry import tool_named
from finsense.tools.tool import Args, Executor


class CallRef(Model):
    ref: RunRef
    label: str
    tool: str
    executor: Executor


class Outcome(Model):
    """A step ends in calls to make or, when there are none, in the end of the run."""

    ref: RunRef
    agent: str = ROOT
    step: int
    calls: list[CallRef] = []
    ms: int = 0
    tokens: int = 0

    @classmethod
    def of(cls, ref: RunRef, step: Step, ms: int = 0) -> Outcome:
        calls = [
            CallRef(
                ref=ref,
                label=label,
                tool=call.tool,
                executor=tool_named(call.tool).executor,
            )
            for label, call in step.calls.items()
        ]
        return cls(
            ref=ref,
            agent=step.agent,
            step=step.number,
            calls=calls,
            ms=ms,
            tokens=step.usage.tokens,
        )


class CallOutcome(Model):
    tool: str
    ok: bool
    ms: int = 0
    facts: int = 0


class DirectCall(Model):
    """A call from the API, outside any run."""

    user: str
    tool: str
    args: Args
