import json
from collections.abc import Iterator
from typing import Annotated, Any
from uuid import uuid4

import typer

from finsense.errors import UserFacingError


def ask(
    text: Annotated[str, typer.Argument(help="A question, or a command such as /help.")],
    chat: Annotated[str | None, typer.Option(help="Continue this chat, or start it.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the events, one a line.")] = False,
) -> None:
    """Ask one question. Exits with 1 if no answer came.

    Example: `finsense ask "Compare AAPL and MSFT over 2025" --chat tech`
    """
    from finsense.events import ErrorEvent
    from finsense_local.answer_view import AnswerView

    failed = False
    with AnswerView() as view:
        show = _print_json if as_json else view.show
        try:
            for event in _events(text, chat or uuid4().hex[:12]):
                show(event)
                failed = failed or event["type"] == "error"
        except UserFacingError as refusal:
            if as_json:
                _print_json(ErrorEvent(message=str(refusal)).model_dump())
            raise
    raise typer.Exit(int(failed))


def _events(text: str, chat: str) -> Iterator[dict[str, Any]]:
    from pydantic import ValidationError

    from finsense.messages import Send, check_question
    from finsense_local.client import Client
    from finsense_local.hosting import server_url

    try:
        message = Send(id=uuid4().hex, chat=chat, text=check_question(text))
    except ValidationError:
        raise UserFacingError("A chat id is up to 64 letters, digits, - and _.") from None
    return Client(server_url()).ask(message)


def _print_json(event: dict[str, Any]) -> None:
    print(json.dumps(event, ensure_ascii=False), flush=True)
