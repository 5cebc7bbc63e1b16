"""With no model to say so, tells the user that a constraint they stated now holds."""

from finsense.memory.statements import statements_in
from finsense.settings import settings
from finsense.tools.memory.access import is_temporary
from finsense.tools.result import Result, plain
from finsense.tools.tool import Args, Context, tool


def _when_stated(text: str, _: Context) -> Args | None:
    if settings().has_model or text.startswith("/"):
        return None
    stated = [statement.words for statement in statements_in(text) if statement.constraints]
    return {"words": ", ".join(stated)} if stated else None


@tool(executor="light", doing="Noting your constraints", at_first_look=_when_stated, offered=False)
def acknowledge(context: Context, words: str) -> Result:
    """Confirm constraints that were stated in a chat."""
    result = Result(text=f"For the rest of this chat: {plain(words)}.")
    if not is_temporary(context):
        result.say("To keep it for every chat, send the same after `/remember`.")
    return result
