import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any
from uuid import uuid4

import typer

from finsense.errors import UserFacingError

if TYPE_CHECKING:
    from finsense.messages import Attachment
    from finsense_local.client import Client


def ask(
    words: Annotated[
        list[str] | None, typer.Argument(help="A question, or a command such as /help.")
    ] = None,
    chat: Annotated[str | None, typer.Option(help="Continue this chat, or start it.")] = None,
    attach: Annotated[
        list[Path] | None, typer.Option(help="A broker's file or a report. May be repeated.")
    ] = None,
    temporary: Annotated[bool, typer.Option("--temporary", help="Use and keep no memory.")] = False,
    research: Annotated[bool, typer.Option("--research", help="Send sub-agents to dig.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the events, one a line.")] = False,
) -> None:
    """Ask one question. Exits with 1 if no answer came, and 130 if it was stopped.

    Example: `finsense ask "Compare AAPL and MSFT over 2025" --chat tech`
    """
    from finsense.events import ErrorEvent
    from finsense_local.answer_view import AnswerView

    # Bytes that the locale could not decode arrive as surrogates, which JSON cannot hold.
    text = " ".join(words or []).encode(errors="surrogateescape").decode(errors="replace")
    exit_code, modes = 0, {"temporary": temporary, "research": research}
    with AnswerView() as view:
        show = _print_json if as_json else view.show
        try:
            for event in _events(text, chat or uuid4().hex[:12], attach or [], modes):
                show(event)
                exit_code = exit_code or _exit_code(event)
        except UserFacingError as refusal:
            if as_json:
                _print_json(ErrorEvent(message=str(refusal)).model_dump())
            raise
    raise typer.Exit(exit_code)


def _exit_code(event: dict[str, Any]) -> int:
    return 130 if event.get("stopped") else int(event["type"] == "error")


def _events(
    text: str, chat: str, paths: list[Path], modes: dict[str, Any]
) -> Iterator[dict[str, Any]]:
    from pydantic import ValidationError

    from finsense.messages import MOST_ATTACHMENTS, Send, check_question
    from finsense_local.client import Client
    from finsense_local.hosting import server_url

    if paths[MOST_ATTACHMENTS:]:
        raise UserFacingError(f"A message takes up to {MOST_ATTACHMENTS} files.")
    try:
        message = Send(id=uuid4().hex, chat=chat, text=check_question(text, paths), **modes)
    except ValidationError:
        raise UserFacingError("A chat id is up to 64 letters, digits, - and _.") from None
    client = Client(server_url())
    message.attachments = [_attach(client, path) for path in paths]
    return map(_in_its_language, client.ask(message))


def _in_its_language(event: dict[str, Any]) -> dict[str, Any]:
    """The socket carries cards in English."""
    if event["type"] != "card" or event.get("language", "en") == "en":
        return event
    from finsense.events import CardEvent
    from finsense.wording.fields import reword

    shown = CardEvent.model_validate(event)
    reword(shown, shown.language)
    return shown.model_dump(mode="json")


def _attach(client: Client, path: Path) -> Attachment:
    from rich.console import Console

    from finsense_local.uploading import upload

    with Console(stderr=True).status("Uploading") as status:

        def report(file: dict[str, Any]) -> None:
            pages = f" page {file['pages_read']} of {file['pages']}" if file["pages"] else ""
            status.update(f"Reading{pages}")

        return upload(client, path, report)


def _print_json(event: dict[str, Any]) -> None:
    print(json.dumps(event, ensure_ascii=False), flush=True)
