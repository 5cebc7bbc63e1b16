"""Folding a long chat's oldest turns into a running summary. The chat itself is kept whole."""

from finsense.agent import quoting
from finsense.agent.conversation import Conversation, exchange_of, read_summary, summary_key
from finsense.agent.model_call import ModelCall
from finsense.agent.prompt import in_brief, preamble
from finsense.agent.records import Exchange, Summary
from finsense.agent.window import estimate_tokens, room, tokens_in
from finsense.errors import UserFacingError
from finsense.providers.model_hosts import Message
from finsense.store.runs import RunRef
from finsense.store.table import CHATS

# Shares of the window.
FOLD_PAST = 0.45
KEEP_VERBATIM = 0.2
FOLD_AT_ONCE = 0.6
LONGEST_SUMMARY = 0.15


def compact_if_long(ref: RunRef) -> None:
    """After an answer, so that the next question does not wait for it."""
    conversation = Conversation.load(ref)
    if sum(_size(each, conversation) for each in conversation.exchanges) > room() * FOLD_PAST:
        compact(ref, conversation, keep=KEEP_VERBATIM)


def compact(ref: RunRef, conversation: Conversation, *, keep: float = 0) -> None:
    """Fold all but the current turn and the latest ones that fit in `keep`, in place."""
    earlier = conversation.exchanges[:-1]
    allowed = room() * keep - _size(conversation.current, conversation)
    left = len(earlier) - _how_many(earlier[::-1], conversation, allowed)
    while left:
        count = _how_many(conversation.exchanges[:left], conversation, room() * FOLD_AT_ONCE) or 1
        summary = _summarise(ref, conversation, conversation.exchanges[:count])
        conversation.summary, conversation.exchanges = summary, conversation.exchanges[count:]
        left -= count
        _save(ref, summary)


def _size(exchange: Exchange, conversation: Conversation) -> int:
    return tokens_in(in_brief(exchange, conversation))


def _how_many(exchanges: list[Exchange], conversation: Conversation, tokens: float) -> int:
    for count, exchange in enumerate(exchanges):
        tokens -= _size(exchange, conversation)
        if tokens < 0:
            return count
    return len(exchanges)


def _summarise(ref: RunRef, conversation: Conversation, folded: list[Exchange]) -> Summary:
    before = conversation.summary
    said = [message for exchange in folded for message in in_brief(exchange, conversation)]
    words = min(600, int(room() * LONGEST_SUMMARY / 2))
    material = [
        quoting.tagged("summary_so_far", before.text),
        *(quoting.tagged(role, content) for role, content in said),
    ]
    messages = [
        Message("system", preamble("compaction").replace("WORDS", str(words))),
        Message("user", "\n".join(material)),
    ]
    with ModelCall(ref, "compaction", len(conversation.current.steps_of()), messages) as call:
        text = call.text()
        if not text or estimate_tokens(text) > 2 * room() * LONGEST_SUMMARY:
            raise UserFacingError("The model could not summarise this long chat. Start a new one.")
    return Summary(
        last_turn=folded[-1].number,
        text=text,
        facts=quoting.referred_to(text, conversation.facts),
        labels_used=before.labels_used + sum(len(exchange.calls()) for exchange in folded),
    )


def _save(ref: RunRef, summary: Summary) -> None:
    key = summary_key(ref.user, ref.chat)
    if summary.last_turn > read_summary(ref.user, ref.chat).last_turn:
        CHATS.put(key, summary)
    if not exchange_of(ref):  # the turns were deleted or edited meanwhile
        CHATS.delete(key)
