"""What of a chat may be published: its turns, up to the first that drew on anything private.

The model reads a chat's earlier turns, so after that point any answer might repeat what they hold.
"""

from finsense.accounts.privacy import Privacy
from finsense.agent.conversation import exchanges
from finsense.agent.records import Exchange
from finsense.events import AnyEvent
from finsense.model import Model
from finsense.store import chats
from finsense.store.published import PublishedTurn, Snapshot

MOST_BYTES = 2_000_000  # a Lambda's reply may be 6 MB, after escaping
TITLE_CHARACTERS = 100


class Draft(Model):
    snapshot: Snapshot
    left_out: str | None
    """Why it stops before the end of the chat."""


def draft(user: str, chat: str, last_turn: int) -> Draft:
    shown = {chats.turn_number(one): one for one in chats.transcripts(user, chat, last_turn)}
    privacy, size, left_out = Privacy(user), 0, None
    turns: list[PublishedTurn] = []
    for exchange in exchanges(user, chat, last=last_turn):
        events = shown.get(exchange.number, [])
        turn = _published(exchange, events)
        size += len(turn.model_dump_json().encode()) if turn else 0
        if breach := privacy.breach(exchange, events) or (size > MOST_BYTES and "is past 2 MB"):
            left_out = f"Turn {len(turns) + 1} {breach}, so it and any later turns are left out."
            break
        if turn:
            turns.append(turn)
    # The chat's own title may come from a turn that is left out, or from the name of a file.
    title = " ".join(turns[0].question.split())[:TITLE_CHARACTERS] if turns else ""
    return Draft(snapshot=Snapshot(title=title, turns=turns), left_out=left_out)


def _published(exchange: Exchange, events: list[AnyEvent]) -> PublishedTurn | None:
    """Only these fields leave the chat: no plan, step, id or count of tokens."""
    done = next((event for event in events if event.type == "done"), None)
    if not done or done.stopped:
        return None
    return PublishedTurn(
        number=exchange.number,
        asked=exchange.turn.asked,
        question=exchange.turn.question,
        cards=[event.card for event in events if event.type == "card"],
        answer=done.answer,
        figures=done.figures,
    )
