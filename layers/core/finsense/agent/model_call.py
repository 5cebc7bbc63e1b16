"""One call to the model: counted against the day's quotas, and traced however it ends."""

from collections.abc import Iterator
from typing import Self

from aws_lambda_powertools.metrics import MetricUnit

from finsense.agent.protocol import ProtocolError, ReplyParser
from finsense.agent.records import ROOT
from finsense.agent.window import estimate_tokens, require_fit, tokens_in
from finsense.clock import ms_since, now
from finsense.errors import UserFacingError
from finsense.events import Usage
from finsense.observability import record
from finsense.providers.model_hosts import Message
from finsense.store import quotas
from finsense.store.runs import RunRef
from finsense.store.traces import Span, add_span

MOST_REPLY_CHARACTERS = 60_000
WENT_ON = "The model went on for too long. Retry, or ask for less."


class ModelCall:
    """A context manager, so that the trace also has the fault that is found in the reply."""

    def __init__(
        self, ref: RunRef, name: str, step: int, messages: list[Message], agent: str = ROOT
    ) -> None:
        self.parser = ReplyParser()
        self.raw = ""
        self.usage = Usage(model_calls=1)
        self._ref, self._messages, self._reasoning = ref, messages, ""
        prompt = "\n\n".join(f"[{role}]\n{content}" for role, content in messages)
        self._span = Span(
            kind="model",
            name=name,
            agent=agent,
            step=step,
            started=now(),
            ms=0,
            input=prompt,
            output="",
        )

    def __enter__(self) -> Self:
        require_fit(self._messages)
        # The prompt is paid for first, so that parallel calls cannot all slip under the quota.
        self._paid = quotas.spend(self._ref.user, "tokens", tokens_in(self._messages))
        return self

    def pieces(self) -> Iterator[str]:
        """What may be shown, for each chunk as it comes. While it thinks, that is nothing."""
        from finsense.providers import chat_model  # the client takes a second to import

        for chunk in chat_model.stream(self._messages):
            self.raw += chunk.text
            self._reasoning += chunk.reasoning
            if chunk.input_tokens:
                self.usage.input_tokens = chunk.input_tokens
                self.usage.output_tokens = chunk.output_tokens
            if len(self.raw) > MOST_REPLY_CHARACTERS:
                raise UserFacingError(WENT_ON)
            yield self.parser.feed(chunk.text)
        yield self.parser.finish()

    def text(self) -> str:
        """The whole reply, less its thoughts."""
        for _ in self.pieces():
            pass
        return self.parser.text

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        usage, span = self.usage, self._span
        # Not every server reports its tokens, and none does for a reply that is cut short.
        if not usage.input_tokens and (self.raw or self._reasoning):
            usage.input_tokens = self._paid.amount
            usage.output_tokens = estimate_tokens(self.raw, self._reasoning)
        self._paid.correct(usage.tokens)
        record(MetricUnit.Count, Tokens=usage.tokens)
        span.ms, span.output = ms_since(span.started), self.raw
        span.input_tokens, span.output_tokens = usage.input_tokens, usage.output_tokens
        span.thought = "\n".join(filter(None, [self._reasoning, self.parser.private]))
        span.problem = str(error) if isinstance(error, ProtocolError | UserFacingError) else None
        add_span(self._ref, span)
