"""What travels on the socket besides events."""

from collections.abc import Sized
from typing import Annotated, Literal

from pydantic import Field

from finsense.errors import UserFacingError
from finsense.model import Model
from finsense.profile import Language

FRAME_BYTES = 32 * 1024
"""API Gateway closes a socket that carries a larger frame, in either direction."""

MOST_ATTACHMENTS = 10
MOST_CHARACTERS = 8_000
TOO_LONG = (
    f"The message is too long: the limit is {MOST_CHARACTERS:,} characters. "
    "Shorten it, or attach it as a file."
)

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
Explain = Literal["off", "brief", "detailed"]


class Attachment(Model):
    id: Id
    name: Annotated[str, Field(min_length=1, max_length=255)]


def check_question(text: str, attachments: Sized = ()) -> str:
    question = text.strip()
    if not question and not attachments:
        raise UserFacingError("The message is empty. Type a question, or /help.")
    if len(question) > MOST_CHARACTERS:
        raise UserFacingError(TOO_LONG)
    return question


class Send(Model):
    """Ask a question, and subscribe to its chat. The same `id` twice runs once."""

    action: Literal["send"] = "send"
    id: Id
    chat: Id
    text: str
    attachments: Annotated[list[Attachment], Field(max_length=MOST_ATTACHMENTS)] = []
    research: bool = False
    replaces: Id | None = None
    """To retry or edit: that run, and every later one in the chat, is removed."""
    explain: Explain = "brief"
    temporary: bool = False
    """A chat that begins so neither reads nor writes memory, and keeps no trace content."""
    language: Language = "en"
    """The page's: for a refusal, and for a command or a file, which have none of their own."""


class Stop(Model):
    action: Literal["stop"] = "stop"
    run: Id


class Subscribe(Model):
    action: Literal["subscribe"] = "subscribe"
    chat: Id


class Ping(Model):
    action: Literal["ping"] = "ping"


Request = Annotated[Send | Stop | Subscribe | Ping, Field(discriminator="action")]


class Accepted(Model):
    """The message is stored. Its first events may arrive before this does."""

    type: Literal["accepted"] = "accepted"
    id: str
    run: str


class Refused(Model):
    type: Literal["refused"] = "refused"
    id: str | None
    message: str


class Subscribed(Model):
    """Whatever the chat logs from now on will be sent. Fetch what came before."""

    type: Literal["subscribed"] = "subscribed"
    chat: str


class Oversized(Model):
    """Stands in for an event that does not fit in a frame. Fetch it from the log."""

    type: Literal["oversized"] = "oversized"
    chat: str
    run: str
    seq: int


class Pong(Model):
    type: Literal["pong"] = "pong"


Notice = Annotated[Accepted | Refused | Subscribed | Oversized | Pong, Field(discriminator="type")]
