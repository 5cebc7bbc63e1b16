"""A run in the terminal: progress on stderr, and the answer on stdout."""

from contextlib import ExitStack
from typing import Any

from rich.console import Console, RenderableType
from rich.live import Live
from rich.markdown import Markdown
from rich.text import Text

from finsense.events import CardEvent
from finsense_local.card_view import card_table
from finsense_local.terminal import print_table, printable

type Json = dict[str, Any]


class AnswerView(ExitStack):
    def __init__(self) -> None:
        super().__init__()
        self._out = Console(soft_wrap=not Console().is_terminal)
        self._err = Console(stderr=True)
        self._live: Live | None = None
        self._texts: dict[int, tuple[int, str]] = {}
        self._held_cards: list[Json] = []

    def show(self, event: Json) -> None:
        match event:
            case {"type": "plan", "say": say} if say:
                self._note(say)
            case {"type": "step", "status": "ok" | "failed" as status}:
                mark, problem = ("✓", "") if status == "ok" else ("✗", f": {event['problem']}")
                doing = " ".join([event["say"], *event["subjects"]])
                self._note(f"{mark} {doing} ({event['ms']} ms){problem}")
            case {"type": "card", "card": {"kind": "table"}}:
                self._show_card(event)
            case {"type": "card"}:
                self._held_cards.append(event)
            case {"type": "text"} if self._out.is_terminal:
                self._stream(event)
            case {"type": "done"}:
                self._finish(event)
            case {"type": "error", "message": message}:
                self.close()
                self._err.print(Text(printable(message), "red"), soft_wrap=True)
            case {"type": "memory", "action": action, "text": text}:
                self._note(f"Memory ({action}): {text}" if text else f"Memory ({action})")
            case {"type": "closed"}:
                self._note(f"chat {event['chat']} · run {event['run']}")

    def _show_card(self, event: Json) -> None:
        if table := card_table(CardEvent.model_validate(event).card):
            print_table(self._out, table)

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
        # The tools' own summaries say what their cards show. A model is told not to.
        for card in self._held_cards if done["usage"]["model_calls"] else []:
            self._show_card(card)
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
