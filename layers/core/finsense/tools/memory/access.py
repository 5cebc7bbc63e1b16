"""Memory is never used in a temporary chat."""

from finsense.errors import UserFacingError
from finsense.store import chats
from finsense.tools.tool import Context


def is_temporary(context: Context) -> bool:
    chat = chats.find_chat(context.user, context.chat)[0] if context.chat else None
    return chat is not None and chat.latest.temporary


def require_memory(context: Context) -> None:
    if is_temporary(context):
        raise UserFacingError("Memory is off in a temporary chat. Use an ordinary one.")
