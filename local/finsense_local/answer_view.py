"""A run in the terminal: progress on stderr, and the answer on stdout."""

from contextlib import ExitStack
from typing import Any

from rich.console import Console, RenderableType
from rich.live import Live
from rich.markdown import Markdown
from rich.table import Table
from rich.text import Text

from finsense.evidence.formatting import formatted
from finsense_local.terminal import printable

Json = dict[str, Any]

MOST_ROWS = 25


class AnswerView(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._out = Console(soft_wrap=not Console().is_terminal)
        self._err = Console(stderr=True)
        self._live: Live | None = None
        self._texts: dict[int, tuple[int, str]] = {}

    def show(self, event: Json) -> None:
        match event:
            case {"type": "plan", "say": say} if say:
                self._note(say)
            case {"type": "step", "status": "ok" | "failed" as status}:
                mark, problem = ("✓", "") if status == "ok" else ("✗", f": {event['problem']}")
                doing = " ".join([event["say"], *event["subjects"]])
                self._note(f"{mark} {doing} ({event['ms']} ms){problem}")
            case {"type": "card", "card": {"kind": "table"} as card}:
                self._out.print(_table(card))
            case {"type": "text"} if self._out.is_terminal:
                self._stream(event)
            case {"type": "done"}:
                self._finish(event)
            case {"type": "error", "message": message}:
                self.close()
                self._err.print(Text(printable(message), "red"), soft_wrap=True)
            case {"type": "memory", "action": action, "text": text}:
                self._note(f"Memory ({action}): {text}")
            case {"type": "closed"}:
                self._note(f"chat {event['chat']} · run {event['run']}")

    def _stream(self, piece: Json) -> None:
        attempt, text = self._texts.get(piece["step"], (0, ""))
        text = (text if attempt == piece["attempt"] else "") + piece["text"]
        self._texts[piece["step"]] = piece["attempt"], text
        self._live = self._live or self.enter_context(Live(console=self._out, transient=True))
        self._live.update(self._markdown("\n\n".join(text for _, text in self._texts.values())))

    def _finish(self, done: Json) -> None:
        self.close()
        answer = done["answer"]
        for figure in reversed(done["figures"]):
            if not figure["verified"]:
                answer = f"{answer[: figure['end']]} [unverified]{answer[figure['end'] :]}"
        sources = [
            "- " + ", ".join(filter(None, [source["name"], source["as_of"], source["url"]]))
            for source in done["sources"]
        ]
        self._out.print(self._markdown(answer))
        if sources:
            self._out.print(Text(printable("\n".join(["", "Sources", *sources])), "dim"))
        if done["stopped"]:
            self._note("Stopped.")

    def _markdown(self, text: str) -> RenderableType:
        shown = printable(text)
        return Markdown(shown, hyperlinks=False) if self._out.is_terminal else Text(shown)

    def _note(self, text: str) -> None:
        self._err.print(Text(printable(text), "dim"), soft_wrap=True)


def _table(card: Json) -> Table:
    left_out = len(card["rows"]) - MOST_ROWS
    more = f"{left_out} more rows are in the web app." if left_out > 0 else None
    table = Table(title=_cell(card["title"]), caption=_cell(more or card["note"]))
    for column in card["columns"]:
        table.add_column(_cell(column), overflow="fold")
    for row in card["rows"][:MOST_ROWS]:
        table.add_row(*map(_cell, row))
    return table


def _cell(cell: Json | str | None) -> Text:
    if isinstance(cell, dict):
        return Text(printable(formatted(cell["value"], cell["unit"])), justify="right")
    return Text(printable(cell or ""))
