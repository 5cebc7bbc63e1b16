"""What tools are told about the user and the chat."""

from dataclasses import replace

from finsense.agent.conversation import Conversation
from finsense.agent.records import Turn
from finsense.events import CardEvent
from finsense.memory.holding import saved_profile
from finsense.memory.profiles import read_profile
from finsense.mentions.language import language_of
from finsense.profile import Language, Profile
from finsense.settings import settings
from finsense.store.log import EventLog
from finsense.store.runs import RunRef
from finsense.tools.tool import Context, Gathered


def user_context(user: str) -> Context:
    """For a call from outside any chat."""
    return replace(_context(user, read_profile(user)), reaches_model=settings().has_model)


def _context(user: str, profile: Profile) -> Context:
    market = profile.market or settings().market
    return Context(user, market, profile=profile, language=profile.language or "en")


def turn_context(ref: RunRef, turn: Turn) -> Context:
    context = _context(ref.user, saved_profile(ref).amended(turn.held))
    language = context.profile.language or _language_asked_in(turn)
    return replace(
        context,
        language=language,
        chat=ref.chat,
        run=ref.run,
        attachments=[attachment.id for attachment in turn.attachments],
        reaches_model=settings().has_model and turn.wants_model,
        known_urls=lambda: Conversation.load(ref).known_urls(),
        gathered=lambda: _gathered(ref),
    )


def _language_asked_in(turn: Turn) -> Language:
    written = language_of(turn.question)
    has_none = written == "en" and (turn.is_command or not turn.question)
    return turn.page_language if has_none else written


def _gathered(ref: RunRef) -> Gathered:
    conversation = Conversation.load(ref)
    cards = [event.card for event in EventLog.open(ref).of_kind(CardEvent)]
    return Gathered(conversation.facts, conversation.passages, cards, conversation.questions)
