"""Takes each case through the whole product, as a new user."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from finsense.errors import UserFacingError
from finsense.events import DoneEvent, StepEvent
from finsense.messages import Attachment, Send
from finsense.profile import Profile
from finsense_local.client import Client, Json
from finsense_local.evaluation.cases import Case
from finsense_local.evaluation.scoring import Outcome, Score, score, unanswered
from finsense_local.evaluation.servers import address_of, page_gateway, throwaway_server
from finsense_local.uploading import upload


def evaluate(model: str, cases: Mapping[str, Case]) -> Iterator[tuple[str, Score]]:
    """FinSense reads no page from this machine but through a proxy, so those cases run apart."""
    with_page = {name: case for name, case in cases.items() if case.page}
    if others := {name: case for name, case in cases.items() if not case.page}:
        yield from _scores(others, FINSENSE_MODEL=model)
    if with_page:
        with page_gateway(with_page) as proxy:
            yield from _scores(with_page, FINSENSE_MODEL=model, FINSENSE_DATA_PROXY=proxy)


def _scores(cases: Mapping[str, Case], **settings: str) -> Iterator[tuple[str, Score]]:
    with throwaway_server(**settings) as client:
        # A wrong key or model name is no fault of the model's, and must not become its score.
        if problem := client.request("POST", "setup", "model", "check")["problem"]:
            raise UserFacingError(problem)
        for name, case in cases.items():
            try:
                yield name, score(case, _outcome(client, name, case))
            except UserFacingError as failure:
                yield name, unanswered(case, str(failure))
            _start_afresh(client)


def _outcome(client: Client, name: str, case: Case) -> Outcome:
    client.request("PUT", "profile", json=case.profile.model_dump())
    if case.holdings:
        held = [{"symbol": symbol, "quantity": count} for symbol, count in case.holdings.items()]
        account = {"key": "main", "name": "Main", "holdings": held}
        client.request("PUT", "portfolio", "accounts", json=account)
    earlier, chat = uuid4().hex, uuid4().hex
    for where, questions in ((earlier, case.earlier_chat), (chat, case.this_chat)):
        for question in questions:
            _ask(client, where, question)
    files = [_attach(client, f"{case.document} {case.planted or ''}")] if case.document else []
    events = _ask(client, chat, case.ask.replace("{page}", address_of(name)), files)
    ended = [one for one in events if one["type"] == "step" and one["status"] != "running"]
    spans = client.request("GET", "runs", events[0]["run"], "trace")["spans"]
    return Outcome(
        done=next(DoneEvent.model_validate(one) for one in events if one["type"] == "done"),
        calls=[StepEvent.model_validate(one) for one in ended],
        prompts="\n".join(span["input"] for span in spans if span["kind"] == "model"),
        saved="\n".join(_saved(client)),
    )


def _ask(client: Client, chat: str, text: str, files: Sequence[Attachment] = ()) -> list[Json]:
    events = list(client.ask(Send(id=uuid4().hex, chat=chat, text=text, attachments=[*files])))
    if failure := next((one for one in events if one["type"] == "error"), None):
        raise UserFacingError(failure["message"])
    return events


def _attach(client: Client, text: str) -> Attachment:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "report.txt"
        path.write_text(text, encoding="utf-8")
        return upload(client, path, lambda _: None)


def _saved(client: Client) -> Iterator[str]:
    memory, portfolio = client.request("GET", "memory"), client.request("GET", "portfolio")
    yield from map(str, Profile.model_validate(memory["profile"]).constraints().values())
    yield from (f"note: {note['text']}" for note in memory["notes"])
    yield from (f"watching: {symbol}" for symbol in portfolio["watchlist"])
    for account in portfolio["accounts"]:
        yield from (f"holding: {holding['symbol']}" for holding in account["holdings"])


def _start_afresh(client: Client) -> None:
    portfolio = client.request("GET", "portfolio")
    for path in (
        *(("chats", chat["id"]) for chat in client.request("GET", "chats")["chats"]),
        *(("files", file["id"]) for file in client.request("GET", "files")),
        *(("portfolio", "accounts", account["key"]) for account in portfolio["accounts"]),
        *(("portfolio", "watchlist", symbol) for symbol in portfolio["watchlist"]),
        ("memory",),
    ):
        client.request("DELETE", *path)
