"""When memory is used: never in a temporary chat, and some of it only by a model."""

from finsense.errors import UserFacingError
from finsense.settings import settings
from finsense.store import chats
from finsense.tools.tool import Context


def reaches_model(message: str) -> bool:
    """No command but /research does."""
    is_command = message.startswith("/") and not message.lower().startswith("/research")
    return settings().has_model and not is_command


def is_temporary(context: Context) -> bool:
    chat = chats.find_chat(context.user, context.chat)[0] if context.chat else None
    return chat is not None and chat.latest.temporary


def require_memory(context: Context) -> None:
    if is_temporary(context):
        raise UserFacingError("Memory is off in a temporary chat. Use an ordinary one.")
