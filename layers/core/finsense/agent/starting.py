"""Turning a message into a run."""

import os
from contextlib import suppress
from textwrap import shorten

from pydantic_core import to_json

from finsense.agent import ending, erasing
from finsense.agent.conversation import exchange_of, exchanges, saving_turn
from finsense.agent.records import ROOT, Turn
from finsense.clock import now
from finsense.errors import UserFacingError
from finsense.memory.holding import held_after
from finsense.messages import Send, check_question
from finsense.observability import log_fault
from finsense.profile import Constraint
from finsense.store import aws, chats, runs
from finsense.store.chats import Chat
from finsense.store.log import EventLog
from finsense.store.runs import RunRef
from finsense.store.schedule import Job, schedule
from finsense.store.table import ConflictError

TITLE_CHARACTERS = 60
BUSY = "This chat is still answering. Wait for it, or stop it first."


def start(user: str, message: Send) -> RunRef:
    run = runs.run_id(user, message.chat, message.id)
    turn = Turn(
        run=run,
        question=check_question(message.text, message.attachments),
        attachments=message.attachments,
        explain=message.explain,
        research=message.research,
        page_language=message.language,
        asked=now(),
    )
    try:
        ref = _store(user, message, turn)
    except UserFacingError:
        # A resend collides with itself. It still launches, in case the first try died before that.
        if not (sent_before := runs.find_run(user, run)):
            raise
        if EventLog.open(sent_before).ended:
            return sent_before
        ref = sent_before
    try:
        _prepare(ref, message)
        _launch(ref)
    except Exception as fault:  # with no execution, nothing else would free the chat
        log_fault(fault, run=ref.run)
        ending.close(ref)
    return ref


def _store(user: str, message: Send, turn: Turn) -> RunRef:
    chat, revision = chats.find_chat(user, message.chat)
    if chat:
        _require_idle(chat.latest)
    ref = _next_ref(user, message, chat, turn.run)
    replaced = _replaced(user, message)
    turn.held = held_after(ref, turn.question, _held_before(ref, replaced or ref.turn))
    title = chat.title if chat else _title(turn.question or turn.attachments[0].name)
    saved = Chat(id=ref.chat, title=title, updated=turn.asked, latest=ref)
    writes = [runs.opening(ref), chats.saving(saved, revision), saving_turn(ref, turn)]
    try:
        EventLog(ref).append(turn.opening_event(ref, replaced), along_with=lambda: writes)
    except ConflictError:
        raise UserFacingError(BUSY) from None
    return ref


def _prepare(ref: RunRef, message: Send) -> None:
    if ref.temporary and ref.turn == 1:
        schedule(Job(user=ref.user, name="temporary_chats"), now())
    if message.replaces:
        first = runs.require_run(ref.user, message.replaces).turn
        erasing.erase_turns(ref.user, ref.chat, first=first, last=ref.turn - 1)


def _next_ref(user: str, message: Send, chat: Chat | None, run: str) -> RunRef:
    if not chat:
        return RunRef(user=user, chat=message.chat, turn=1, run=run, temporary=message.temporary)
    if message.temporary and not chat.latest.temporary:
        raise UserFacingError("A chat cannot become temporary once begun. Start a new one.")
    return chat.latest.model_copy(update={"turn": chat.latest.turn + 1, "run": run})


def _held_before(ref: RunRef, turn: int) -> list[Constraint]:
    for number in range(turn - 1, 0, -1):  # an edit leaves a gap in the numbers
        if found := exchanges(ref.user, ref.chat, first=number, last=number):
            return found[0].turn.held
    return []


def _require_idle(latest: RunRef) -> None:
    exchange = exchange_of(latest)
    if exchange and exchange.turn.status == "running":
        if now() < exchange.turn.deadline:
            raise UserFacingError(BUSY)
        ending.close(latest)


def _replaced(user: str, message: Send) -> int | None:
    if not message.replaces:
        return None
    old = runs.require_run(user, message.replaces)
    if old.chat != message.chat or not exchange_of(old):
        raise UserFacingError("That message is no longer in this chat. Reload the page.")
    return old.turn


def _title(question: str) -> str:
    whole_words = shorten(question, TITLE_CHARACTERS, placeholder="…")
    return whole_words if whole_words != "…" else question[:TITLE_CHARACTERS]


def _launch(ref: RunRef) -> None:
    client = aws.step_functions()
    with suppress(client.exceptions.ExecutionAlreadyExists):
        client.start_execution(
            stateMachineArn=os.environ["FINSENSE_STATE_MACHINE"],
            name=ref.run,
            input=to_json({"ref": ref, "agent": ROOT}).decode(),
        )
