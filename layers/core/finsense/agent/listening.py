"""One call to the model: streamed to the user as it comes, and traced however it ends."""

import time
from types import TracebackType

from finsense.agent.budget import metered_reply
from finsense.agent.conversation import Conversation
from finsense.agent.protocol import ProtocolError, ReplyParser
from finsense.agent.records import ROOT, Step
from finsense.agent.streaming import TextStream
from finsense.agent.window import estimate_tokens, tokens_in
from finsense.clock import ms_since, now
from finsense.errors import UserFacingError
from finsense.events import Usage
from finsense.evidence.rendering import Rendered
from finsense.providers.model_hosts import Message
from finsense.settings import settings
from finsense.store.log import EventLog
from finsense.store.traces import Span, add_span

MOST_REPLY_CHARACTERS = 60_000
STOP_CHECK_SECONDS = 0.5


class Attempt:
    def __init__(
        self, log: EventLog, conversation: Conversation, step: Step, messages: list[Message]
    ) -> None:
        self.messages = messages
        self.parser = ReplyParser()
        self.raw = ""
        self.shown = Rendered()
        self._log, self._conversation, self._step = log, conversation, step
        self._reasoning = ""
        self._tokens: tuple[int, int] | None = None
        self._started = now()
        self._next_check = time.monotonic() + STOP_CHECK_SECONDS

    def __enter__(self) -> None:
        pass

    def listen(self) -> None:
        # A sub-agent reports to the orchestrator, not to the user.
        is_shown = self._step.agent == ROOT
        stream = TextStream(self._log, self._conversation, self._step.number) if is_shown else None
        for chunk in metered_reply(self._log.ref.user, self.messages):
            self.raw += chunk.text
            self._reasoning += chunk.reasoning
            if chunk.input_tokens:
                self._tokens = chunk.input_tokens, chunk.output_tokens
            text = self.parser.feed(chunk.text)
            if stream:
                stream.write(text)
            self._check_limits()
        rest = self.parser.finish()
        if stream:
            self.shown = stream.finish(rest)

    def _check_limits(self) -> None:
        if (
            len(self.raw) > MOST_REPLY_CHARACTERS
            or now() > self._conversation.current.turn.deadline
        ):
            raise UserFacingError("The model went on for too long. Retry, or ask for less.")
        # Thinking writes no events, so it would not notice a stop by itself.
        if time.monotonic() > self._next_check:
            self._log.catch_up()
            self._log.check()
            self._next_check = time.monotonic() + STOP_CHECK_SECONDS

    def __exit__(self, _: object, error: BaseException | None, __: TracebackType | None) -> None:
        # Not every server reports its tokens.
        read, written = self._tokens or (
            tokens_in(self.messages),
            estimate_tokens(self.raw, self._reasoning),
        )
        self._step.usage += Usage(model_calls=1, input_tokens=read, output_tokens=written)
        if self._log.erased:
            return
        span = Span(
            kind="model",
            name=settings().model or "model",
            agent=self._step.agent,
            step=self._step.number,
            started=self._started,
            ms=ms_since(self._started),
            input="\n\n".join(f"[{role}]\n{content}" for role, content in self.messages),
            output=self.raw,
            thought="\n".join(filter(None, [self._reasoning, self.parser.private])),
            problem=str(error) if isinstance(error, ProtocolError | UserFacingError) else None,
            input_tokens=read,
            output_tokens=written,
        )
        add_span(self._log.ref, span)
