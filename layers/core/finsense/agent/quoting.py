"""Evidence as the model reads it: quoted, as data."""

import json
import re
from collections.abc import Sequence

from finsense.agent.records import Call, Exchange
from finsense.evidence.facts import Fact, Passage
from finsense.evidence.references import ID, annotated
from finsense.tools.result import Result, unescaped


def tagged(tag: str, text: str) -> str:
    """Outside text cannot open or close a tag of its own."""
    return f"<{tag}>{text.replace('<', '&lt;')}</{tag}>" if text else ""


def evidence(exchange: Exchange, agents: Sequence[str], facts: Sequence[Fact]) -> str:
    """All that these agents gathered. The last of them is the reader."""
    lines = []
    for agent in agents:
        own = agent == agents[-1]
        for step in exchange.steps_of(agent):
            if own and step.calls and not step.answered:
                lines.append(tagged("already_said", step.written))
            lines += [
                _result(call, exchange.result(label), facts)
                for label, call in step.calls.items()
                if own or label in exchange.results
            ]
            lines.append(tagged("planned_next", "; ".join(step.then) if own else ""))
    return "\n".join(["<evidence>", *filter(None, lines), "</evidence>"]) if any(lines) else ""


def referred_to(text: str, facts: Sequence[Fact]) -> list[Fact]:
    ids = set(re.findall(rf"\b{ID}\b", text))
    return [fact for fact in facts if fact.id in ids]


def facts_used(text: str, facts: Sequence[Fact]) -> str:
    used = referred_to(text, facts)
    lines = [f"{fact.subject} {fact.measure}, {fact.period or fact.as_of}: {fact}" for fact in used]
    return tagged("evidence", annotated("\n".join(lines), used))


def _result(call: Call, result: Result, facts: Sequence[Fact]) -> str:
    asked = f"{call.tool} {json.dumps(call.args, ensure_ascii=False)}"
    parts = [
        asked if result.ok else f"{asked} FAILED",
        # A sub-agent's findings have no facts of their own: they refer to those that it gathered.
        unescaped(annotated(result.text, result.facts or facts)),
        *map(_passage, result.passages),
    ]
    return tagged("result", "\n".join(parts))


def _passage(passage: Passage) -> str:
    source = passage.source
    origin = ", ".join(str(part) for part in (source.name, source.as_of, source.url) if part)
    return f"From {origin}:\n" + "\n".join(f"> {line}" for line in passage.text.splitlines())
