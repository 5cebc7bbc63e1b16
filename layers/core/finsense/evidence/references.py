"""References such as {{a1}}, and how the model sees them in a tool's text."""

import re
from collections.abc import Sequence

from finsense.evidence.facts import Fact
from finsense.evidence.formatting import formatted

ID = r"[a-z]+[0-9]+"
_REFERENCE = re.compile(rf"\{{\{{({ID})\}}\}}")


def annotated(text: str, facts: Sequence[Fact]) -> str:
    """A tool's text as the model reads it: each value beside its id, as in `9.05% [a1]`."""
    by_id = {fact.id: fact for fact in facts}

    def shown(reference: re.Match[str]) -> str:
        fact = by_id.get(reference[1])
        return f"{formatted(fact.value, fact.unit)} [{fact.id}]" if fact else reference[0]

    return _REFERENCE.sub(shown, text)
