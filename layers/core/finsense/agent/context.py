"""What tools are told about the user."""

from finsense.agent.conversation import Conversation
from finsense.settings import settings
from finsense.store.runs import RunRef
from finsense.tools.tool import Context


def context_for(user: str, ref: RunRef | None = None) -> Context:
    return Context(
        user=user,
        market=settings().market,
        known_urls=lambda: Conversation.load(ref).known_urls() if ref else (),
    )
