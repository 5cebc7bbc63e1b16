"""The model servers that FinSense knows, and how they differ."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from finsense.errors import UserFacingError
from finsense.settings import Settings

OPENAI_URL = "https://api.openai.com/v1"


class Message(NamedTuple):
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Host:
    name: str
    marker: str
    """A part of the base URL that identifies it."""
    model: str | None
    context_tokens: int
    """What is safe to assume when the user has not said."""
    setup: str = ""
    widen: str = "set FINSENSE_CONTEXT_TOKENS to your model's real window, if that is larger"
    extra_body: dict[str, object] = field(default_factory=dict)


HOSTS = (
    Host(
        name="OpenAI",
        marker="api.openai.com",
        model="gpt-6.2-sol",
        context_tokens=128_000,
        setup="OPENAI_API_KEY=your-key\nFINSENSE_MODEL=gpt-6.2-sol\nFINSENSE_CONTEXT_TOKENS=128000",
    ),
    Host(
        name="Qwen on DashScope",
        marker="dashscope",
        model="qwen-plus",
        context_tokens=128_000,
        setup=(
            "OPENAI_BASE_URL=https://dashscope-intl.aliyuncs.com/compatible-mode/v1\n"
            "OPENAI_API_KEY=your-key\nFINSENSE_MODEL=qwen-plus\nFINSENSE_CONTEXT_TOKENS=128000"
        ),
        extra_body={"enable_thinking": False},
    ),
    Host(
        name="Ollama",
        marker=":11434",
        model="qwen3:8b",
        # Its default on most machines. Past it, Ollama drops old messages without a word.
        context_tokens=4_096,
        setup=(
            "# First: ollama pull qwen3:8b, and start Ollama with OLLAMA_CONTEXT_LENGTH=16384\n"
            "OPENAI_BASE_URL=http://localhost:11434/v1\n"
            "FINSENSE_MODEL=qwen3:8b\nFINSENSE_CONTEXT_TOKENS=16384"
        ),
        widen=(
            "start Ollama with OLLAMA_CONTEXT_LENGTH={tokens} "
            "and set FINSENSE_CONTEXT_TOKENS={tokens}"
        ),
    ),
)
_OTHER = Host(name="The model server", marker="", model=None, context_tokens=32_768)

HOW_TO_SET_UP = "Put one of these in a `.env` file, then restart FinSense.\n\n" + "\n\n".join(
    f"**{host.name}**\n\n```\n{host.setup}\n```" for host in HOSTS
)


def needs_model(settings: Settings) -> str | None:
    return (
        None if settings.has_model else "This needs a language model; /help says how to set one up."
    )


def host_of(settings: Settings) -> Host:
    url = settings.openai_base_url or OPENAI_URL
    return next((host for host in HOSTS if host.marker in url), _OTHER)


def model_name(settings: Settings) -> str:
    if name := settings.model or host_of(settings).model:
        return name
    raise UserFacingError("Set FINSENSE_MODEL to the name of a model on OPENAI_BASE_URL.")


def context_tokens(settings: Settings) -> int:
    return settings.context_tokens or host_of(settings).context_tokens
